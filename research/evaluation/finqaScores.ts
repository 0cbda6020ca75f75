import type { FinqaRecord } from '../datasets/finqa/record';
import { grade, type Grade } from './finqaGrading';
import type { FinqaPrediction } from './finqaPrediction';

/** Shares from 0 to 1. */
export interface Accuracy {
  questions: number;
  execution: number;
  program: number;
}

export interface FinqaScores extends Accuracy {
  /** Over the questions that have both `gold_inds` and a ranking. */
  recall?: { questions: number; at3: number; at5: number };
  /** The paper's subsets. Those with no question are left out. */
  breakdown: (Accuracy & { subset: string })[];
}

/** The mean length of a FinQA page. The paper does not say where it divides long from short. */
const LONG_CONTEXT_WORDS = 687;

const SUBSETS: [string, (record: FinqaRecord) => boolean][] = [
  ['table only', (record) => sourcesOf(record) === 'table'],
  ['text only', (record) => sourcesOf(record) === 'text'],
  ['table and text', (record) => sourcesOf(record) === 'table text'],
  ['short context', (record) => wordCount(record) <= LONG_CONTEXT_WORDS],
  ['long context', (record) => wordCount(record) > LONG_CONTEXT_WORDS],
  ['one step', (record) => stepCount(record) === 1],
  ['several steps', (record) => stepCount(record) > 1],
  ['three or more steps', (record) => stepCount(record) > 2],
];

/** Undefined when no record has references. A record with references and no prediction counts as wrong. */
export function scoreFinqa(records: FinqaRecord[], predictions: FinqaPrediction[]): FinqaScores | undefined {
  const byId = new Map(predictions.map((prediction) => [prediction.id, prediction]));
  const graded = records
    .filter(({ qa }) => qa.exe_ans !== undefined)
    .map((record) => ({ record, ...grade(record, byId.get(record.id)) }));
  if (graded.length === 0) return undefined;

  const rankings = records.flatMap((record) => {
    const [gold, ranked] = [goldKeys(record), byId.get(record.id)?.ranked];
    return gold.length > 0 && ranked ? [{ gold, ranked }] : [];
  });
  const recallAt = (k: number): number =>
    mean(rankings.map(({ gold, ranked }) => mean(gold.map((key) => ranked.slice(0, k).includes(key)))));
  return {
    ...accuracyOf(graded),
    recall: rankings.length > 0 ? { questions: rankings.length, at3: recallAt(3), at5: recallAt(5) } : undefined,
    breakdown: SUBSETS.map(([subset, includes]) => ({
      subset,
      ...accuracyOf(graded.filter(({ record }) => includes(record))),
    })).filter(({ questions }) => questions > 0),
  };
}

function accuracyOf(grades: Grade[]): Accuracy {
  return {
    questions: grades.length,
    execution: mean(grades.map(({ execution }) => execution)),
    program: mean(grades.map(({ program }) => program)),
  };
}

function mean(values: (number | boolean)[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
}

function goldKeys({ qa }: FinqaRecord): string[] {
  return Object.keys(qa.gold_inds ?? {});
}

function sourcesOf(record: FinqaRecord): string {
  return ['table', 'text'].filter((source) => goldKeys(record).some((key) => key.startsWith(source))).join(' ');
}

function wordCount({ pre_text, table, post_text }: FinqaRecord): number {
  return [...pre_text, ...table.flat(), ...post_text].join(' ').match(/\S+/g)?.length ?? 0;
}

function stepCount({ qa }: FinqaRecord): number {
  return qa.program?.match(/\w\(/g)?.length ?? 0;
}
