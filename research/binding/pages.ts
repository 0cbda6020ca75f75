import { join } from 'node:path';
import { withoutScaling } from '../../src/program/scaling';
import { work } from '../../src/program/work';
import { ProgramError } from '../../src/program/programError';
import type { Program, Value } from '../../src/program/program';
import { convfinqaExamples } from '../datasets/convfinqa';
import { Random } from '../datasets/random';
import type { Asked } from './lessons';

const HOW_MANY = 400;
/** ConvFinQA has no question without an answer, so this share of them is put to another page. */
const MISPLACED = 0.12;

function valueOf(program: Program): Value | undefined {
  try {
    return work(withoutScaling(program), {}).value;
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** People's questions on single pages, which stand for a table or a passage that an analyst pastes in. */
export function pageQuestions(data: string): Asked[] {
  const random = new Random('pages');
  const examples = random.shuffled(convfinqaExamples(join(data, 'convfinqa/train.jsonl.gz'))).slice(0, HOW_MANY);
  return examples.flatMap(({ id, page, filing, question, gold }, at): Asked[] => {
    const labelled = { id, file: page, kind: 'page', question, answer: null, also: [] };
    const other = examples[(at + 1) % examples.length]!;
    if (random.chance(MISPLACED) && other.page !== page)
      return [{ company: other.page, labelled, filing: other.filing }];
    const answer = gold?.program ? valueOf(gold.program) : undefined;
    // Its annotators keep or drop the sign of a bracketed figure as they please.
    const also = typeof answer === 'number' && gold?.program?.length === 1 ? [-answer] : [];
    return answer === undefined ? [] : [{ company: page, labelled: { ...labelled, answer, also }, filing }];
  });
}
