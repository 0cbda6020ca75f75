import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ROUTES } from '../../src/query/shapes/route';
import { readRecords } from '../datasets/records';
import { SHAPED_QUESTION } from '../evaluation/shapes';

const LABELLED = SHAPED_QUESTION.extend({
  route: z.enum(ROUTES),
  /** The printed figures that its rows are of, or the latest of each where a row is worked out from several. */
  figures: z.array(z.number()),
});
export type Labelled = z.infer<typeof LABELLED>;

/** The table and choice questions that the router and the choice of rows are fitted on. */
export function labelledQuestions(): Labelled[] {
  return readdirSync(__dirname)
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .flatMap((name) => readRecords(join(__dirname, name), LABELLED, 'labelled question'));
}
