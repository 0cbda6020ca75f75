import type { Figure, Filing, Statement, Table } from '../filing/filing';
import { groupBy } from '../financials/groupBy';
import { positionOf } from '../period/period';
import { stemsOf } from '../text/words';

interface Cell {
  figure: Figure;
  table: Table;
}

/** Such a table prints the old figure beside the new. */
const SHOWS_REVISION = /restat|previously|as reported|revis|recast|adjust/i;
/** An amount with fewer digits than this may be in another row by chance. */
const TELLING_DIGITS = 3;

const cellsByFiling = new WeakMap<Filing, Map<number, Cell[]>>();

/** The figures of a filing's tables, by the quarter in which their periods end. */
function cellsOf(filing: Filing): Map<number, Cell[]> {
  let cells = cellsByFiling.get(filing);
  if (!cells) {
    const all = filing.tables.flatMap((table) =>
      table.rows.flatMap((row) => row.cells.flatMap(({ figure }) => (figure?.period ? { figure, table } : []))),
    );
    cellsByFiling.set(filing, (cells = groupBy(all, ({ figure }) => positionOf(figure.period!))));
  }
  return cells;
}

/**
 * What another filing says of a figure, as far as a glance at its tables can tell: the figure that repeats it, `absent`
 * when it has no such row for the period, or undefined when it takes a proper search to know. A search has to index the
 * filing first, which takes fifty times as long.
 * @param statement The primary statement that the figure is on.
 */
export function reprintOf(
  figure: Figure,
  statement: Statement | undefined,
  other: Filing,
): Figure | 'absent' | undefined {
  const { period, value, label, printed } = figure;
  if (!period || printed.replace(/\D|^\D*0+/g, '').length < TELLING_DIGITS) return undefined;
  const cells = (cellsOf(other).get(positionOf(period)) ?? []).filter(
    (cell) => !period.months || !cell.figure.period!.months || cell.figure.period!.months === period.months,
  );
  const isSame = (cell: Cell): boolean => cell.figure.value === value;
  const onStatement = cells.filter(({ table }) => statement && table.statement === statement);
  if (onStatement.length > 0) {
    const same = onStatement.find(isSame);
    return same && !SHOWS_REVISION.test(same.figure.header) ? same.figure : undefined;
  }

  const stems = [...stemsOf(label)].filter((stem) => stem !== 'total');
  const alike = cells.filter(
    (cell) => stems.length === 0 || stems.some((stem) => stemsOf(cell.figure.label).has(stem)),
  );
  if (alike.length === 0) return 'absent';
  const same = alike.filter(isSame);
  const isRevised = same.some(({ table, figure }) =>
    SHOWS_REVISION.test([table.caption, figure.header, ...figure.parents].join(' ')),
  );
  return isRevised ? undefined : same[0]?.figure;
}
