import type { Grid, GridRow } from '../engine/result';
import type { Choosing } from './worksheet';

function valueIn({ cells, total }: GridRow, column: number): number | undefined {
  const value = cells[column]?.value;
  return typeof value === 'number' && !total ? value : undefined;
}

/** How a choice's rows were ranked: by the last column whose values run one way. */
export function choosingOf({ columns, rows }: Grid): Choosing | undefined {
  for (const [index, column] of [...columns.entries()].reverse()) {
    const values = rows.flatMap((row) => valueIn(row, index) ?? []);
    const rises = values.slice(1).map((value, at) => value - values[at]!);
    if (values.length === 0) continue;
    if (rises.every((rise) => rise <= 0)) return { end: 'highest', column };
    if (rises.every((rise) => rise >= 0)) return { end: 'lowest', column };
  }
  return undefined;
}

/** The rows that can be chosen, best first, and then the others. */
export function ranked({ columns, rows }: Grid, { end, column }: Choosing): { ranking: GridRow[]; others: GridRow[] } {
  const valueOf = (row: GridRow): number | undefined => valueIn(row, columns.indexOf(column));
  const direction = end === 'highest' ? -1 : 1;
  return {
    ranking: rows.filter((row) => valueOf(row) !== undefined).sort((a, b) => direction * (valueOf(a)! - valueOf(b)!)),
    others: rows.filter((row) => valueOf(row) === undefined),
  };
}
