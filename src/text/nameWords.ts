import { singular } from './endings';
import type { Span } from './span';
import { tokeniser } from './tokenise';

export interface Word extends Span {
  /** Lower case and singular, so that the spellings of one word share it. */
  key: string;
}

/** A prefix stays with its word, so that "non-controlling" and "noncontrolling" are one word. */
const split = tokeniser({
  wholes: ['&'],
  prefix: '(?:non|pre)[-‐‑ ]|(?:post|re|un|sub|co|inter|multi)[-‐‑]',
  suffix: String.raw`['’]s\b`,
});
const POSSESSIVE_OR_JOINT = /['’]s$|[-‐‑ ]/gu;

/** The words of a name, which must match exactly, apart from case, number and hyphens. */
export function wordsOf(name: string): Word[] {
  return split(name).map(({ start, end, text }) => ({
    start,
    end,
    key: text === '&' ? 'and' : singular(text.toLowerCase().replace(POSSESSIVE_OR_JOINT, '')),
  }));
}

/** The same for every spelling of a name: "Long-Term Liabilities" and "long term liability". */
export function keyOf(name: string): string {
  return wordsOf(name)
    .map((word) => word.key)
    .join(' ');
}

const TWO_CAPITALS = /\p{Lu}.*\p{Lu}/u;
const SPELLED_OUT = /\s|\p{Ll}{3}/u;

/** "EPS", "PP&E" and "CoCo", but not "Form 10-K" or "Sarbanes-Oxley". */
export function isAbbreviation(name: string): boolean {
  return TWO_CAPITALS.test(name) && !SPELLED_OUT.test(name);
}
