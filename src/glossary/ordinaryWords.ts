import type { Span } from '../filing/filing';
import { hasCapitalsOf, type Accept, type Name } from './names';
import vocabulary from './ordinaryWords.json';
import { keyOf } from './words';

/** Words that name a term, but that a filing mostly uses in another sense or that no reader needs explained. */
const ORDINARY = new Set(vocabulary.ordinary.map(keyOf));
/** Words that an abbreviation can be mistaken for, as "ARM" for "arm". */
const LOOKALIKES = new Set(vocabulary.lookalikes.map(keyOf));

const CAPITALS_BEFORE = /\p{Lu}{2} $/u;
const CAPITALS_AFTER = /^ \p{Lu}{2}/u;

/** In a filing an abbreviation has its capitals, and a lone ordinary word is not worth a hover. */
export const meantInProse: Accept = (name, text, span) => {
  if (!name.abbreviation) return !name.term.everyday && !ORDINARY.has(name.key);
  return hasCapitalsOf(name, text.slice(span.start, span.end)) && !(mayBeWord(name) && amidCapitals(text, span));
};

/** A question is short and typed in haste: "sales" is a line item there, and "roe" is return on equity. */
export const meantInQuestion: Accept = (name, text, span) => {
  if (!name.abbreviation) return !name.term.everyday;
  return !mayBeWord(name) || meantInProse(name, text, span);
};

/** A dictionary has too many abbreviations to list those that are also words. */
function mayBeWord(name: Name): boolean {
  return name.term.dictionary === true || LOOKALIKES.has(name.key);
}

/** In a heading set in capitals, every word looks like an abbreviation. */
function amidCapitals(text: string, { start, end }: Span): boolean {
  return (
    CAPITALS_BEFORE.test(text.slice(Math.max(0, start - 3), start)) || CAPITALS_AFTER.test(text.slice(end, end + 3))
  );
}
