import { type Extent, extentOf, overlapOf } from './line';
import type { Phrase } from './phrases';

/** The digits alone: a currency sign is often set far to their left, hard against the column before. */
function digitsOf(cell: Phrase): Extent {
  if (cell.kind !== 'amount') return cell;
  const digits = cell.words.find((word) => /[\d—–-]/.test(word.text));
  return { left: digits?.left ?? cell.left, right: cell.right };
}

function bestColumn(cell: Extent, columns: Extent[], from: number, to: number): number {
  let best = from;
  let most = -Infinity;
  for (let index = from; index <= to; index++) {
    const column = columns[index];
    const overlap = column ? overlapOf(cell, column) : -Infinity;
    if (overlap > most) [best, most] = [index, overlap];
  }
  return best;
}

/** The column of each of a row's cells. They keep their order, and no two share a column. */
export function assignColumns(cells: Phrase[], columns: Extent[]): number[] {
  let from = 0;
  return cells.map((cell, index) => {
    const column = bestColumn(digitsOf(cell), columns, from, Math.max(from, columns.length - cells.length + index));
    from = column + 1;
    return column;
  });
}

interface Column extends Extent {
  rows: Set<number>;
}

/** Full rows go first, so that a stray wide cell can never run two columns together. */
function overlappingCells(rows: Phrase[][]): Column[] {
  const columns: Column[] = [];
  for (const [row, cells] of rows.toSorted((a, b) => b.length - a.length).entries()) {
    for (const cell of cells) {
      const { left, right } = digitsOf(cell);
      const met = columns.filter((column) => overlapOf(column, { left, right }) > 0);
      const free = met.filter((column) => !column.rows.has(row));
      const [column] = free;
      if (!column) columns.push({ left, right, rows: new Set([row]) });
      else if (met.length === 1) Object.assign(column, extentOf([column, { left, right }])).rows.add(row);
    }
  }
  return columns.sort((a, b) => a.right - b.right);
}

/** The extents of a table's value columns, from the cells of its rows. */
export function findColumns(rows: Phrase[][], size: number): Extent[] {
  const columns: Column[] = [];
  for (const column of overlappingCells(rows)) {
    const last = columns.at(-1);
    // Centred dashes and loosely typed figures fall just beside their column.
    const stray = last && overlapOf(last, column) > -1.5 * size && ![...column.rows].some((row) => last.rows.has(row));
    if (stray) Object.assign(last, extentOf([last, column]), { rows: new Set([...last.rows, ...column.rows]) });
    else columns.push(column);
  }
  return columns.map(({ left, right }) => ({ left, right }));
}
