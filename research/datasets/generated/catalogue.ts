import type { Figure, Filing } from '../../../src/filing/filing';
import type { Glossary } from '../../../src/glossary/glossary';
import type { Term } from '../../../src/glossary/term';
import { keyOf } from '../../../src/text/nameWords';
import { stemsOf } from '../plausibility';
import { hasWord, isJunk, saysNothing, topicOf, wordCount } from './labels';
import { breakdownsOf } from './parts';
import { endOf } from './periods';
import { sentenceSeries } from './sentenceSeries';
import { rowSeries, type Series } from './series';

/** A series with what the rest of its filing and the glossary say about it. */
export interface Subject extends Series {
  /** The glossary's line item for its label. */
  term?: Term;
  /** What is measured, where the label says only of whom: "net sales" for the row "Americas". */
  measure: string;
  /** What must be said to mean this row and not the company's whole. */
  entities: string[];
  /** Of two subjects that answer to one name, the higher is meant. */
  rank: number;
  /** An amount paid out that the filing prints as negative. */
  bracketed: boolean;
  /** Stems that a name must have to mean it, and stems that it may have. */
  core: Set<string>;
  context: Set<string>;
}

export interface Catalogue {
  filing: Filing;
  glossary: Glossary;
  subjects: Subject[];
  byFigure: Map<Figure, Subject>;
  /** The subjects with each stem in their context. */
  byStem: Map<string, Subject[]>;
  /** The statement row that each line item means when nothing else is said. */
  consolidated: Map<Term, Subject>;
  /** The end of the filing's own period, as `endOf` counts. */
  latest?: number;
}

/** People add and drop these freely. */
export const OPTIONAL_STEMS = stemsOf('total net consolidated');

const RANKS = { sentence: 0, row: 1, 'cash-flow': 2, 'comprehensive-income': 2, balance: 3, income: 3, equity: 1 };
const BALANCE_WORD = /^(?!.*(?:interest|provision|gain|loss)).*(?:deposit|loan|receivable|securities|debt)/i;
const SEGMENT = /^(.+) segment$/i;
const LEADING_TOTAL = /^total /i;
const labelIndexes = new WeakMap<Glossary, Map<string, Term>>();

export function catalogueOf(filing: Filing, glossary: Glossary): Catalogue {
  const series = [...rowSeries(filing), ...sentenceSeries(filing)];
  const seriesByFigure = indexByFigure(series);
  const subjects = series.map((each) => subjectOf(each, seriesByFigure, glossary));
  const consolidated = consolidatedOf(subjects);
  for (const subject of subjects) if (!keepsTerm(subject, consolidated, glossary)) subject.term = undefined;
  const byStem = new Map<string, Subject[]>();
  for (const subject of subjects) {
    for (const stem of subject.context) {
      const known = byStem.get(stem);
      if (known) known.push(subject);
      else byStem.set(stem, [subject]);
    }
  }
  return {
    filing,
    glossary,
    subjects,
    byStem,
    consolidated,
    byFigure: indexByFigure(subjects),
    latest: filing.period && endOf(filing.period),
  };
}

function indexByFigure<T extends Series>(series: T[]): Map<Figure, T> {
  return new Map(series.flatMap((each) => each.figures.map((figure) => [figure, each] as const)));
}

function subjectOf(series: Series, byFigure: Map<Figure, Series>, glossary: Glossary): Subject {
  const { label, parents, column, topics, figures, statement, fact } = series;
  const measure = measureOf(series, byFigure, glossary);
  const entities = entitiesOf(series, glossary).filter((text) => text !== measure);
  const term =
    lineItemNamed(measure, glossary) ?? (entities.length === 0 ? lineItemNamed(figures[0].label, glossary) : undefined);
  const words = `${figures[0].label} ${measure}`;
  const spent = term?.lineItem?.spent ?? (hasWord(words, 'spent') && !hasWord(words, 'twoWay'));
  const unclearSign =
    term?.lineItem?.spent === true && new Set(figures.map(({ number }) => Math.sign(number))).size > 1;
  const misnamed = measure !== label && term !== undefined && (term.lineItem?.unit ?? 'money') !== figures[0].unit.kind;
  const core = stemsOf([...entities, term || measure === label || label === '' ? measure : ''].join(' '));
  return {
    ...series,
    measure,
    entities,
    term,
    unfit: series.unfit || measure === '' || [measure, ...entities].some(isJunk) || unclearSign || misnamed,
    rank: statement && !series.unfit ? RANKS[statement] : RANKS[fact.kind],
    bracketed: spent && figures.every(({ number }) => number <= 0),
    core: new Set([...core].filter((stem) => !OPTIONAL_STEMS.has(stem))),
    context: stemsOf([label, measure, column, ...parents, ...topics, ...fact.section.slice(-2)].join(' ')),
  };
}

/** A short label means its line item only on that item's statement: in a lease note, "Interest" is not interest paid. */
function keepsTerm(
  { term, measure, statement }: Subject,
  consolidated: Map<Term, Subject>,
  glossary: Glossary,
): boolean {
  if (!term) return false;
  if ((statement && statement === term.lineItem?.statement) || wordCount(measure) > 2) return true;
  return glossary.lookup(measure) === term || consolidated.get(term)?.label === measure;
}

function isMeasure(text: string): boolean {
  return hasWord(text, 'measures') && !saysNothing(text);
}

function measureOf(series: Series, byFigure: Map<Figure, Series>, glossary: Glossary): string {
  const { label, parents, column, table, figures, statement } = series;
  const titles = table ? [table.corner, table.caption].map(topicOf) : [];
  const phrase = label.includes(' ');
  if (phrase && (lineItemNamed(label, glossary) ?? (statement && parents.length === 0))) return label;
  const total = byFigure.get(breakdownsOf(figures[0], series, byFigure)[0]?.whole ?? figures[0])?.label ?? '';
  const totalled = LEADING_TOTAL.test(total) ? total.replace(LEADING_TOTAL, '') : '';
  // One word beside a total of something else, such as "Premium" among freight revenues, is a kind of that thing.
  const kind = !phrase && !statement && lineItemNamed(totalled, glossary)?.term === 'revenue';
  const measure = [kind ? totalled : label, column, ...parents, totalled, ...titles].find(isMeasure);
  return measure ?? (wordCount(label) > 2 ? label : '');
}

function entitiesOf({ label, parents, column, topics, statement }: Series, glossary: Glossary): string[] {
  // "Debt" under "Interest" is not the company's debt.
  const needsHeading = (parent: string): boolean =>
    statement === 'income' && BALANCE_WORD.test(label) && !hasWord(label, 'earned') && !hasWord(label, 'spent')
      ? true
      : wordCount(parent) < 3 && !label.includes(' ') && !lineItemNamed(label, glossary);
  const owner = statement
    ? parents.slice(0, 1).find(needsHeading)
    : parents.find((parent) => !isMeasure(parent) && !saysNothing(parent));
  const segment = topics.map((topic) => SEGMENT.exec(topic)?.[1]).find((name) => name && !saysNothing(name));
  return [...new Set([owner, label, column, statement ? undefined : segment])].flatMap((text) => text || []);
}

/** One word, such as "Equity", is a line item only if filings use it as that item's label. */
export function lineItemNamed(label: string, glossary: Glossary): Term | undefined {
  let index = labelIndexes.get(glossary);
  if (!index) {
    const entries = glossary.terms.flatMap((term) =>
      (term.lineItem?.labels ?? []).map((usual, order) => ({ key: keyOf(usual), term, order })),
    );
    index = new Map(entries.sort((a, b) => b.order - a.order).map(({ key, term }) => [key, term]));
    labelIndexes.set(glossary, index);
  }
  const named = label.includes(' ') ? glossary.lookup(label) : undefined;
  return named?.lineItem ? named : index.get(keyOf(label));
}

function consolidatedOf(subjects: Subject[]): Map<Term, Subject> {
  const order = ({ term, label }: Subject): number => {
    const index = term?.lineItem?.labels.findIndex((usual) => keyOf(usual) === keyOf(label)) ?? -1;
    return index < 0 ? Infinity : index;
  };
  const best = new Map<Term, Subject>();
  for (const subject of subjects) {
    const { term, statement, entities, unfit } = subject;
    if (!term || !statement || unfit || entities.length > 0 || term.lineItem?.statement !== statement) continue;
    const known = best.get(term);
    if (!known || order(subject) < order(known)) best.set(term, subject);
  }
  return best;
}
