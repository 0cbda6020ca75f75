import { roundingOf } from '../financials/rounding';
import { figuresOf } from '../program/operands';
import { doubted, isDerived, type Cell, type Row, type RowPart } from './statement';

const REGROUPED =
  'The rows of this quarter do not add up to their total, so the filings that it is worked out from may group them differently.';

export function sumOf(parts: RowPart[], column: number): number {
  return parts.reduce((sum, { row, sign }) => sum + sign * (row.cells[column]?.value ?? 0), 0);
}

function leewayOf(cells: (Cell | undefined)[]): number {
  return cells
    .flatMap((cell) => (cell ? figuresOf(cell.answer.steps) : []))
    .reduce((sum, each) => sum + roundingOf(each), 0);
}

/**
 * A 10-Q is condensed, so its "Other" may hold more than the 10-K's, and the difference between the two is then no
 * quarter's. That shows in a total that fails, and puts a doubt on its parts.
 */
export function withFooting(rows: Row[]): Row[] {
  for (const { cells, parts = [] } of rows) {
    for (const [column, total] of cells.entries()) {
      const own = parts[column];
      if (!total || !own || !isDerived(total)) continue;
      const leeway = leewayOf([total, ...own.map(({ row }) => row.cells[column])]);
      if (Math.abs(sumOf(own, column) - total.value) <= leeway) continue;
      for (const { row } of own) {
        const cell = row.cells[column];
        if (cell && row.kind === 'line' && /\bother\b/i.test(row.label)) row.cells[column] = doubted(cell, REGROUPED);
      }
    }
  }
  return rows;
}
