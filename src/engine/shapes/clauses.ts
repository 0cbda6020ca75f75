import type { Fact, Figure, Filing } from '../../filing/filing';

const BREAK = /[,;:] (?!\d)| and (?=up to|\W*$)/;

/** The words on each side of a figure that speak of it alone: up to a comma or the next amount, or a row's names. */
export function wordsAround(figure: Figure, fact: Fact, { text }: Filing): { before: string; after: string } {
  if (fact.row) return { before: [...figure.parents, figure.label, figure.header].join(' '), after: '' };
  const amounts = fact.figures.filter(({ unit }) => unit.kind === figure.unit.kind);
  const at = amounts.indexOf(figure);
  const before = text.slice(amounts[at - 1]?.span.end ?? fact.span.start, figure.span.start);
  const after = text.slice(figure.span.end, amounts[at + 1]?.span.start ?? fact.span.end);
  return { before: before.split(BREAK).at(-1)!, after: after.split(BREAK)[0]! };
}
