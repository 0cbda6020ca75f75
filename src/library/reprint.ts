import type { Figure, Filing, Statement, Table } from '../filing/filing';
import { groupBy } from '../financials/groupBy';
import { remembering } from '../financials/remember';
import { positionOf, type Period } from '../period/period';
import { stemsOf } from '../text/words';

interface Cell {
  figure: Figure;
  table: Table;
  /** Its period's length. */
  months?: number;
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
      table.rows.flatMap((row) =>
        row.cells.flatMap(({ figure }) => (figure?.period ? { figure, table, months: figure.period.months } : [])),
      ),
    );
    cellsByFiling.set(filing, (cells = groupBy(all, ({ figure }) => positionOf(figure.period!))));
  }
  return cells;
}

function cellsFor(period: Period, filing: Filing): Cell[] {
  const isAsLong = ({ months }: Cell): boolean => !period.months || !months || months === period.months;
  return (cellsOf(filing).get(positionOf(period)) ?? []).filter(isAsLong);
}

const stemsOfLabel = remembering(stemsOf);

function labelStems(label: string): string[] {
  return [...stemsOfLabel(label)].filter((stem) => stem !== 'total');
}

/** Whether filings' statements all print the same for a period, in rows that are labelled as some figures are. */
export function statementsAgree(figures: Figure[], period: Period, filings: Filing[]): boolean {
  const nameOf = ({ label, unit }: Figure): string => [unit.kind, ...labelStems(label)].join(' ');
  const names = new Set(figures.map(nameOf));
  const amounts = filings.map((filing) => {
    const cells = cellsFor(period, filing).filter(({ figure, table }) => table.statement && names.has(nameOf(figure)));
    return [...new Set(cells.map(({ figure }) => figure.value))].sort().join();
  });
  return amounts.length > 0 && amounts.every((each) => each !== '' && each === amounts[0]);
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
  const cells = cellsFor(period, other);
  const isSame = (cell: Cell): boolean => cell.figure.value === value;
  const onStatement = cells.filter(({ table }) => statement && table.statement === statement);
  if (onStatement.length > 0) {
    const same = onStatement.find(isSame);
    return same && !SHOWS_REVISION.test(same.figure.header) ? same.figure : undefined;
  }

  const stems = labelStems(label);
  const alike = cells.filter(
    (cell) => stems.length === 0 || stems.some((stem) => stemsOfLabel(cell.figure.label).has(stem)),
  );
  if (alike.length === 0) return 'absent';
  const same = alike.filter(isSame);
  const isRevised = same.some(({ table, figure }) =>
    SHOWS_REVISION.test([table.caption, figure.header, ...figure.parents].join(' ')),
  );
  return isRevised ? undefined : same[0]?.figure;
}
