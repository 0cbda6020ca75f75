import { extname, join } from 'node:path';
import { z } from 'zod';
import type { Answer } from '../../src/engine/answer';
import type { Engine } from '../../src/engine/engine';
import { hear } from '../../src/engine/judge/judge';
import { openFiling } from '../../src/files/openFiling';
import type { Fact } from '../../src/filing/filing';
import type { Generation, GenerationRequest } from '../../src/generation/generator';
import type { Glossary } from '../../src/glossary/glossary';
import type { Value } from '../../src/program/program';
import type { Task } from '../../src/task';
import { readRecords } from '../datasets/records';
import { workFilings } from '../datasets/trainingFilings';

const VALUE = z.union([z.number(), z.enum(['yes', 'no'])]);
const LABELLED_QUESTION = z.object({
  id: z.string(),
  file: z.string(),
  kind: z.string(),
  question: z.string(),
  answer: VALUE.nullable(),
  also: z.array(VALUE).default([]),
  evidence: z.array(z.object({ printed: z.string() })).nullish(),
});

export type LabelledQuestion = z.infer<typeof LABELLED_QUESTION>;

/** A question with all that the generators proposed for it. */
export interface Trial {
  labelled: LabelledQuestion;
  /** Questions on `check` filings are for the total score alone, and never for finding faults or calibrating. */
  part: 'work' | 'check';
  request: GenerationRequest;
  generations: Generation[];
}

/** The first stage that made the right answer unreachable. */
export type Stage = 'reading' | 'retrieval' | 'generation' | 'choice' | 'abstention' | 'unanswerable';

export interface Outcome {
  labelled: LabelledQuestion;
  part: Trial['part'];
  format: string;
  answer: Answer;
  right: boolean;
  /** Whether the ranker found every operand, before any generator ran. Undefined where there are no operands. */
  retrieved?: boolean;
  /** The same, among the facts that the answer shows. */
  shown?: boolean;
  stage?: Stage;
}

const TOLERANCE = 0.001;

export function isRight({ answer, also }: Pick<LabelledQuestion, 'answer' | 'also'>, value: Value | null): boolean {
  return [answer, ...also].some((expected) =>
    typeof expected === 'number' && typeof value === 'number'
      ? Math.abs(value - expected) <= Math.abs(expected) * TOLERANCE
      : expected === value,
  );
}

/** Runs the questions of some JSON Lines files on the filings of a data folder, reading each filing once. */
export async function* runTrials(
  data: string,
  files: string[],
  engine: Engine,
  { progress }: Task,
  parts: Trial['part'][] = ['work', 'check'],
): AsyncGenerator<Trial> {
  const work = new Set((await workFilings(data)).map(({ file }) => file));
  const partOf = (file: string): Trial['part'] => (work.has(file) ? 'work' : 'check');
  const questions = files
    .flatMap((file) => readRecords(file, LABELLED_QUESTION, 'labelled question'))
    .filter(({ file }) => parts.includes(partOf(file)));
  let done = 0;
  for (const file of new Set(questions.map((labelled) => labelled.file))) {
    const filing = await openFiling(join(data, 'filings', file));
    for (const labelled of questions.filter((each) => each.file === file)) {
      progress?.('Asking', done++ / questions.length);
      yield { labelled, part: partOf(file), ...(await engine.propose(filing, labelled.question)) };
    }
  }
}

function holdsOperands({ evidence }: LabelledQuestion, facts: Fact[]): boolean | undefined {
  if (!evidence?.length) return undefined;
  const numbers = new Set(facts.flatMap((fact) => fact.figures.map((figure) => Math.abs(figure.number))));
  return evidence.every(({ printed }) =>
    numbers.has(Number(/\d[\d,]*(?:\.\d+)?|\.\d+/.exec(printed)?.[0].replaceAll(',', ''))),
  );
}

function stageOf({ labelled, request, generations }: Trial, answer: Answer, glossary: Glossary): Stage {
  if (labelled.answer === null) return 'unanswerable';
  const wasProposed = hear(request, generations, glossary).pools.some(({ pool }) =>
    pool.some(({ working }) => isRight(labelled, working.value)),
  );
  if (wasProposed) return answer.status === 'not-found' ? 'abstention' : 'choice';
  if (holdsOperands(labelled, request.filing.facts) === false) return 'reading';
  return holdsOperands(
    labelled,
    request.facts.map(({ fact }) => fact),
  ) === false
    ? 'retrieval'
    : 'generation';
}

export function outcomeOf(trial: Trial, answer: Answer, glossary: Glossary): Outcome {
  const { labelled, part, request } = trial;
  const right = isRight(labelled, answer.value);
  const shownIds = new Set(answer.facts.map(({ id }) => id));
  return {
    labelled,
    part,
    format: extname(labelled.file).slice(1),
    answer,
    right,
    retrieved: holdsOperands(
      labelled,
      request.facts.map(({ fact }) => fact),
    ),
    shown: holdsOperands(
      labelled,
      request.filing.facts.filter(({ id }) => shownIds.has(id)),
    ),
    ...(!right && { stage: stageOf(trial, answer, glossary) }),
  };
}
