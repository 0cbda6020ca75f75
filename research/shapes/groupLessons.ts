import { resolve } from 'node:path';
import { createRetrievers } from '../../src/engine/retrievers';
import { readingsToSplit } from '../../src/engine/shapes/breakdown';
import { splittingOf } from '../../src/engine/shapes/breakdownTable';
import { optionsFor, type Option } from '../../src/engine/shapes/groups/chooseGroup';
import { noGroupFeatures, type Features } from '../../src/engine/shapes/groups/features';
import { membersOf } from '../../src/engine/shapes/groups/group';
import { wantedBy } from '../../src/engine/shapes/groups/wanted';
import type { Setting } from '../../src/engine/shapes/setting';
import { createValuer } from '../../src/engine/valuer';
import { openFiling } from '../../src/files/openFiling';
import type { Filing } from '../../src/filing/filing';
import { createGlossary } from '../../src/glossary/glossary';
import { readAs, readerFor } from '../../src/query/shapes/readShape';
import { filingFinder, tickerOf } from '../evaluation/dataFilings';
import { labelledQuestions, type Labelled } from './labelled';

/** A question with the groups that it had to choose from. */
export interface GroupLesson {
  company: string;
  question: string;
  none: Features;
  options: (Option & { right: boolean; names: string; unused: string[] })[];
}

const TOLERANCE = 0.001;
/** A group may have a remainder or two that the label leaves out, and the label of a long list only its leaders. */
const [SPARE_MEMBERS, LONG_LIST] = [2, 12];

const glossary = createGlossary();
const retrievers = createRetrievers({ models: resolve(__dirname, '../../models') }, glossary);
const valuer = createValuer(retrievers, glossary);

async function lessonOf({ file, question, route, figures }: Labelled, filing: Filing): Promise<GroupLesson | []> {
  const reader = readerFor(filing, glossary);
  const read = readAs(route, reader.read(question), filing, reader);
  const shape = read?.kind === 'table' ? (read.asRows ?? read) : undefined;
  if (!shape?.split) return [];
  const cell: Setting['cell'] = (query, subject) => valuer.cell(query, subject);
  const setting = { question, subject: { filing }, glossary, cell, value: cell, passages: () => retrievers.passages() };
  const [query] = shape.queries;
  const readings = readingsToSplit([query, ...(shape.fallbacks ?? [])], setting);
  const wanted = await wantedBy(readings, splittingOf(query, shape.split, shape, setting), setting);
  const isSame = (a: number, b: number): boolean => Math.abs(Math.abs(a) - Math.abs(b)) <= Math.abs(a) * TOLERANCE;
  const options = optionsFor(wanted).map(({ group, features, values, unused }) => {
    const printed = group.lines.flatMap((line) => (line.role.endsWith('total') ? [] : line.figures));
    const spare = values.filter((value) => value !== 0 && !figures.some((figure) => isSame(figure, value))).length;
    const right =
      figures.every((figure) => printed.some(({ value }) => isSame(figure, value))) &&
      values.length - spare > 1 &&
      (spare <= SPARE_MEMBERS || values.length > LONG_LIST || wanted.split.names.length > 1);
    const names = membersOf(group).map(({ name }) => name);
    return { features, values, right, names: names.join('; '), unused: unused.map(({ text }) => text) };
  });
  return { company: tickerOf(file), question, none: noGroupFeatures(wanted), options };
}

export async function groupLessons(data: string): Promise<GroupLesson[]> {
  const [questions, find] = [labelledQuestions(), await filingFinder(data)];
  const lessons: (GroupLesson | [])[] = [];
  for (const file of new Set(questions.map((each) => each.file))) {
    const filing = await openFiling(find(file).path);
    for (const labelled of questions.filter((each) => each.file === file))
      lessons.push(await lessonOf(labelled, filing));
  }
  return lessons.flat();
}
