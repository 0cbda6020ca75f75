import { join } from 'node:path';
import type { Measure, QuestionScores } from './questionsScores';

export interface QuestionSet {
  files: string[];
  /** The least share that each measure may come to. */
  floors: Partial<Record<Measure, number>>;
}

/** The honest score: companies that nothing was trained, fitted or tuned on. */
export function reservedSet(folder: string): QuestionSet {
  return {
    files: [join(folder, 'reservedQuestions.jsonl')],
    floors: { right: 0.9, answered: 0.7, rightWhenAnswered: 0.975, notFound: 0.87 },
  };
}

/** Questions that were used to find faults and to fit weights. They flatter, but a fall in them is a regression. */
export function regressionSet(folder: string): QuestionSet {
  return {
    files: ['heldOut', 'long', 'short', 'varied'].map((name) => join(folder, `${name}Questions.jsonl`)),
    floors: { right: 0.84, answered: 0.59, rightWhenAnswered: 0.965, notFound: 0.88 },
  };
}

export function givenSet(files: string[]): QuestionSet {
  return { files, floors: { right: 0.9, answered: 0.6, rightWhenAnswered: 0.95, notFound: 0.75, retrieved: 0.95 } };
}

/** The measures that fall short, each with its floor. */
export function belowFloor({ totals: { all } }: QuestionScores, { floors }: QuestionSet): [Measure, number][] {
  return (Object.entries(floors) as [Measure, number][]).filter(([measure, floor]) => {
    const { count = 0, of = 0 } = all?.[measure] ?? {};
    return count / of < floor;
  });
}
