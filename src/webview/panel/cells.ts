import type { Answer } from '../../engine/answer';
import type { Grid } from '../../engine/result';

/** A value of a table, with its place. */
export interface Cell {
  answer: Answer;
  /** Counted through `valuesIn`. */
  index: number;
  row: number;
  column: number;
  /** Its row's label and its column's. */
  name: string;
  /** Its display in two parts: `$391,035` and `million`. */
  amount: string;
  unit: string;
}

const RATE = /[%x]$/;
const AMOUNT_AND_UNIT = /^(.*\d[%x]?) (\D+)$/;

/** Every value of a table, in reading order. */
export function cellsOf({ columns, rows }: Grid): Cell[] {
  const placed = rows.flatMap(({ label, cells }, row) =>
    cells.flatMap((answer, column) => {
      if (!answer) return [];
      const [, amount = answer.display, unit = ''] = AMOUNT_AND_UNIT.exec(answer.display) ?? [];
      return { answer, row, column, amount, unit, name: [label, columns[column]].filter(Boolean).join(' · ') };
    }),
  );
  return placed.map((cell, index) => ({ ...cell, index }));
}

/** The words after the amount, if all the cells but rates have the same. They then need saying only once. */
export function sharedUnit(cells: Cell[]): string | undefined {
  const [unit, ...others] = new Set(
    cells.filter(({ amount, unit }) => unit || !RATE.test(amount)).map((cell) => cell.unit),
  );
  return others.length === 0 && unit ? unit : undefined;
}

/** `in millions`, `millions of shares`, `per share`. */
export function unitHeading(unit: string): string {
  return unit
    .replace(/^(thousand|[mb]illion|trillion) (.+)/, '$1s of $2')
    .replace(/^(thousand|[mb]illion|trillion)$/, 'in $1s');
}
