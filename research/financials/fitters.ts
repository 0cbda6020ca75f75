import type { Packed } from '../../src/financials/model/linear';
import type { ChoiceCase, ClassCase, Lesson, Syllabus } from './lessons';
import { type ClassExample, FeatureNames, fitChoices, fitClasses } from './fit';

/** Fits one stage on the companies that pass a test. */
export type Fitter = (isUsed: (company: string) => boolean) => Packed;

type CasesOf<Case> = (lesson: Lesson, syllabus: Syllabus) => Case[];

/** Examples with the same features count once for a company, however many tables and filings repeat them. */
function distinct(examples: ClassExample[]): ClassExample[] {
  const keyOf = ({ company, answer, features }: ClassExample): string =>
    `${company} ${answer} ${features.reduce((hash, each) => Math.imul(hash, 31) + each, 0)}`;
  const kept = new Map<string, ClassExample>();
  for (const example of examples) {
    const same = kept.get(keyOf(example));
    if (same) same.weight = Math.hypot(same.weight, example.weight);
    else kept.set(keyOf(example), example);
  }
  return [...kept.values()];
}

/** @param given Cases that belong to no company, and so to every fold. */
export function classFitter(
  lessons: Lesson[],
  syllabus: Syllabus,
  casesOf: CasesOf<ClassCase>,
  given: ClassCase[] = [],
): Fitter {
  const names = new FeatureNames();
  const record = ({ describe, answer, weight }: ClassCase, company: string, share: number): ClassExample => ({
    ...names.record(describe),
    answer,
    company,
    weight: weight * share,
  });
  const examples = distinct([
    ...lessons.flatMap((lesson) =>
      casesOf(lesson, syllabus).map((each) => record(each, lesson.company, lesson.weight)),
    ),
    // Under two names, so that their words count as shared.
    ...['glossary', 'glossary again'].flatMap((source) => given.map((each) => record(each, source, 1))),
  ]);
  return (isUsed) =>
    fitClasses(
      examples.filter(({ company }) => isUsed(company)),
      names,
    );
}

export function choiceFitter(
  lessons: Lesson[],
  syllabus: Syllabus,
  casesOf: CasesOf<ChoiceCase>,
  ridge: number,
): Fitter {
  const names = new FeatureNames();
  const examples = lessons.flatMap((lesson) =>
    casesOf(lesson, syllabus).map(({ options, weight }) => ({
      options: options.map(({ describe, right }) => ({ ...names.record(describe), right })),
      company: lesson.company,
      weight: lesson.weight * weight,
    })),
  );
  return (isUsed) =>
    fitChoices(
      examples.filter(({ company }) => isUsed(company)),
      names,
      ridge,
    );
}
