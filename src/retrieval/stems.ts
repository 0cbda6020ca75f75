import { stemmer } from 'stemmer';
import vocabulary from './cues.json';

const WORD = /\p{L}+|\d+(?:[.,]\d+)*|%/gu;
const YEAR = /\b(?:19|20)\d\d\b/g;
const ASIDE = /\([^)]*\)|^total\b/gi;
const IGNORED = new Set(vocabulary.ignored.split(' '));
const CACHED_STEMS = 100_000;
const stems = new Map<string, string>();

/** The words that carry meaning, in order, with their endings removed. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !IGNORED.has(word)).map(stemOf);
}

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= CACHED_STEMS) stems.clear();
    stem = stemmer(word.replaceAll(',', ''));
    stems.set(word, stem);
  }
  return stem;
}

/** The same for "Net cash provided/(used) by operations" and "Total net cash provided by operations". */
export function labelKey(label: string): string {
  return stemsOf(label.replace(ASIDE, ' ')).join(' ');
}

export function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/** Distinct and ascending. */
export function yearsIn(text: string): number[] {
  return [...new Set(text.match(YEAR))].map(Number).sort((a, b) => a - b);
}

const CUES = vocabulary.cues.map(stemsOf);

/** For each group of words that hints at a kind of question or row, 1 if one of them is present. */
export function cuesIn(words: ReadonlySet<string>): number[] {
  return CUES.map((group) => Number(group.some((stem) => words.has(stem))));
}
