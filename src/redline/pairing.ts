import type { Paragraph } from './paragraphs';
import { lastingWords, wordingOf } from './wording';

/** A paragraph while its counterpart is being sought. */
export interface Candidate {
  paragraph: Paragraph;
  wording: string;
  /** Without dates and amounts. */
  words: string[];
  /** The same for a chapter in both filings, whatever its number. */
  chapter: string;
  previous?: Candidate;
  next?: Candidate;
  pair?: Pair;
}

/** Counterparts. A side has several paragraphs in a row where the two filings break their text differently. */
export interface Pair {
  before: Candidate[];
  after: Candidate[];
}

/** With fewer words, as in "Total" or "None.", a paragraph that recurs in another chapter does so by chance. */
const TELLING_WORDS = 8;

export function candidatesOf(paragraphs: Paragraph[]): Candidate[] {
  const chapters = new Map(paragraphs.map(({ chapter }) => [chapter, '']));
  for (const title of chapters.keys()) chapters.set(title, lastingWords(title).join('') || title);
  const candidates = paragraphs.map((paragraph): Candidate => ({
    paragraph,
    wording: wordingOf(paragraph.text),
    words: lastingWords(paragraph.text),
    chapter: chapters.get(paragraph.chapter)!,
  }));
  for (const [index, candidate] of candidates.entries()) {
    candidate.previous = candidates[index - 1];
    candidate.next = candidates[index + 1];
  }
  return candidates;
}

export function isTelling({ words }: Candidate): boolean {
  return words.length >= TELLING_WORDS;
}

export function pairUp(pair: Pair): void {
  for (const candidate of [...pair.before, ...pair.after]) candidate.pair = pair;
}

/** The candidates that have no counterpart yet, under each of their keys. */
export function unpairedBy(candidates: Candidate[], keysOf: (each: Candidate) => string[]): Map<string, Candidate[]> {
  const index = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    for (const key of candidate.pair ? [] : keysOf(candidate)) {
      const listed = index.get(key);
      if (listed) listed.push(candidate);
      else index.set(key, [candidate]);
    }
  }
  return index;
}
