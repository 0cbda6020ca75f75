// Scores whether answers to long, wordy questions on PDFs cite the right page: `npx tsx research/passages/sources.ts DATA`.
import { resolve } from 'node:path';
import { z } from 'zod';
import { run } from '../../scripts/run';
import { createEngine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import { openFiling } from '../../src/files/openFiling';
import { readRecords } from '../datasets/records';
import { filingFinder } from '../evaluation/dataFilings';

const ROOT = resolve(__dirname, '../..');
const SOURCED_QUESTION = z.object({ file: z.string(), question: z.string(), pages: z.array(z.number()) });
const CITED = 3;

/** The pages of the passages, or else of the first facts. */
function pagesOf({ passages = [], facts }: Result): (number | undefined)[] {
  return (passages.length > 0 ? passages : facts).slice(0, CITED).map(({ page }) => page);
}

run(async () => {
  const [data = '', set = resolve(ROOT, 'research/passages/sources.jsonl')] = process.argv.slice(2);
  const questions = readRecords(set, SOURCED_QUESTION, 'question');
  const engine = createEngine({ models: resolve(ROOT, 'models') });
  const find = await filingFinder(data);
  let right = 0;
  for (const file of new Set(questions.map((labelled) => labelled.file))) {
    const filing = await openFiling(find(file).path);
    for (const { question, pages } of questions.filter((labelled) => labelled.file === file)) {
      const result = await engine.answer(filing, question);
      const cited = pagesOf(result);
      if (cited.some((page) => page !== undefined && pages.includes(page))) right++;
      else
        console.log(
          `${file}: ${question}\n  ${result.status} ${result.kind}, citing ${cited.join()} for ${pages.join()}`,
        );
    }
  }
  console.log(`On a right page: ${((100 * right) / questions.length).toFixed(1)}% (${right} of ${questions.length})`);
});
