import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { CHANGES, hasCue } from '../../query/grammar/tokens';
import type { Operator } from './calculation';
import { combinationOf, type Combination } from './combination';
import { namesSubject } from './naming';
import type { Parts } from './parts';
import { isSame, latestFirst, operandsOf, valueOf, type Quantity } from './quantity';
import { couldName, isFor, isOverTime, type Conversation } from './recall';

/** The chance of being right when which answers are meant, or in which order, is a guess. */
const GUESSED = 0.6;
const COUNTS = new Map(Object.entries({ both: 2, two: 2, three: 3, four: 4, five: 5 }));
const COUNT = new RegExp(String.raw`\b(${[...COUNTS.keys()].join('|')})\b`, 'i');
const CONTINUES = /^(?:and|so)\b|\b(?:that|this|those|these|them|their|then|both|two|three)\b/i;
const NAMES_BOTH = /\b(?:between|two|both|them|their|these|those|sum|combined|together)\b/i;

/** An average or a change that was worked out from other answers in the conversation. */
function isSummary(quantity: Quantity, { quantities }: Conversation): boolean {
  const isAnswered = (period: Period): boolean =>
    quantities.some((other) => other.subject === quantity.subject && isFor([period], other));
  return quantity.periods.length > 1 && quantity.periods.every(isAnswered);
}

/** The answers to choose from, newest first and each once. A sum is taken apart, since more may be added to it. */
function latestAnswers(conversation: Conversation, takeSumsApart = false): Quantity[] {
  const all = conversation.quantities
    .filter((each) => !isSummary(each, conversation))
    .flatMap((each) => (takeSumsApart && each.kind === 'sum' ? operandsOf(each).reverse() : each));
  return all.filter((each, at) => all.findIndex((other) => isSame(each, other)) === at);
}

/** The latest answers, for as long as they are one thing in different periods. */
function runOf(answers: Quantity[], conversation: Conversation): Quantity[] {
  const end = answers.findIndex((_, at) => !isOverTime(answers.slice(0, at + 1), conversation));
  return end < 0 ? answers : answers.slice(0, end);
}

/** The periods for which the latest thing has been asked, one after another. */
export function periodsUnderDiscussion(conversation: Conversation): Period[] {
  return inOrder(runOf(latestAnswers(conversation), conversation).flatMap(({ periods }) => periods));
}

/** The two sides of the latest change, unless the conversation has moved on from it. */
function sidesOfChange({ quantities }: Conversation): Quantity[] | undefined {
  const at = quantities.findIndex(({ kind }) => kind === 'change');
  const sides = at < 0 ? [] : operandsOf(quantities[at]!);
  const isAside = (later: Quantity): boolean => sides.some((side) => valueOf(side) === valueOf(later));
  return sides.length > 0 && quantities.slice(0, at).every(isAside) ? latestFirst(sides) : undefined;
}

/** The answers that an operator would take, in the order in which they were asked for. */
function chooseAnswers(text: string, operator: Operator, conversation: Conversation): Quantity[] {
  const takesMany = operator === 'sum' || operator === 'mean';
  const answers = latestAnswers(conversation, takesMany);
  const said = COUNTS.get(COUNT.exec(text)?.[1]?.toLowerCase() ?? '');
  const count = takesMany ? (said ?? Math.max(2, runOf(answers, conversation).length)) : 2;
  const chosen = answers.slice(0, count).reverse();
  const spans = new Set(chosen.map(({ periods, kind }) => periods.length > 1 || kind === 'change'));
  return chosen.length === count && spans.size === 1 ? chosen : [];
}

/** Arithmetic that does not say what it is on: "and the difference?", "what is their average?". */
export function resolveUnnamed(
  text: string,
  phrase: Parts,
  operator: Operator,
  conversation: Conversation,
): Combination | undefined {
  const { periods, tokens } = phrase;
  const isAboutLatest = couldName(phrase, conversation.quantities[0]!, conversation);
  if (!isAboutLatest || tokens.some(({ number }) => number) || (namesSubject(phrase) && !CONTINUES.test(text)))
    return undefined;

  const change = operator === 'percentChange' ? sidesOfChange(conversation) : undefined;
  // "In percent?" asks for a percent change only of a change.
  if (operator === 'percentChange' && !change && !hasCue(tokens, ...CHANGES)) return undefined;
  const found = combinationOf(operator, change ?? chooseAnswers(text, operator, conversation), conversation);
  if (!found) return undefined;
  const own = inOrder(found.quantities.flatMap((each) => each.periods));
  if (periods.length > 0 && !isFor(periods, { periods: own })) return undefined;

  // "And the total?" may as well mean the filing's own.
  const isClear = NAMES_BOTH.test(text) || operator === 'difference' || (found.overTime && operator !== 'sum');
  const isChange = operator === 'change' || operator === 'percentChange';
  if (!isChange || found.overTime || change) return change || isClear ? found : { ...found, certainty: GUESSED };
  // Of two different things, "the change" is more likely the last one's since the year before.
  return isClear || own.length === 0 ? { ...found, certainty: GUESSED } : undefined;
}
