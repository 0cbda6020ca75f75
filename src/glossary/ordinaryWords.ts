import { keyOf } from '../text/nameWords';
import type { Span } from '../text/span';
import { BUILT_IN_SOURCE } from './builtIn';
import { hasCapitalsOf, type Accept, type Name } from './names';
import vocabulary from './ordinaryWords.json';

/** Names that no reader needs explained, or that a filing mostly uses in another sense, as it does "CFO". */
const ORDINARY = new Set([...vocabulary.ordinary, ...vocabulary.ambiguous].map(keyOf));
/** Words that an abbreviation can be mistaken for, as "ARM" for "arm". */
const LOOKALIKES = new Set(vocabulary.lookalikes.map(keyOf));

/** A dictionary has a meaning for most pairs of letters, and a filing has states, countries and "N/A". */
const TWO_LETTERS = /^\w ?\w$/;
const CAPITALS_BEFORE = /\p{Lu}{2} $/u;
const CAPITALS_AFTER = /^ \p{Lu}{2}/u;

export function isOrdinaryWord(key: string): boolean {
  return ORDINARY.has(key);
}

/** In a filing an abbreviation has its capitals, and a lone ordinary word is not worth a hover. */
export const meantInProse: Accept = (name, text, span) => {
  if (isOrdinaryWord(name.key) && !isTeamHeadword(name)) return false;
  if (name.term.dictionary && TWO_LETTERS.test(name.key)) return false;
  return name.abbreviation ? isWrittenAsOne(name, text, span) : !name.term.everyday;
};

/** A question is short and typed in haste: "sales" is a line item there, and "roe" is return on equity. */
export const meantInQuestion: Accept = (name, text, span) => {
  if (!name.abbreviation) return !name.term.everyday;
  return !mayBeWord(name) || isWrittenAsOne(name, text, span);
};

/** A team that defines "margin" has its own meaning for it, and wants to see that. */
function isTeamHeadword({ text, term }: Name): boolean {
  return text === term.term && !term.dictionary && term.source !== BUILT_IN_SOURCE;
}

function isWrittenAsOne(abbreviation: Name, text: string, span: Span): boolean {
  if (!hasCapitalsOf(abbreviation, text.slice(span.start, span.end))) return false;
  return !(mayBeWord(abbreviation) && amidCapitals(text, span));
}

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
