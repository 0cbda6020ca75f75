import type { Figure, Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { keyOf } from '../../glossary/words';
import { stemsOf } from '../plausibility';
import { hasWord, saysNothing, wordCount } from './labels';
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
const SEGMENT = /^(.+) segment$/i;
const LEADING_TOTAL = /^total /i;
const labelIndexes = new WeakMap<Glossary, Map<string, Term>>();

export function catalogueOf(filing: Filing, glossary: Glossary): Catalogue {
  const series = [...rowSeries(filing), ...sentenceSeries(filing)];
  const totals = new Map<unknown, Series[]>();
  for (const each of series) {
    if (each.table && LEADING_TOTAL.test(each.label)) append(totals, each.table, each);
  }
  const subjects = series.map((each) => subjectOf(each, totals.get(each.table) ?? [], glossary));
  const byStem = new Map<string, Subject[]>();
  for (const subject of subjects) for (const stem of subject.context) append(byStem, stem, subject);
  return {
    ...{ filing, glossary, subjects, byStem, consolidated: consolidatedOf(subjects) },
    byFigure: new Map(subjects.flatMap((subject) => subject.figures.map((figure) => [figure, subject] as const))),
    latest: filing.period && endOf(filing.period),
  };
}

function append<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key) ?? [];
  group.push(value);
  groups.set(key, group);
}

function subjectOf(series: Series, totals: Series[], glossary: Glossary): Subject {
  const { label, parents, column, topics, figures, statement } = series;
  const isMeasure = (text: string): boolean => hasWord(text, 'measures') && !saysNothing(text);
  const total = totals.find(({ fact }) => fact.span.start > series.fact.span.start)?.label.replace(LEADING_TOTAL, '');
  const named = label.includes(' ') && (lineItemNamed(label, glossary) ?? (statement && parents.length === 0));
  const measure = named ? label : ([label, column, ...parents, total ?? '', ...topics].find(isMeasure) ?? '');
  const owners = statement ? [] : parents.filter((parent) => !isMeasure(parent) && !saysNothing(parent)).slice(0, 1);
  const segment = statement
    ? undefined
    : topics.map((topic) => SEGMENT.exec(topic)?.[1]).find((name) => name && !saysNothing(name));
  // "Debt" under "Interest" is not the company's debt.
  const heading =
    statement && !label.includes(' ') && !lineItemNamed(label, glossary)
      ? parents.slice(0, 1).filter((parent) => wordCount(parent) < 3)
      : [];
  const entities = [...new Set([...heading, ...owners, label, column, segment ?? ''])].filter(
    (text) => text !== '' && text !== measure,
  );
  const term = [figures[0].label, label, measure].map((text) => lineItemNamed(text, glossary)).find(Boolean);
  const ownTerm = lineItemNamed(measure, glossary) ?? (entities.length === 0 ? term : undefined);
  const words = `${figures[0].label} ${measure}`;
  const spent = ownTerm?.lineItem?.spent ?? (hasWord(words, 'spent') && !hasWord(words, 'twoWay'));
  const core = stemsOf([...entities, measure === label || label === '' ? measure : ''].join(' '));
  return {
    ...{ ...series, measure, entities, term: ownTerm },
    unfit: series.unfit || measure === '',
    rank: statement && !series.unfit ? RANKS[statement] : RANKS[series.fact.kind],
    bracketed: spent && figures.every(({ number }) => number <= 0),
    core: new Set([...core].filter((stem) => !OPTIONAL_STEMS.has(stem))),
    context: stemsOf([label, measure, column, ...parents, ...topics, ...series.fact.section.slice(-2)].join(' ')),
  };
}

/** By the labels that filings use, and then by the names that people do. */
export function lineItemNamed(label: string, glossary: Glossary): Term | undefined {
  let index = labelIndexes.get(glossary);
  if (!index) {
    const entries = glossary.terms.flatMap((term) =>
      (term.lineItem?.labels ?? []).map((usual, order) => ({ key: keyOf(usual), term, order })),
    );
    index = new Map(entries.sort((a, b) => b.order - a.order).map(({ key, term }) => [key, term]));
    labelIndexes.set(glossary, index);
  }
  const term = index.get(keyOf(label)) ?? (label.includes(' ') ? glossary.lookup(label) : undefined);
  return term?.lineItem && term;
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
