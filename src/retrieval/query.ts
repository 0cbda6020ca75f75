import type { Statement } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import type { Entry, FactIndex } from './factIndex';
import { labelKey, pairsOf, stemsOf, yearsIn } from './stems';

/** A line item that the question names, or that the formula of a metric it names needs. */
export interface Mention {
  /** The question's own words for it. */
  stems: Set<string>;
  labelKeys: Set<string>;
  concepts: Set<string>;
  statement?: Statement;
}

/** A question as the retriever sees it, against one filing. */
export interface Query {
  text: string;
  index: FactIndex;
  stems: string[];
  words: Set<string>;
  pairs: Set<string>;
  /** The words that the filing has, years aside, with weights that sum to 1. */
  weights: Map<string, number>;
  years: number[];
  mentions: Mention[];
  /** The words of the mentioned line items' other names. */
  synonyms: Set<string>;
}

const FORMULA_ITEM = /(?<=\[)[^\]]+(?=\])/g;
const FORMULA_DEPTH = 2;

export function queryOf(text: string, index: FactIndex, glossary: Glossary): Query {
  const stems = stemsOf(text);
  const years = yearsIn(text);
  const mentions: Mention[] = [];
  const synonyms = new Set<string>();

  for (const { term: named, span } of glossary.findInQuestion(text)) {
    const ownWords = new Set(stemsOf(text.slice(span.start, span.end)));
    for (const { term, aliases = [], lineItem } of withFormulaItems(named, glossary, FORMULA_DEPTH)) {
      const names = [term, ...aliases, ...(lineItem?.labels ?? [])];
      for (const stem of names.flatMap(stemsOf)) synonyms.add(stem);
      mentions.push({
        stems: ownWords,
        labelKeys: new Set(names.map(labelKey)),
        concepts: new Set(lineItem?.concepts),
        statement: lineItem?.statement,
      });
    }
  }

  const known = [...new Set(stems)].filter((stem) => !years.includes(Number(stem)) && index.frequency(stem) > 0);
  const total = known.reduce((sum, stem) => sum + index.weight(stem), 0);
  const weights = new Map(known.map((stem) => [stem, index.weight(stem) / total]));
  return {
    text,
    index,
    stems,
    words: new Set(stems),
    pairs: new Set(pairsOf(stems)),
    weights,
    years,
    mentions,
    synonyms,
  };
}

function withFormulaItems(term: Term, glossary: Glossary, depth: number): Term[] {
  const names = depth > 0 ? (term.formula?.expressions[0]?.match(FORMULA_ITEM) ?? []) : [];
  const items = [...new Set(names)].flatMap((name) => glossary.lookup(name) ?? []);
  return [term, ...items.flatMap((item) => withFormulaItems(item, glossary, depth - 1))];
}

/** The mentions that this row reports, by its label or its XBRL concept. */
export function mentionsReported({ mentions }: Query, entry: Entry): Mention[] {
  const { concept, table } = entry;
  if (table === undefined) return [];
  return mentions.filter((mention) => isLabelled(entry, mention) || (concept && mention.concepts.has(concept)));
}

export function isLabelled({ labelKeys }: Entry, mention: Mention): boolean {
  return labelKeys.some((key) => mention.labelKeys.has(key));
}

/** The weighted share of the question's words that are in any of the sets. */
export function questionShare({ weights }: Query, ...sets: ReadonlySet<string>[]): number {
  let share = 0;
  for (const [stem, weight] of weights) if (sets.some((words) => words.has(stem))) share += weight;
  return share;
}

/** The weighted share of these words that the question has; synonyms count when asked for. */
export function shareAsked({ words, synonyms, index }: Query, stems: Iterable<string>, withSynonyms = false): number {
  let [asked, total] = [0, 0];
  for (const stem of stems) {
    const weight = index.weight(stem);
    total += weight;
    if (words.has(stem) || (withSynonyms && synonyms.has(stem))) asked += weight;
  }
  return total > 0 ? asked / total : 0;
}
