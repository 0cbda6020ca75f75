import { latestPeriod } from '../../filing/reportedPeriod';
import type { Period } from '../../period/period';
import { topicOf } from '../../query/describe';
import {
  DEMONSTRATIVE,
  isBare,
  kindNamedBy,
  pointsBack,
  STARTING_POINT,
  stemsIn,
  tellingTokens,
  THE_TOTAL,
  type Context,
  type Phrase,
} from '../../query/followUp/phrase';
import { hasCue } from '../../query/grammar/tokens';
import { itemsIn } from '../../query/rewrite';
import { stemsOf } from '../../text/words';
import { baseOf, operandsOf } from './operands';
import { isSame, onlyFigure, subjectWords, type Quantity } from './quantity';

export interface Conversation extends Context {
  /** Newest first. */
  quantities: Quantity[];
  read: (text: string) => Phrase;
}

/** With a "that" before it, a name need not be repeated word for word. */
const ENOUGH_OF_A_NAME = 0.5;

/** Whether a phrase says nothing that a quantity's own names do not. "Revenue" is no name for the cost of revenue. */
export function couldName(phrase: Phrase, quantity: Quantity): boolean {
  const figure = onlyFigure(quantity);
  const terms = itemsIn(quantity.select).map(({ term }) => term);
  const stems = stemsOf([topicOf(quantity.select), quantity.asked, figure?.label, figure?.header].join(' '));
  const isPointed = DEMONSTRATIVE.test(phrase.text);
  const tokens = tellingTokens(phrase);
  const known = tokens.filter(
    (token) =>
      (token.term && terms.includes(token.term)) ||
      ((!token.term || isPointed || !terms.some(Boolean)) && stemsIn([token]).every((stem) => stems.has(stem))),
  );
  return known.length >= tokens.length * (isPointed ? ENOUGH_OF_A_NAME : 1);
}

/** Whether a phrase also says all that the quantity's name does: "revenue" is not the Marine revenue of a moment ago. */
export function namesInFull(phrase: Phrase, quantity: Quantity, { read }: Conversation): boolean {
  const said = stemsIn(phrase.tokens);
  const isSaid = tellingTokens(read(subjectWords(quantity))).every(
    (token) =>
      (token.term && phrase.tokens.some(({ term }) => term === token.term)) ||
      token.words.every(({ stem, weight }) => weight < 0.5 || said.includes(stem)),
  );
  return isSaid && couldName(phrase, quantity);
}

function haveSameSubject(left: Quantity, right: Quantity, conversation: Conversation): boolean {
  const [one, other] = [left, right].map(onlyFigure);
  if (one?.column !== undefined && one.factId === other?.factId) return true;
  return left.kind === right.kind && namesInFull(conversation.read(subjectWords(left)), right, conversation);
}

export function isFor(periods: Period[], quantity: { periods: Period[] }): boolean {
  const fits = (named: Period, own?: Period): boolean =>
    named.fiscalYear === own?.fiscalYear &&
    (named.quarter === undefined || (named.quarter === own.quarter && named.months === own.months));
  return periods.length === quantity.periods.length && periods.every((named, at) => fits(named, quantity.periods[at]));
}

/** The filing may print a change or a total itself, which its question then called so. */
function isOfKind(quantity: Quantity, kind: Quantity['kind'], { read }: Conversation): boolean {
  if (quantity.kind ?? !quantity.asked) return quantity.kind === kind;
  const asked = read(quantity.asked);
  return kind === 'sum' ? hasCue(asked.tokens, 'sum') || /\btotal\b/i.test(asked.text) : kindNamedBy(asked) === kind;
}

/** The latest answer, or operand of one, that a phrase names. `other` is the calculation's other side, if it is known. */
export function recall(phrase: Phrase, other: Quantity | undefined, conversation: Conversation): Quantity | undefined {
  const answers = conversation.quantities.filter((each) => !other || !isSame(each, other));
  if (isBare(phrase)) return answers[0];
  const { text, periods } = phrase;
  const base = other && baseOf(other);
  const kind = kindNamedBy(phrase);
  const meansBase = STARTING_POINT.test(text) || (periods.length === 0 && !kind && pointsBack(phrase));
  if (base && meansBase && couldName(phrase, base)) return base;

  const latest = latestPeriod(conversation.filing)?.fiscalYear ?? Infinity;
  const isToCome = (each: Quantity): boolean => each.periods.some(({ fiscalYear }) => fiscalYear > latest);
  const isNamed = (quantity: Quantity): boolean => {
    if (!couldName(phrase, quantity) || (periods.length > 0 && !isFor(periods, quantity))) return false;
    if (kind) return isOfKind(quantity, kind, conversation);
    if (quantity.kind === 'change') return false;
    if (pointsBack(phrase)) return true;
    const isTotal =
      !THE_TOTAL.test(text) || isOfKind(quantity, 'sum', conversation) || quantity.answer === other?.answer;
    const isThen =
      periods.length > 0 ||
      !other ||
      quantity.periods.length === 0 ||
      isToCome(other) ||
      isFor(other.periods.slice(-1), quantity);
    return isTotal && isThen && namesInFull(phrase, quantity, conversation);
  };
  const operands = conversation.quantities.flatMap(operandsOf);
  const ownOperands = other ? operandsOf(other) : [];
  const worked = answers.filter((each) => kind && each.kind === kind);
  const named = [...worked, ...ownOperands, ...answers, ...operands].find(
    (each) => isNamed(each) && (!other || !isSame(each, other)),
  );
  // "That stock in 2015" calls the base by a word of the analyst's own.
  const isRenamed = base && isFor(periods, base) && DEMONSTRATIVE.test(text) && !phrase.tokens.some(({ term }) => term);
  return named ?? (isRenamed ? base : undefined);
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
