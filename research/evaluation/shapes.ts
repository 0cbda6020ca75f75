import { z } from 'zod';
import type { Result } from '../../src/engine/result';

export const SHAPED_QUESTION = z.object({
  file: z.string(),
  kind: z.enum(['table', 'choice', 'passage']),
  question: z.string(),
  cells: z.array(z.number()).default([]),
  names: z.array(z.string()).default([]),
  evidence: z.array(z.string()).default([]),
});
export type ShapedQuestion = z.infer<typeof SHAPED_QUESTION>;

const TOLERANCE = 0.001;
const MOST_EXTRA_LETTERS = 20;

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Each of the cells is in the table, which is not so large that this could be chance. */
export function hasCells(cells: number[], result: Result): boolean {
  const values =
    'rows' in result ? result.rows.flatMap((row) => row.cells.flatMap((cell) => (cell ? Number(cell.value) : []))) : [];
  const isThere = (wanted: number): boolean =>
    values.some((value) => Math.abs(value - wanted) <= Math.abs(wanted) * TOLERANCE);
  return values.length <= 6 * cells.length + 6 && cells.every(isThere);
}

export function isRightShape({ kind, cells, names, evidence }: ShapedQuestion, result: Result): boolean {
  if (kind === 'table') return hasCells(cells, result);
  if (kind === 'choice') {
    const name = result.kind === 'choice' ? bare(result.name) : '';
    return names.map(bare).some((each) => name.includes(each) && name.length - each.length <= MOST_EXTRA_LETTERS);
  }
  if (evidence.length === 0) return result.status === 'not-found';
  return (result.passages ?? []).some(({ text }) => evidence.some((phrase) => bare(text).includes(bare(phrase))));
}
