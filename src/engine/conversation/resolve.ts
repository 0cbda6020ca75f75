import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import { readCalculation, unnamedOperator, type Calculation, type Operator } from './calculation';
import { combinationOf, type Combination } from './combination';
import { withoutTies } from './followUp';
import { namesSubject } from './naming';
import { written, type Parts } from './parts';
import { baseOf, latestFirst, operandsOf, valueOf, type Quantity } from './quantity';
import { isBare, isFor, pointsBack, recall, typedNumber, type Conversation } from './recall';
import { withPeriods } from './recollect';
import { resolveUnnamed } from './unnamed';

const YEAR_BEFORE = /\b(?:(?:prior|previous|preceding|last)[ -]year|year (?:before|earlier|ago))\b/i;
const PRONOUN = /\b(?:that|this|it)\b/i;

/** Answers a question that stands alone, for a side that the conversation has not mentioned. */
type Find = (question: string) => Promise<Quantity>;

/** The period for a side that names none: that of the other side, or the end of its change. */
function periodsBeside(other: Quantity): Period[] {
  return other.kind === 'change' || other.periods.length === 1 ? other.periods.slice(-1) : [];
}

/** "The year before" is before the other side, wherever the conversation has got to. */
function datedBy(other: Quantity, phrase: Parts): Parts {
  if (phrase.periods.length !== 1 || !YEAR_BEFORE.test(phrase.text)) return phrase;
  return { ...phrase, periods: other.periods.slice(-1).map((period) => yearsBefore(period, 1)) };
}

async function sideFor(
  phrase: Parts,
  other: Quantity,
  conversation: Conversation,
  find: Find,
): Promise<Quantity | undefined> {
  const known = typedNumber(phrase) ?? recall(phrase, other, conversation);
  if (known) return known;
  if (!namesSubject(phrase) && (phrase.periods.length === 0 || !pointsBack(phrase))) return undefined;
  const words = namesSubject(phrase) ? written(phrase) : other.subject;
  const question = `${withPeriods(words, phrase.periods.length > 0 ? phrase.periods : periodsBeside(other))}?`;
  return find([question, ...(namesSubject(phrase) ? [] : other.method)].join(' '));
}

/** "That over the 2007 value?" One side at least must point back, or the question stands alone. */
async function withSides(
  { operator, sides }: Calculation,
  conversation: Conversation,
  find: Find,
): Promise<Combination | undefined> {
  const phrases = sides.map(conversation.read) as [Parts, Parts];
  for (const at of [0, 1]) {
    const [phrase, opposite] = [phrases[at]!, phrases[1 - at]!];
    if (!pointsBack(phrase)) continue;
    // "That" is not the answer that the other side names, even when that one came last.
    const isNamed = isBare(phrase) && !isBare(opposite) && !YEAR_BEFORE.test(opposite.text);
    const named = isNamed ? recall(opposite, undefined, conversation) : undefined;
    const meant = recall(phrase, named, conversation);
    // After one share, "and as a percent of net income?" is about its part.
    const isOtherWhole = operator === 'share' && at === 0 && isBare(phrase) && meant?.kind === 'ratio';
    const pointed = isOtherWhole ? operandsOf(meant)[0] : meant;
    if (!pointed?.operand) continue;
    // In "and as a percent of revenue in 2023?", the year is that of both sides.
    const namesYear = isNamed && !named && namesSubject(opposite) && opposite.periods.length > 0;
    if (namesYear && !pointed.kind && pointed.periods.length > 0 && !isFor(opposite.periods, pointed)) return undefined;
    const other = await sideFor(datedBy(pointed, opposite), pointed, conversation, find);
    return other && combinationOf(operator, at === 0 ? [pointed, other] : [other, pointed], conversation);
  }
  return undefined;
}

/** The arithmetic over earlier answers that a follow-up asks for, if it asks for any. */
export async function resolveCalculation(
  text: string,
  conversation: Conversation,
  find: Find,
): Promise<Combination | undefined> {
  const typed = withoutTies(text);
  const phrase = conversation.read(typed);
  const calculation = readCalculation(phrase);
  const spelledOut = calculation && (await withSides(calculation, conversation, find));
  if (spelledOut) {
    const [part, whole] = spelledOut.quantities as [Quantity, Quantity];
    const base = baseOf(part);
    const isOfBase = ['share', 'divide'].includes(spelledOut.operator) && base && valueOf(base) === valueOf(whole);
    return (isOfBase && combinationOf('percentChange', latestFirst(operandsOf(part)), conversation)) || spelledOut;
  }
  // "The difference between 2023 and 2024" has two sides in form only.
  const isBetweenPeriods = phrase.periods.length > 1 && !namesSubject(phrase);
  const operator = !calculation || isBetweenPeriods ? unnamedOperator(typed, phrase.tokens) : undefined;
  return operator && resolveUnnamed(text, phrase, operator, conversation);
}

/** The operator of a follow-up that does arithmetic on a bare "that", and so can have no answer of its own. */
export function operatorOnThat(text: string, read: Conversation['read']): Operator | undefined {
  const calculation = readCalculation(read(withoutTies(text)));
  return calculation?.sides.some((side) => PRONOUN.test(side) && isBare(read(side))) ? calculation.operator : undefined;
}
