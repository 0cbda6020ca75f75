import { stemmer } from 'stemmer';
import everyday from './everyday.json';
import type { Span } from './span';
import vocabulary from './vocabulary.json';

/** A word of a question or of a row label. */
export interface Word extends Span {
  text: string;
  stem: string;
  /** How much it narrows what is meant: 0 for "of", little for "total" or "generate", 1 for "China". */
  weight: number;
  /** The stems in one filing that it may be short for. */
  shortFor?: string[];
}

export const LIGHT_WEIGHT = 0.07;

const SPELLINGS = new Map(Object.entries(vocabulary.spellings));
const SPELLED = [...SPELLINGS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replaceAll('.', String.raw`\.`))
  .join('|');
const WORD = new RegExp(
  String.raw`(?:${SPELLED})(?![\p{L}\d])|\d+(?:[.,]\d+)+|(?:non|pre|post|re|un)[-‑]\p{L}+|\p{L}{1,2}&\p{L}\b|[\p{L}\d]+`,
  'giu',
);

const stems = new Map<string, string>();
const MOST_STEMS = 50_000;

function stemOf(written: string): string {
  let stem = stems.get(written);
  if (stem === undefined) {
    const lower = written.toLowerCase();
    const spelling = SPELLINGS.get(lower) ?? lower.replace(/[-‑&,]|(?<=\d)s$/g, '');
    // The stemmer would take "US" and "use" for one word.
    stem = /^us(?:e|es|ed|ing)$/.test(spelling) ? 'use' : spelling.length > 2 ? stemmer(spelling) : spelling;
    if (stems.size > MOST_STEMS) stems.clear();
    stems.set(written, stem);
  }
  return stem;
}

const NONE: readonly string[] = [];
const STOP = new Set(vocabulary.stop);
const LIGHT = new Set(vocabulary.light);
const EVERYDAY = new Set(everyday.flatMap((words) => words.split(' ')));
/** Only inflections, since a stem would make one word of "consume" and "consumer". */
const INFLECTION = /(?:s|es|ed|ing)$/;
const SYNONYMS = new Map<string, string[]>();
for (const group of vocabulary.synonyms.map((words) => words.map(stemOf))) {
  for (const stem of group)
    SYNONYMS.set(stem, [...(SYNONYMS.get(stem) ?? []), ...group.filter((each) => each !== stem)]);
}

function weightOf(written: string): number {
  const lower = written.toLowerCase();
  if (STOP.has(lower)) return 0;
  return LIGHT.has(lower) || LIGHT.has(lower.replace(/(?:s|ed|d|ing)$/, '')) ? LIGHT_WEIGHT : 1;
}

export function wordsIn(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
    start: index,
    end: index + written.length,
    text: written,
    stem: stemOf(written),
    weight: weightOf(written),
  }));
}

/** The words that say something. */
export function contentWords(text: string): Word[] {
  return wordsIn(text).filter((word) => word.weight > 0);
}

export function synonymsOf(stem: string): readonly string[] {
  return SYNONYMS.get(stem) ?? NONE;
}

/** Whether a word is common in talk and rare in the name of a figure, as "drag", "handed" and "roughly" are. */
export function isEveryday({ text }: Word): boolean {
  const lower = text.toLowerCase();
  const root = lower.replace(INFLECTION, '');
  return [lower, root, `${root}e`, root.replace(/(.)\1$/, '$1')].some((each) => EVERYDAY.has(each));
}

export function stemsOf(words: string): Set<string> {
  return new Set(contentWords(words).map((word) => word.stem));
}
