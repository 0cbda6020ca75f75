import type { Line } from './line';
import type { BodyRow } from './shape';

const MOST_ADDENDS = 30;
const UNNAMED = /^(?:totals?)?$/i;

export function hasValues(row: BodyRow): boolean {
  return row.values.some(Boolean);
}

/** The first of the lines just above a row that its amounts add up, in the first two columns that have any. */
export function firstAddend(lines: Line[], row: BodyRow, overSubtotals = false): Line | undefined {
  const targets = row.values
    .map((entry, column) => ({ column, rest: entry?.amount?.measure ? 0 : (entry?.amount?.number ?? 0) }))
    .filter(({ rest }) => rest !== 0)
    .slice(0, 2);
  if (targets.length === 0 || (targets.length === 1 && Math.abs(targets[0]?.rest ?? 0) < 100)) return undefined;
  let addends = 0;
  for (let at = lines.length - 1; at >= 0 && at >= lines.length - MOST_ADDENDS; at--) {
    const line = lines[at];
    if (!line || !hasValues(line) || (overSubtotals && line.total)) continue;
    for (const target of targets) target.rest -= line.values[target.column]?.amount?.number ?? 0;
    if (++addends > 1 && targets.every(({ rest }) => Math.abs(rest) < 1e-6)) return line;
  }
  return undefined;
}

function amountsOf({ values }: Line): string {
  return values.map((entry) => entry?.amount?.number).join();
}

/** Many balance sheets leave their two grand totals unnamed. They are the last row and the earlier one that equals it. */
export function nameGrandTotals(lines: Line[]): void {
  const last = lines.findLast(hasValues);
  const assets = last && lines.find((line) => line !== last && line.total && amountsOf(line) === amountsOf(last));
  if (!assets) return;
  if (UNNAMED.test(assets.name)) Object.assign(assets, { name: 'Total assets', headings: [] });
  if (UNNAMED.test(last.name)) Object.assign(last, { name: 'Total liabilities and equity', headings: [] });
}
