import type { Period } from '../../period/period';
import { CHANGES, hasCue, hasSubject } from '../../query/grammar/tokens';
import { namesSubject, stemsOf, tellingTokens } from './naming';
import { written, type Parts } from './parts';
import { baseOf, isSame, operandsOf, type Quantity } from './quantity';

export interface Conversation {
  /** Newest first. */
  quantities: Quantity[];
  read: (text: string) => Parts;
}

/** Not "it" or "their", which beside a name mean the company. */
const DEMONSTRATIVE = /\b(?:that|this|those|these)\b(?! (?:same |fiscal )?(?:year|quarter|period|company|filing))/i;
const AFTER_THAT = /\b(?:that|this) $/i;
const STARTING_POINT = /\b(?:original|initial|start(?:ing)?|base)\b/i;
const NAMES_A_RATIO = /\b(?:ratio|quotient|percent(?:age)?|portion|proportion)\b/i;
const NAMES_A_SUM = /\bsum\b|\b(?:that|this) total\b/i;
/** "The total" is a row of the filing, and "total revenue" more than one segment's. */
const THE_TOTAL = /(?<!(?:that|this|\d) )\btotal\b/i;

function isRenaming(phrase: Parts): boolean {
  const [word, ...others] = tellingTokens(phrase);
  return !!word && others.length === 0 && AFTER_THAT.test(phrase.text.slice(0, word.start));
}

/** Whether a phrase says nothing that a quantity's own name does not. "Revenue" is no name for the cost of revenue. */
export function couldName(phrase: Parts, quantity: Quantity, { read }: Conversation): boolean {
  const own = tellingTokens(read(quantity.words));
  const stems = stemsOf(own);
  const isPointed = DEMONSTRATIVE.test(phrase.text);
  return tellingTokens(phrase).every(
    (token) =>
      (token.term && own.some(({ term }) => term === token.term)) ||
      ((!token.term || isPointed) && stemsOf([token]).every((stem) => stems.includes(stem))),
  );
}

function haveSameSubject(left: Quantity, right: Quantity, conversation: Conversation): boolean {
  const names = (one: Quantity, other: Quantity): boolean =>
    couldName(conversation.read(one.subject), other, conversation);
  const [row, otherRow] = [left, right].map(
    ({ operand }) => operand?.kind === 'figure' && operand.figure.column !== undefined && operand.figure.factId,
  );
  return (!!row && row === otherRow) || (left.kind === right.kind && names(left, right) && names(right, left));
}

export function isFor(periods: Period[], quantity: { periods: Period[] }): boolean {
  const fits = (named: Period, own?: Period): boolean =>
    named.fiscalYear === own?.fiscalYear &&
    (named.quarter === undefined || (named.quarter === own.quarter && named.months === own.months));
  return periods.length === quantity.periods.length && periods.every((named, at) => fits(named, quantity.periods[at]));
}

function kindNamedBy({ text, tokens }: Parts): Quantity['kind'] {
  if (hasCue(tokens, 'percentChange') || NAMES_A_RATIO.test(text)) return 'ratio';
  if (hasCue(tokens, ...CHANGES)) return 'change';
  return NAMES_A_SUM.test(text) ? 'sum' : undefined;
}

/** Whether a phrase means nothing without what was said before: "that", "the change", "the 2007 value", or none at all. */
export function pointsBack(phrase: Parts): boolean {
  if (DEMONSTRATIVE.test(phrase.text)) return true;
  return !namesSubject(phrase) && !phrase.tokens.some(({ number }) => number) && !THE_TOTAL.test(phrase.text);
}

/** "That", "it" or nothing: it is whatever the other side of the calculation is not. */
export function isBare(phrase: Parts): boolean {
  const says = phrase.periods.length > 0 || kindNamedBy(phrase) !== undefined || STARTING_POINT.test(phrase.text);
  return pointsBack(phrase) && !says && !namesSubject(phrase);
}

/** A side that is only a number: "that times 4". */
export function typedNumber(phrase: Parts): Quantity | undefined {
  const [token, ...others] = phrase.tokens.filter((each) => hasSubject([each]));
  if (!token?.number || others.length > 0 || phrase.periods.length > 0) return undefined;
  const words = written(phrase, [token]);
  return { operand: token.number, words, subject: words, periods: [], method: [] };
}

/** The latest answer, or operand of one, that a phrase names. `other` is the calculation's other side, if it is known. */
export function recall(phrase: Parts, other: Quantity | undefined, conversation: Conversation): Quantity | undefined {
  const answers = conversation.quantities.filter((each) => !other || !isSame(each, other));
  if (isBare(phrase)) return answers[0];
  const { text, periods } = phrase;
  const base = other && baseOf(other);
  const kind = kindNamedBy(phrase);
  const meansBase = STARTING_POINT.test(text) || (periods.length === 0 && !kind && pointsBack(phrase));
  if (base && meansBase && couldName(phrase, base, conversation)) return base;

  const isNamed = (quantity: Quantity): boolean => {
    if (!couldName(phrase, quantity, conversation) || (periods.length > 0 && !isFor(periods, quantity))) return false;
    // The filing may print a change or a total itself.
    if (kind) return quantity.kind === kind || kindNamedBy(conversation.read(`that ${quantity.words}`)) === kind;
    if (quantity.kind === 'change') return false;
    // Without a "that", "revenue" is not the Marine revenue of a moment ago.
    const isNamedInFull = couldName(conversation.read(quantity.subject), { ...quantity, words: text }, conversation);
    return pointsBack(phrase) || (isNamedInFull && periods.length > 0 && !THE_TOTAL.test(text));
  };
  const operands = conversation.quantities.flatMap(operandsOf);
  const ownOperands = other ? operandsOf(other) : [];
  const named = [...ownOperands, ...answers, ...operands].find(
    (each) => isNamed(each) && (!other || !isSame(each, other)),
  );
  // "That stock in 2015" calls the base by a word of the analyst's own.
  return named ?? (base && isFor(periods, base) && isRenaming(phrase) ? base : undefined);
}

/** Whether some quantities are one thing in different periods. */
export function isOverTime(quantities: Quantity[], conversation: Conversation): boolean {
  const [first] = quantities;
  return quantities.every(
    (each, at) =>
      each.periods.length === 1 &&
      haveSameSubject(first!, each, conversation) &&
      !quantities.slice(0, at).some((earlier) => isFor(each.periods, earlier) && isFor(earlier.periods, each)),
  );
}
