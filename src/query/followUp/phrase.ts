import type { Filing } from '../../filing/filing';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import placeholders from '../../text/placeholders.json';
import { stemsOf } from '../../text/words';
import { tokenize } from '../grammar/tokenize';
import { CHANGES, hasCue, hasSubject, mentionsIn, type Token } from '../grammar/tokens';

/** What a follow-up's words are read against. */
export interface Context {
  filing: Filing;
  glossary: Glossary;
}

/** A follow-up, or one side of its calculation. */
export interface Phrase {
  text: string;
  /** Without its periods. */
  tokens: Token[];
  periods: Period[];
}

/** What a follow-up may call an earlier answer by: "that change", "the sum". */
export type Kind = 'change' | 'sum' | 'ratio';

/** Words that stand in for a name: "the original value". */
const PLACEHOLDERS = stemsOf(placeholders.join(' '));
/** Not "it" or "their", which beside a name mean the company. */
export const DEMONSTRATIVE =
  /\b(?:that|this|those|these)\b(?! (?:same |fiscal )?(?:year|quarter|period|company|filing)|(?<=\w \w+) (?:is|was|are|were|will|has|have) )/i;
export const STARTING_POINT = /\b(?:original|initial|start(?:ing)?|base|beginning|opening)\b/i;
/** "The total" is a row of the filing, and "total revenue" more than one segment's. */
export const THE_TOTAL = /(?<!(?:that|this|\d) )\btotal\b(?! sum)|\bthe (?:whole )?company$/i;
const NAMES_A_RATIO = /\b(?:ratio|quotient|division|percent(?:age)?|portion|proportion)s?\b/i;
const NAMES_A_SUM = /\bsum\b|\b(?:that|this) (?:total|combined)\b/i;

export function phraseOf(text: string, { filing, glossary }: Context): Phrase {
  const all = tokenize(text, filing, termsOf(glossary));
  return {
    text,
    tokens: all.filter((token) => !token.period),
    periods: inOrder(mentionsIn(all).flatMap(({ periods }) => periods)),
  };
}

export function stemsIn(tokens: Token[]): string[] {
  return tokens.flatMap(({ words }) => words.filter(({ weight }) => weight > 0).map(({ stem }) => stem));
}

/** The tokens that say what a phrase is about. Here even a light word counts, as "rate" does in "the high rate". */
export function tellingTokens({ tokens }: Pick<Phrase, 'tokens'>): Token[] {
  return tokens.filter(
    (token) => token.term ?? (!token.cue && !token.number && stemsIn([token]).some((stem) => !PLACEHOLDERS.has(stem))),
  );
}

export function namesSubject(phrase: Phrase): boolean {
  return tellingTokens(phrase).length > 0;
}

/** Whether every word that says what a phrase is about is among some words said before. */
export function namesOnly(phrase: Phrase, words: string): boolean {
  const known = stemsOf(words);
  return stemsIn(tellingTokens(phrase)).every((stem) => known.has(stem));
}

export function kindNamedBy({ text, tokens }: Phrase): Kind | undefined {
  if (hasCue(tokens, 'percentChange') || NAMES_A_RATIO.test(text)) return 'ratio';
  if (hasCue(tokens, ...CHANGES)) return 'change';
  return NAMES_A_SUM.test(text) ? 'sum' : undefined;
}

/** Whether a phrase means nothing without what was said before: "that", "the change", "the 2007 value", or none at all. */
export function pointsBack(phrase: Phrase): boolean {
  if (DEMONSTRATIVE.test(phrase.text)) return true;
  return !namesSubject(phrase) && !phrase.tokens.some(({ number }) => number) && !THE_TOTAL.test(phrase.text);
}

/** "That", "it" or nothing: it is whatever the other side of the calculation is not. */
export function isBare(phrase: Phrase): boolean {
  const says = phrase.periods.length > 0 || kindNamedBy(phrase) !== undefined || STARTING_POINT.test(phrase.text);
  return pointsBack(phrase) && !says && !namesSubject(phrase);
}

/** The number of a side that is nothing else: "that times 4". */
export function numberIn(phrase: Phrase): Token['number'] {
  const [token, ...others] = phrase.tokens.filter((each) => hasSubject([each]));
  return others.length === 0 && phrase.periods.length === 0 ? token?.number : undefined;
}
