import type { Engine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import type { Glossary } from '../../src/glossary/glossary';
import type { Task } from '../../src/task';
import { isRight, outcomeOf, questionsWithFilings, type Outcome } from './questions';

interface Options extends Task {
  glossary: Glossary;
  /** Runs every stage a second time, to find the one that lost each wrong answer. It changes no verdict. */
  stages?: boolean;
}

/** Asks each question as a user does. Each calls for one value, so a result of any other shape is wrong. */
export async function answerQuestions(
  data: string,
  files: string[],
  engine: Pick<Engine, 'answer' | 'propose'>,
  { glossary, stages, ...task }: Options,
): Promise<Outcome<Result>[]> {
  const outcomes: Outcome<Result>[] = [];
  for await (const { labelled, part, filing } of questionsWithFilings(data, files, task)) {
    const answer = await engine.answer(filing, labelled.question);
    if (answer.kind !== 'value') {
      outcomes.push({ labelled, part, answer, right: false, stage: 'shape' });
    } else if (stages) {
      const proposal = await engine.propose(filing, labelled.question, { thorough: true });
      outcomes.push(outcomeOf({ labelled, part, ...proposal }, answer, glossary));
    } else {
      outcomes.push({ labelled, part, answer, right: isRight(labelled, answer.value) });
    }
  }
  return outcomes;
}
