import type { Span } from './span';

export interface Word extends Span {
  /** Lower case and singular, so that the spellings of one word share it. */
  key: string;
}

/** A prefix stays with its word, so that "non-controlling" and "noncontrolling" are one word. */
const WORD = /(?:(?:non|pre)[-‐‑ ]|(?:post|re|un|sub|co|inter|multi)[-‐‑])?[\p{L}\p{N}]+(?:['’]s\b)?|&/giu;
const POSSESSIVE_OR_JOINT = /['’]s$|[-‐‑ ]/gu;
const PLURAL_ENDINGS: [RegExp, string][] = [
  [/(?<=..)ies$/, 'y'],
  [/(?<=ss|x|ch|sh|[^aeo]us)es$/, ''],
  [/(?<=.[^s])s$/, ''],
];
const SINGULAR_IN_S = /(?<=..[^aeo])us$|sis$/;

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
    start: index,
    end: index + written.length,
    key: written === '&' ? 'and' : singular(written.toLowerCase().replace(POSSESSIVE_OR_JOINT, '')),
  }));
}

/** The same for every spelling of a name: "Long-Term Liabilities" and "long term liability". */
export function keyOf(name: string): string {
  return wordsOf(name)
    .map((word) => word.key)
    .join(' ');
}

function singular(word: string): string {
  if (!word.endsWith('s') || SINGULAR_IN_S.test(word)) return word;
  const ending = PLURAL_ENDINGS.find(([plural]) => plural.test(word));
  return ending ? word.replace(...ending) : word;
}

const TWO_CAPITALS = /\p{Lu}.*\p{Lu}/u;
const SPELLED_OUT = /\s|\p{Ll}{3}/u;

/** "EPS", "PP&E" and "CoCo", but not "Form 10-K" or "Sarbanes-Oxley". */
export function isAbbreviation(name: string): boolean {
  return TWO_CAPITALS.test(name) && !SPELLED_OUT.test(name);
}
