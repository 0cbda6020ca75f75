import { isPrintedReversed, isSpent } from '../../financials/signs';
import type { Terms } from '../../financials/terms';
import { type Term, expectedUnit } from '../../glossary/term';
import { type Period, describePeriod } from '../../period/period';
import type { Item } from '../../query/expression';
import { keyOfItem, type FigureFinder, type Found } from '../figures/findFigures';
import { combine, constantLeaf, leaf, type Bound } from './bound';

const OWN_ROW = -1;

export function nameOf({ term, words }: Item): string {
  const telling = words.filter((word) => word.weight >= 0.5).map((word) => word.text);
  return [...telling, ...(term ? [term.term] : [])].join(' ') || words.map((word) => word.text).join(' ');
}

function signedLeaf(found: Found, item: Item, terms: Terms): Bound {
  const { figure, line } = found;
  const term = item.term ?? terms.ofFigure(figure);
  const isReversed = isPrintedReversed(figure, line.figures, term);
  // The write-offs of receivables are spent, although receivables are not.
  const isNarrowed = !line.statement && item.words.some((word) => word.weight >= 0.5);
  const magnitude =
    figure.value < 0 &&
    (isReversed ||
      isSpent(figure, isNarrowed && !term?.lineItem?.spent ? terms.ofFigure(figure) : term) ||
      (!term?.lineItem?.reversible && terms.ofFigure(figure)?.lineItem?.spent));
  const choices = [{ ...found, item: keyOfItem(item), term: item.term }];
  const bound = leaf(
    { kind: 'figure', figure, ...(magnitude && { magnitude }) },
    magnitude ? -figure.value : figure.value,
    figure.unit.kind,
    choices,
  );
  return isReversed && figure.value > 0 ? combine('multiply', bound, constantLeaf(-1)) : bound;
}

/** The finding that an item has no figure, with the reason. */
export function absent(item: Item, score: number, missing: string, features?: Found['features']): Bound {
  const choices = [{ item: keyOfItem(item), score, missing, features }];
  return leaf({ kind: 'constant', value: NaN }, NaN, expectedUnit(item.term) ?? 'number', choices);
}

/** The figures that an item may stand for in a period, with the chance that it stands for none. */
export function bindFigures(item: Item, period: Period | undefined, finder: FigureFinder, terms: Terms): Bound[] {
  const found = finder.find(item, period);
  const telling = item.words.filter((word) => word.weight >= 0.5);
  if (item.term?.lineItem?.statement === 'balance' && telling.length === 0) {
    const parts = finder.components(item.term, period);
    // A row of the line item's own, outside the heading, is its total.
    const hasOwnRow = found.some(
      ({ line, score }) => line.statement && score > OWN_ROW && !parts.some((part) => part.line === line),
    );
    if (parts.length > 1 && !hasOwnRow) return sumOfRows(parts, item.term, terms);
  }
  const isNameless = !item.term && telling.length === 0 && Boolean(item.context?.length);
  if (item.tentative || isNameless) return found.map((each) => signedLeaf(each, item, terms));
  const { score, features, inOtherPeriods } = finder.absence(item, period, found);
  const missing =
    inOtherPeriods && period
      ? `This filing reports ${nameOf(item)}, but not for ${describePeriod(period)}.`
      : `No figure for ${nameOf(item)} was found in this filing.`;
  return [...found.map((each) => signedLeaf(each, item, terms)), absent(item, score, missing, features)].sort(
    (a, b) => b.score - a.score,
  );
}

/** Rows that together make up a line item, added up. */
export function sumOfRows(rows: Found[], term: Term, terms: Terms): Bound[] {
  const leaves = rows.map((found) => signedLeaf(found, { term, words: found.line.label.words }, terms));
  return leaves.length > 0 ? [leaves.reduce((sum, row) => combine('add', sum, row))] : [];
}
