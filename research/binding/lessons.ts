import { basename } from 'node:path';
import type { Filing } from '../../src/filing/filing';
import type { Task } from '../../src/task';
import { tickerOf } from '../evaluation/dataFilings';
import { questionsWithFilings, type LabelledQuestion } from '../evaluation/questions';

/** Something to learn from. Lessons are split by company, so that no company is both learned from and scored. */
export interface Lesson {
  company: string;
}

export interface Asked extends Lesson {
  labelled: LabelledQuestion;
  filing: Filing;
}

const FOLDS = 5;

/** The labelled questions on filings that may be learned from. Those on reserved companies are never opened. */
export async function* questionsToLearn(data: string, files: string[], task: Task): AsyncGenerator<Asked> {
  for await (const { labelled, filing } of questionsWithFilings(data, files, task, ['work'])) {
    yield { company: tickerOf(basename(labelled.file)), labelled, filing };
  }
}

/** A copy that stands for a filing with no XBRL, such as a PDF. */
export function withTagsHidden(filing: Filing): Filing {
  const copy = structuredClone(filing);
  for (const figure of copy.facts.flatMap(({ figures }) => figures)) delete figure.xbrl;
  return copy;
}

/** For each company of some lessons, a model that was fitted without it. */
export function heldOutModels<Each extends Lesson, Model>(
  lessons: Each[],
  fit: (lessons: Each[]) => Model,
): (lesson: Lesson) => Model {
  const companies = [...new Set(lessons.map(({ company }) => company))].sort();
  const foldOf = ({ company }: Lesson): number => companies.indexOf(company) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(lessons.filter((lesson) => foldOf(lesson) !== fold)));
  return (lesson) => models[foldOf(lesson)]!;
}

/** Scores each lesson with a model that was fitted without its company. */
export function crossValidated<Each extends Lesson, Model, Score>(
  lessons: Each[],
  fit: (lessons: Each[]) => Model,
  score: (lesson: Each, model: Model) => Score,
): Score[] {
  const modelFor = heldOutModels(lessons, fit);
  return lessons.map((lesson) => score(lesson, modelFor(lesson)));
}
