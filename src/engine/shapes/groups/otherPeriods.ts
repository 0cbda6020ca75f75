import type { Figure, Filing, Table } from '../../../filing/filing';
import { linesOf } from '../../../financials/lines/lines';
import { remember } from '../../../financials/remember';
import { periodKey } from '../../../financials/series';
import { undated } from '../../../financials/undated';

/** How many tables apart the other years of a table may be printed. */
const REACH = 3;

const byTable = new WeakMap<Table, Map<string, Figure[]>>();

function keyOf({ label, parents, header, unit }: Figure): string {
  return [label, ...parents, header].map(undated).filter(Boolean).concat(unit.kind).join('|').toLowerCase();
}

function figuresByKey(table: Table): Map<string, Figure[]> {
  return remember(byTable, table, () => {
    const figures = new Map<string, Figure[]>();
    for (const { figure } of table.rows.flatMap(({ cells }) => cells))
      if (figure && !figure.change) remember(figures, keyOf(figure), () => []).push(figure);
    return figures;
  });
}

/**
 * A figure, and the same thing in other periods. A table with its members across the columns prints those in other rows,
 * or in the tables next to it.
 */
export function overPeriods(figure: Figure, filing: Filing): Figure[] {
  const line = linesOf(filing).of(figure);
  const own = [figure, ...(line?.figures ?? []).filter((other) => other !== figure)];
  const at = line?.fact.row?.table;
  if (at === undefined || undated(figure.header) === '') return own;
  const { section } = filing.tables[at]!;
  const near = filing.tables.slice(Math.max(0, at - REACH), at + REACH + 1);
  const periods = new Set(own.map(({ period }) => periodKey(period)));
  const others = [filing.tables[at]!, ...near.filter((table) => table.section.at(-1) === section.at(-1))]
    .flatMap((table) => figuresByKey(table).get(keyOf(figure)) ?? [])
    .filter(({ period }) => period && !periods.has(periodKey(period)) && periods.add(periodKey(period)));
  return [...own, ...others];
}
