import type { Entry } from './layout';

/** One column of values, over grid columns `from` to `to` (excluded). */
export interface Column {
  from: number;
  to: number;
}

/** The value columns of a table, left to right, and the one that each value stands in. */
export interface Columns {
  list: Column[];
  indexOf: Map<Entry, number>;
}

/**
 * A value's column is the one that it overlaps, whatever its cell's index. The fullest rows go first, so that a value
 * spanning two columns cannot merge them.
 */
export function findColumns(rows: Entry[][]): Columns {
  const owners: (Column | undefined)[] = [];
  const columnOf = new Map<Entry, Column>();
  const place = (entry: Entry, used: Set<Column>): void => {
    let column: Column | undefined;
    for (let at = entry.to - 1; at >= entry.from && !column; at--) {
      const owner = owners[at];
      if (owner && !used.has(owner)) column = owner;
    }
    if (!column || entry.amount) {
      column ??= { from: entry.to - 1, to: entry.to };
      for (let at = entry.to - 1; at >= entry.from; at--) {
        if (owners[at] || (at < column.from && owners[at + 1] !== column && at + 1 < entry.to)) continue;
        owners[at] = column;
        column.from = Math.min(column.from, at);
        column.to = Math.max(column.to, at + 1);
      }
    }
    used.add(column);
    columnOf.set(entry, column);
  };
  const countAmounts = (row: Entry[]): number => row.filter((entry) => entry.amount).length;
  const fullestFirst = rows
    .map((row) => ({ row, amounts: countAmounts(row), used: new Set<Column>() }))
    .sort((a, b) => b.amounts - a.amounts);
  for (const { row, used } of fullestFirst) for (const entry of row) if (entry.amount) place(entry, used);
  for (const { row, used } of fullestFirst) for (const entry of row) if (!entry.amount) place(entry, used);

  const list = [...new Set(columnOf.values())].sort((a, b) => a.from - b.from);
  const positions = new Map(list.map((column, index) => [column, index]));
  return { list, indexOf: new Map([...columnOf].map(([entry, column]) => [entry, positions.get(column) ?? 0])) };
}
