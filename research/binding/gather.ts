import { bindQuery } from '../../src/binding/expressions/bindQuery';
import { judge } from '../../src/engine/judge/judge';
import type { Filing } from '../../src/filing/filing';
import { generationOf } from '../../src/generation/formulaGenerator';
import type { Generation, GenerationRequest } from '../../src/generation/generator';
import { weighReadings, type Reading } from '../../src/generation/readings';
import type { Glossary } from '../../src/glossary/glossary';
import { readQuery } from '../../src/query/read';
import type { LabelledQuestion } from '../evaluation/questions';
import type { Asked, Lesson } from './lessons';
import type { ModelAnswers } from './modelAnswers';

/** One stage's readings of a question. They keep their features, so other weights can be tried without binding again. */
export interface Attempt {
  request: GenerationRequest;
  readings: Reading[];
  /** The neural generator's, at the second stage. */
  others: Generation[];
}

export interface Gathered extends Lesson {
  labelled: LabelledQuestion;
  quick: Attempt;
  /** With the retrievers and the neural generator, where the first stage was not sure. */
  together?: Attempt;
}

export function requestOf({ question }: LabelledQuestion, filing: Filing, glossary: Glossary): GenerationRequest {
  return { query: readQuery(question, filing, glossary), filing, facts: [], definitions: [] };
}

/** Binds each question once, for the score and the judge alike. The models take most of the time, so only some get them. */
export async function gather(
  questions: AsyncIterable<Asked> | Iterable<Asked>,
  getsModels: (labelled: LabelledQuestion) => boolean,
  models: ModelAnswers,
  glossary: Glossary,
): Promise<Gathered[]> {
  const attempt = (request: GenerationRequest, ...others: Generation[]): Attempt => ({
    request,
    readings: weighReadings(bindQuery(request.query, request, glossary), request.query.asking),
    others,
  });
  const isSure = ({ request, readings }: Attempt): boolean =>
    judge(request, [generationOf(readings, request)], glossary).status === 'answered';
  const gathered: Gathered[] = [];
  for await (const { company, labelled, filing } of questions) {
    const quick = attempt(requestOf(labelled, filing, glossary));
    const answer = getsModels(labelled) && !isSure(quick) ? await models.of(labelled.id, quick.request) : undefined;
    const together = answer && attempt({ ...quick.request, facts: answer.facts }, answer.generation);
    gathered.push({ company, labelled, quick, together });
  }
  await models.save();
  return gathered;
}
