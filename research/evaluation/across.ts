import { z } from 'zod';
import type { Result } from '../../src/engine/result';
import { isRight } from './questions';
import { hasCells } from './shapes';

const VALUE = z.union([z.number(), z.enum(['yes', 'no'])]);

/** A question that needs several filings. `tickers` names the folders that it is put to. */
export const ACROSS_QUESTION = z.object({
  tickers: z.array(z.string()).min(1),
  kind: z.string(),
  question: z.string(),
  answer: VALUE.nullable().default(null),
  also: z.array(VALUE).default([]),
  cells: z.array(z.number()).optional(),
  names: z.array(z.string()).optional(),
});
export type AcrossQuestion = z.infer<typeof ACROSS_QUESTION>;

export function isRightAcross(labelled: AcrossQuestion, result: Result): boolean {
  if (labelled.names) return result.kind === 'choice' && labelled.names.includes(result.name);
  if (labelled.cells) return hasCells(labelled.cells, result);
  if (labelled.answer === null) return result.status === 'not-found';
  return result.kind === 'value' && isRight(labelled, result.value);
}
