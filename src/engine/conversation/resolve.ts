import { termsOf } from '../../financials/terms';
import { lookup } from '../../program/joining';
import { dated, type Expression } from '../../query/expression';
import { unnamedOperator, type Calculation, type Operator } from '../../query/followUp/calculation';
import { subjectOf } from '../../query/followUp/edits';
import { withSubject } from '../../query/followUp/newSubject';
import { sideOf } from '../../query/followUp/operation';
import {
  DEMONSTRATIVE,
  isBare,
  namesSubject,
  numberIn,
  pointsBack,
  tellingTokens,
  type Phrase,
} from '../../query/followUp/phrase';
import type { Said } from '../../query/followUp/said';
import { periodsMeant } from '../../query/followUp/when';
import { combinationOf, GUESSED, type Combination } from './combination';
import { baseOf, operandsOf } from './operands';
import { resolvePair } from './pairs';
import { isSame, latestFirst, type Quantity } from './quantity';
import { couldName, isFor, recall, type Conversation } from './recall';
import { resolveUnnamed } from './unnamed';

/** Answers for a side that the conversation has not mentioned. */
export type Find = (select: Expression) => Promise<Quantity>;

/** A phrase that is known to mean an earlier answer, and so need not name it word for word. */
function pointedAt(phrase: Phrase): Phrase {
  return { ...phrase, text: `that ${phrase.text}` };
}

async function sideFor(
  said: Phrase,
  other: Quantity,
  operator: Operator,
  conversation: Conversation,
  find: Find,
): Promise<Quantity | undefined> {
  const operand = numberIn(said);
  if (operand)
    return { select: { kind: 'number', operand }, periods: [], steps: lookup(operand), value: operand.value };
  const phrase = { ...said, periods: periodsMeant(said, other.periods.at(-1), conversation.filing) };
  const known = recall(phrase, other, conversation);
  if (known) return known;
  const select = (namesSubject(said) || pointsBack(said)) && sideOf(said, other.select, operator, conversation);
  return select ? find(select) : undefined;
}

/** "That over the 2007 value?" One side at least must point back, or the question stands alone. */
async function withSides(
  { operator, sides }: Calculation,
  conversation: Conversation,
  find: Find,
): Promise<Combination | undefined> {
  for (const at of [0, 1]) {
    const [phrase, opposite] = [sides[at]!, sides[1 - at]!];
    if (!pointsBack(phrase)) continue;
    // "That" is not the answer that the other side names, even when that one came last.
    const isNamed = isBare(phrase) && !isBare(opposite) && (opposite.periods.length === 0 || /\d/.test(opposite.text));
    const named = isNamed && !numberIn(opposite) ? recall(opposite, undefined, conversation) : undefined;
    const meant = recall(phrase, named, conversation) ?? (named && recall(phrase, undefined, conversation));
    // After one share, "and as a percent of net income?" is about its part.
    const isOtherWhole = operator === 'share' && at === 0 && isBare(phrase) && meant?.kind === 'ratio';
    const pointed = isOtherWhole ? operandsOf(meant)[0] : meant;
    if (!pointed?.steps) continue;
    // In "Aviation's sales in 2024 over 2023", the bare year is Aviation's, whatever was last asked of that year.
    const isOwnYear = phrase.periods.length > 0 && !DEMONSTRATIVE.test(phrase.text) && !pointsBack(opposite);
    if (isOwnYear && !couldName(opposite, pointed)) continue;
    // In "and as a percent of revenue in 2023?", the year is that of both sides.
    const namesYear = isNamed && !named && namesSubject(opposite) && opposite.periods.length > 0;
    if (namesYear && !pointed.kind && pointed.periods.length > 0 && !isFor(opposite.periods, pointed)) return undefined;
    const other = await sideFor(opposite, pointed, operator, conversation, find);
    const found = other && combinationOf(operator, at === 0 ? [pointed, other] : [other, pointed], conversation);
    if (!found || operator !== 'share' || !sides.every(isBare)) return found;
    // "That as a percent of this" says nothing of which is which, and a part is the smaller.
    return { ...found, quantities: found.quantities.toSorted((a, b) => a.value! - b.value!), certainty: GUESSED };
  }
  return undefined;
}

/** "Including 2022, what is the total?" adds one more period, or one more row, to the sum so far. */
async function withOneMore(
  { sides: [total, more] }: Calculation,
  conversation: Conversation,
  find: Find,
): Promise<Combination | undefined> {
  const { quantities, filing, glossary } = conversation;
  const sum =
    quantities.slice(0, 2).find(({ kind }) => kind === 'sum') ?? (pointsBack(total) ? quantities[0] : undefined);
  if (!sum?.steps || !(couldName(pointedAt(total), sum) || (!namesSubject(more) && more.periods.length > 0)))
    return undefined;
  const parts = sum.kind === 'sum' ? operandsOf(sum) : [sum];
  const last = parts.at(-1)!;
  const [period] = periodsMeant(more, last.periods.at(-1), filing);
  const isSameSubject = couldName(more, sum);
  const isNew = (each: Quantity): boolean => each !== sum && !parts.some((part) => isSame(part, each));
  const known = quantities.find(
    (each) => isNew(each) && !each.kind && couldName(more, each) && (!period || isFor([period], each)),
  );
  if (!known && isSameSubject && !period) return undefined;
  const subject = isSameSubject
    ? subjectOf(last.select)
    : withSubject(subjectOf(last.select), more.tokens, termsOf(glossary));
  return combinationOf(
    'sum',
    [sum, known ?? (await find(dated(subject, period ?? last.periods.at(-1))))],
    conversation,
  );
}

/** The arithmetic over earlier answers that a follow-up asks for, if it asks for any. */
export async function resolveCalculation(
  said: Said,
  conversation: Conversation,
  find: Find,
): Promise<Combination | undefined> {
  const { calculation } = said;
  // These depend on what the earlier answer is, and not only on its value.
  if (calculation?.operator === 'exclude' || (calculation?.operator === 'per' && /\bper share\b/i.test(said.text)))
    return undefined;
  const pair = resolvePair(said, conversation);
  if (pair) return pair;
  const resolve = calculation?.operator === 'include' ? withOneMore : withSides;
  const spelledOut = calculation && (await resolve(calculation, conversation, find));
  if (spelledOut) {
    const [part, whole] = spelledOut.quantities as [Quantity, Quantity];
    const isOfBase =
      ['share', 'divide'].includes(spelledOut.operator) && baseOf(part)?.value === whole.value && whole.value! > 0;
    return (isOfBase && combinationOf('percentChange', latestFirst(operandsOf(part)), conversation)) || spelledOut;
  }
  // "The difference between 2023 and 2024" has two sides in form only.
  // So has "the total of research and development for the two years".
  const countsPeriods = said.count !== undefined && said.samePeriod;
  const hasNoSides =
    !calculation ||
    calculation.operator === 'include' ||
    (said.periods.length > 1 && !namesSubject(said)) ||
    countsPeriods;
  const addsUp = countsPeriods && /^how much\b/i.test(said.text);
  const operator = hasNoSides ? (unnamedOperator(said, said.unit) ?? (addsUp ? 'sum' : undefined)) : undefined;
  return operator && resolveUnnamed(said, operator, conversation);
}

/** A calculation that names both its sides, each of which has been answered already. */
export function fromNamedSides({ calculation }: Said, conversation: Conversation): Combination | undefined {
  if (!calculation || calculation.operator === 'exclude') return undefined;
  // The side that names more goes first, so that a vaguer one, such as "the total", cannot take its answer.
  const isLeftFirst = tellingTokens(calculation.sides[0]).length >= tellingTokens(calculation.sides[1]).length;
  const [surer, vaguer] = isLeftFirst ? calculation.sides : [calculation.sides[1], calculation.sides[0]];
  const first = recall(pointedAt(surer), undefined, conversation);
  const second = first && recall(pointedAt(vaguer), first, conversation);
  const [left, right] = isLeftFirst ? [first, second] : [second, first];
  const found = left && right && combinationOf(calculation.operator, [left, right], conversation);
  return found && { ...found, certainty: GUESSED };
}
