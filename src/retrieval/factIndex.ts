import type { Fact, Filing, Table } from '../filing/filing';
import { labelKey, stemsOf, yearsIn } from './stems';

/** What the retriever knows about a fact before any question. */
export interface Entry {
  fact: Fact;
  /** In `Filing.facts`. */
  position: number;
  table?: Table;
  /** In order; for a row, its parents, label and headers. */
  stems: string[];
  words: Set<string>;
  label: string[];
  /** A row's label, as `labelKey` gives it, whole and without what follows a comma or a dash. */
  labelKeys: string[];
  parents: string[];
  headers: Set<string>;
  /** The table's caption and the nearest section titles. */
  context: Set<string>;
  years: number[];
  concept?: string;
}

export interface FactIndex {
  filing: Filing;
  entries: Entry[];
  /** Every fiscal year that a figure belongs to. */
  years: Set<number>;
  /** The number of facts that use a word. */
  frequency(stem: string): number;
  /** Inverse document frequency. */
  weight(stem: string): number;
}

const NEAREST_SECTIONS = 2;
const AFTERTHOUGHT = /(?:,| [-–—]+|—) ?(?:net|less|at)\b.*/is;
const indexes = new WeakMap<Filing, FactIndex>();

/** Built on first use, and freed with the filing. */
export function indexOf(filing: Filing): FactIndex {
  let index = indexes.get(filing);
  if (index === undefined) indexes.set(filing, (index = buildIndex(filing)));
  return index;
}

function buildIndex(filing: Filing): FactIndex {
  // Neighbouring facts share their headers and context.
  const shared = new Map<string, Set<string>>();
  const sharedWords = (text: string): Set<string> =>
    shared.get(text) ?? shared.set(text, new Set(stemsOf(text))).get(text)!;

  const entries = filing.facts.map((fact, position) => describe(fact, position, filing, sharedWords));
  const frequencies = new Map<string, number>();
  for (const { words } of entries) for (const word of words) frequencies.set(word, (frequencies.get(word) ?? 0) + 1);
  for (const words of shared.values()) for (const word of words) if (!frequencies.has(word)) frequencies.set(word, 1);

  const frequency = (stem: string): number => frequencies.get(stem) ?? 0;
  return {
    filing,
    entries,
    years: new Set(entries.flatMap((entry) => entry.years)),
    frequency,
    weight: (stem) => Math.log(1 + (entries.length + 1) / (frequency(stem) + 1)),
  };
}

function describe(fact: Fact, position: number, filing: Filing, sharedWords: (text: string) => Set<string>): Entry {
  const { row, figures } = fact;
  const table = row && filing.tables[row.table];
  const headers = row ? figures.map((figure) => figure.header).join(' ') : '';
  const text = row ? [...row.parents, row.label, headers].join(' ') : fact.text;
  const stems = stemsOf(text);
  const years = new Set([...yearsIn(text), ...figures.flatMap((figure) => figure.period?.fiscalYear ?? [])]);
  return {
    fact,
    position,
    table,
    stems,
    words: new Set(stems),
    label: stemsOf(row ? row.label : figures.map((figure) => figure.label).join(' ')),
    labelKeys: row ? [row.label, row.label.replace(AFTERTHOUGHT, '')].map(labelKey) : [],
    parents: stemsOf(row?.parents.join(' ') ?? ''),
    headers: sharedWords(headers),
    context: sharedWords([...fact.section.slice(-NEAREST_SECTIONS), table?.caption, table?.corner].join(' ')),
    years: [...years],
    concept: figures[0]?.xbrl?.concept.split(':').at(-1),
  };
}
