import { rank, SURE } from '../../src/engine/judge/judge';
import { CONFIDENCE_MODEL } from '../../src/engine/judge/confidence';
import type { Filing } from '../../src/filing/filing';
import { createFormulaGenerator } from '../../src/generation/formulaGenerator';
import type { GenerationRequest } from '../../src/generation/generator';
import type { Glossary } from '../../src/glossary/glossary';
import { readQuery } from '../../src/query/read';
import type { LabelledQuestion } from '../evaluation/questions';
import { caseOf, type JudgeLesson } from './judgeLessons';
import { withTagsHidden, type Asked } from './lessons';
import type { ModelAnswers } from './modelAnswers';
import { readingsChoice, type ScoreLesson } from './scoreLessons';

/** The models are asked a little more widely than the engine asks them, since new weights will move the line. */
const MARGIN = 0.02;

export function requestOf({ question }: LabelledQuestion, filing: Filing, glossary: Glossary): GenerationRequest {
  return { query: readQuery(question, filing, glossary), filing, facts: [], definitions: [] };
}

/** Each question as it stands, again with the tags hidden, and again with what was retrieved for it if that is known. */
export async function questionLessons(
  questions: AsyncIterable<Asked>,
  models: ModelAnswers,
  glossary: Glossary,
): Promise<ScoreLesson[]> {
  const lessons: ScoreLesson[] = [];
  const blind = new WeakMap<Filing, Filing | undefined>();
  for await (const { company, labelled, filing } of questions) {
    if (!blind.has(filing)) {
      const isTagged = filing.facts.some(({ figures }) => figures.some(({ xbrl }) => xbrl));
      blind.set(filing, isTagged ? withTagsHidden(filing) : undefined);
    }
    const request = requestOf(labelled, filing, glossary);
    const [hidden, facts] = [blind.get(filing), models.known(labelled.id, request)?.facts];
    const requests = [
      request,
      ...(hidden ? [{ ...request, filing: hidden }] : []),
      ...(facts ? [{ ...request, facts }] : []),
    ];
    for (const each of requests) {
      const { options, weight = 1 } = readingsChoice(labelled, each, glossary);
      lessons.push({ company, source: 'questions', options, weight: weight / requests.length });
    }
  }
  return lessons;
}

/** What the judge hears of each question, at the first stage and where needed at the second. */
export async function judgeLessons(
  questions: AsyncIterable<Asked> | Iterable<Asked>,
  isFamiliar: (labelled: LabelledQuestion) => boolean,
  models: ModelAnswers,
  glossary: Glossary,
): Promise<JudgeLesson[]> {
  const formulas = createFormulaGenerator(glossary);
  const lessons: JudgeLesson[] = [];
  for await (const { company, labelled, filing } of questions) {
    const request = requestOf(labelled, filing, glossary);
    const quick = caseOf(labelled, request, [await formulas.generate(request)], glossary);
    const lesson: JudgeLesson = { company, labelled, isFamiliar: isFamiliar(labelled), quick };
    if ((rank(quick, CONFIDENCE_MODEL).ranked[0]?.confidence ?? 0) < SURE + MARGIN) {
      const { facts, generation } = await models.of(labelled.id, request);
      const informed = { ...request, facts };
      lesson.together = caseOf(labelled, informed, [await formulas.generate(informed), generation], glossary);
    }
    lessons.push(lesson);
  }
  await models.save();
  return lessons;
}
