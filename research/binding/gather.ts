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

export function requestOf({ question }: LabelledQuestion, filing: Filing, glossary: Glossary): GenerationRequest {
  return { query: readQuery(question, filing, glossary), filing, facts: [], definitions: [] };
}

/**
 * Each question, and again with what was retrieved for it if that is known. Every other filing has its tags hidden, so
 * that the score does not come to lean on them.
 */
export async function questionLessons(
  questions: AsyncIterable<Asked>,
  models: ModelAnswers,
  glossary: Glossary,
): Promise<ScoreLesson[]> {
  const lessons: ScoreLesson[] = [];
  const shown = new WeakMap<Filing, Filing>();
  let filings = 0;
  for await (const { company, labelled, filing } of questions) {
    if (!shown.has(filing)) shown.set(filing, filings++ % 2 ? withTagsHidden(filing) : filing);
    const request = requestOf(labelled, shown.get(filing)!, glossary);
    const facts = models.known(labelled.id, request)?.facts;
    const requests = facts ? [request, { ...request, facts }] : [request];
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
    // The models take most of the time, and are not worth it on questions that the grammar was written for.
    if (!lesson.isFamiliar && (rank(quick, CONFIDENCE_MODEL).ranked[0]?.confidence ?? 0) < SURE) {
      const { facts, generation } = await models.of(labelled.id, request);
      const informed = { ...request, facts };
      lesson.together = caseOf(labelled, informed, [await formulas.generate(informed), generation], glossary);
    }
    lessons.push(lesson);
  }
  await models.save();
  return lessons;
}
