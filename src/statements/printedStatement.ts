import type { Figure, Filing, Table } from '../filing/filing';
import { basisOf, isCurrent } from '../financials/basis';
import { groupBy } from '../financials/groupBy';
import type { Period } from '../period/period';
import { columnPeriod, titleOf } from './periods';
import type { StatementName } from './statement';

export interface PrintedRow {
  label: string;
  depth: number;
  isHeading: boolean;
  isTotal: boolean;
  /** Its label's words. */
  name: string;
  /** Its name under its heading's, which tells the cost of products from the sales of them. */
  path: string;
  /** By their columns' titles. */
  figures: Map<string, Figure>;
}

/** One statement of one filing, however many tables it is printed in. */
export interface PrintedStatement {
  filing: Filing;
  /** By their titles, each with its last day where that is printed. */
  periods: Map<string, Period>;
  rows: PrintedRow[];
}

/** Brackets, and a remark with numbers in it such as a count of shares, change from year to year. */
const PASSING = /\([^)]*\)|[,;:—–].*\d.*/g;

function nameOf(label: string): string {
  return (
    label
      .replace(PASSING, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  ).join(' ');
}

/** The period of most of a column's figures: the opening cash is dated otherwise. A column of changes has none. */
function periodOf(table: Table, column: number, name: StatementName): Period | undefined {
  const figures = table.rows.flatMap(({ cells }) => cells[column]?.figure ?? []);
  const dated = figures.flatMap((figure) => {
    const isAmount = !figure.change && figure.unit.kind !== 'percent' && isCurrent(basisOf(figure, table));
    const period = isAmount && figure.period && columnPeriod(figure.period, name);
    return period ? { ...period, ...(figure.period?.end && { end: figure.period.end }) } : [];
  });
  return [...groupBy(dated, titleOf).values()].find((same) => same.length * 2 > figures.length)?.[0];
}

function read(table: Table, filing: Filing, name: StatementName): PrintedStatement {
  const columns = table.headers.map((_, column) => periodOf(table, column, name));
  // A restatement prints the adjustment before the restated amount, and a consolidating statement the parts after the whole.
  const isRestated = (column: number): boolean =>
    table.rows.some(({ cells }) => cells[column]?.figure && basisOf(cells[column].figure, table) === 'restated');
  const dated = columns.flatMap((period, column) => (period ? { period, column } : []));
  const chosen = [...groupBy(dated, ({ period }) => titleOf(period))].map(
    ([title, same]) =>
      [title, (same.length > 1 && same.findLast(({ column }) => isRestated(column))) || same[0]!] as const,
  );
  const totals = new Set(filing.facts.flatMap(({ id, row }) => (row?.total ? id : [])));
  const rows = table.rows.map(({ label, depth, cells, factId }): PrintedRow => {
    const figures = chosen.flatMap(([title, { column }]) => {
      const figure = cells[column]?.figure;
      return figure ? [[title, figure] as const] : [];
    });
    const [[, first] = []] = figures;
    const shown = label || (first?.label ?? '');
    return {
      label: shown,
      depth,
      isHeading: !first,
      isTotal: totals.has(factId ?? ''),
      name: nameOf(shown),
      path: `${first ? nameOf(first.parents.at(-1) ?? '') : 'heading'}/${nameOf(shown)}`,
      figures: new Map(figures),
    };
  });
  const periods = new Map(chosen.map(([title, { period }]) => [title, period]));
  return { filing, periods, rows: rows.filter(({ label, isHeading }) => label || !isHeading) };
}

/** A further table goes on where the last stopped, or gives the same rows for other periods, or is a subsidiary's. */
function append(whole: PrintedStatement, next: PrintedStatement): PrintedStatement {
  const lines = next.rows.filter(({ isHeading }) => !isHeading);
  const isRepeat = lines.filter(({ name }) => whole.rows.some((row) => row.name === name)).length * 2 > lines.length;
  const added = [...next.periods].filter(([title]) => !whole.periods.has(title));
  if (!isRepeat)
    return { ...whole, periods: new Map([...whole.periods, ...added]), rows: [...whole.rows, ...next.rows] };
  const free = [...whole.rows];
  for (const line of lines) {
    const at = free.findIndex(({ path }) => path === line.path);
    const [row] = at < 0 ? [] : free.splice(at, 1);
    for (const [title] of added) if (line.figures.has(title)) row?.figures.set(title, line.figures.get(title)!);
  }
  return { ...whole, periods: new Map([...whole.periods, ...added]) };
}

export function printedStatement(filing: Filing, name: StatementName): PrintedStatement | undefined {
  const titled = (title: Table['statement']): Table[] => filing.tables.filter(({ statement }) => statement === title);
  // Some filers print one statement of comprehensive income, which starts with revenue.
  const tables = name === 'income' && titled(name).length === 0 ? titled('comprehensive-income') : titled(name);
  const parts = tables.map((table) => read(table, filing, name)).filter(({ periods }) => periods.size > 0);
  return parts.length > 0 ? parts.reduce(append) : undefined;
}
