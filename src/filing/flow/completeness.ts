import type { Statement } from '../filing';
import type { ShapedTable } from './parts';

/** A row from the end of each statement, which its first half lacks, and an extract too. */
const CLOSING_ROWS: Partial<Record<Statement, RegExp>> = {
  income: /\bper (?:\w+ ){0,3}(?:share|unit)|\b(?:basic|diluted)\b/i,
  balance: /\b(?:retained earnings|accumulated deficit|common stock|total\b.*\b(?:equity|deficit|capital))\b/i,
  'cash-flow': /\bfinancing\b(?! (?:receiv|cost|fee|lease))/i,
};

export function isComplete(statement: Statement, { shape }: ShapedTable): boolean {
  return shape.rows.some(({ label }) => CLOSING_ROWS[statement]?.test(label.text));
}
