import type { Figure, Filing } from '../../filing/filing';
import { combine, leaf, withPrior, type Bound } from './bound';

const FROM_ANOTHER_TABLE = -0.7;
const LARGER_THAN_WHOLE = -1;

function onlyFigure({ tree }: Bound): Figure | undefined {
  return tree?.kind === 'figure' ? tree.figure : undefined;
}

/** The figures in the same row as a part, and those below and above it in its column. */
function neighbours(part: Bound, filing: Filing): Figure[] {
  const [{ line, figure } = {}] = part.choices;
  const table = line?.fact.row && filing.tables[line.fact.row.table];
  const column = table?.rows.flatMap(({ cells }) => cells[figure?.column ?? -1]?.figure ?? []) ?? [];
  return [...(line?.fact.figures ?? []), ...column];
}

/** Whether a part's own table also prints the whole, which is good evidence that the two belong together. */
export function standsBeside(part: Bound, whole: Bound, filing: Filing): boolean {
  return neighbours(part, filing).some(({ value }) => Math.abs(value) === Math.abs(whole.value));
}

/** A part over its whole. */
export function shareOf(part: Bound, whole: Bound, filing: Filing): Bound | undefined {
  if (part.value === whole.value) return undefined;
  const share: Bound = { ...combine('divide', part, whole), unit: 'percent' };
  if (Number.isNaN(share.value)) return share;
  const [partTerm, wholeTerm] = [part, whole].map(({ choices }) => choices[0]?.term);
  const isOfAnotherItem = partTerm && wholeTerm && partTerm !== wholeTerm;
  const isApart = onlyFigure(part) && !isOfAnotherItem && !standsBeside(part, whole, filing);
  const isUnlike = part.unit !== whole.unit && part.unit !== 'number' && whole.unit !== 'number';
  return withPrior(
    share,
    (isApart ? FROM_ANOTHER_TABLE : 0) + (Math.abs(share.value) > 1 ? LARGER_THAN_WHOLE : 0) + (isUnlike ? -3 : 0),
  );
}

/** The totals under a part in its own column, nearest first. */
export function totalsBelow(part: Bound, filing: Filing): Bound[] {
  const [{ line, figure } = {}] = part.choices;
  const row = line?.fact.row;
  if (!row || !figure || !onlyFigure(part)) return [];
  return filing.facts
    .filter((fact) => fact.row?.table === row.table && fact.row.index > row.index && fact.row.total)
    .flatMap((fact) => fact.figures.filter(({ column }) => column === figure.column))
    .slice(0, 2)
    .map((total, distance) => {
      const choice = { item: 'total', figure: total, score: -0.3 - distance / 2 };
      return leaf({ kind: 'figure', figure: total }, total.value, total.unit.kind, [choice]);
    });
}
