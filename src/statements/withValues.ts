import { basisNotes } from '../binding/expressions/recasts';
import { hasValues, narrowed, STATEMENT_TITLES, type Sheet } from './statement';

const ENOUGH_ROWS = 4;

/**
 * A column with a value or two, such as the equity with which the first year opened, is no statement.
 * @param telling The rows that count.
 */
export function withValues(sheet: Sheet, telling = sheet.rows): Sheet {
  const fewest = Math.max(1, Math.min(ENOUGH_ROWS, telling.filter(hasValues).length / 2));
  const kept = narrowed(sheet, (_, at) => telling.filter(({ cells }) => cells[at]).length >= fewest);
  // A business that is sold leaves revenue in the later years and not in the earlier, which no one cell shows.
  const revenue = sheet.title === STATEMENT_TITLES.income ? kept.rows.find(hasValues)?.cells : undefined;
  return { ...kept, notes: basisNotes({ choices: revenue?.flatMap((cell) => cell?.choices ?? []) ?? [] }) };
}
