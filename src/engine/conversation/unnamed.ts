import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import type { Operator } from '../../query/followUp/calculation';
import { namesOnly, namesSubject } from '../../query/followUp/phrase';
import type { Said } from '../../query/followUp/said';
import { findPieces } from '../../query/periods/pieces';
import { outcomeOfSteps } from '../../query/reading';
import { combinationOf, GUESSED, type Combination } from './combination';
import { operandsOf } from './operands';
import { isSame, latestFirst, subjectWords, type Quantity } from './quantity';
import { couldName, isFor, isOverTime, namesInFull, type Conversation } from './recall';

const NAMES_BOTH = /\b(?:between|two|both|them|their|these|those|sum|combined|together|cumulative)\b/i;

/** An average or a change that was worked out from other answers in the conversation. */
function isSummary(quantity: Quantity, { quantities }: Conversation): boolean {
  const isAnswered = (period: Period): boolean =>
    quantities.some((other) => subjectWords(other) === subjectWords(quantity) && isFor([period], other));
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
  const isAside = (later: Quantity): boolean =>
    !later.steps ||
    sides.some(
      (side) =>
        side.value === later.value || (subjectWords(side) === subjectWords(later) && isFor(later.periods, side)),
    );
  return sides.length > 0 && quantities.slice(0, at).every(isAside) ? latestFirst(sides) : undefined;
}

/** The latest answer and the nearest that has no term in common with it, where one of the two is itself a sum. */
function withWholeSum(conversation: Conversation): Quantity[] | undefined {
  const termsOf = (each: Quantity): Quantity[] => (each.kind === 'sum' ? operandsOf(each) : [each]);
  const [latest, ...earlier] = latestAnswers(conversation);
  if (!latest) return undefined;
  const other = earlier.find((each) => !termsOf(each).some((term) => termsOf(latest).some((own) => isSame(own, term))));
  return other && (other.kind === 'sum' || latest.kind === 'sum') ? [other, latest] : undefined;
}

/** The answers that an operator would take, in the order in which they were asked for. */
function chooseAnswers(said: Said, operator: Operator, conversation: Conversation): Quantity[] {
  const takesMany = operator === 'sum' || operator === 'mean';
  const answers = latestAnswers(conversation, takesMany);
  const [latest] = conversation.quantities;
  const pair = operator === 'sum' && said.count === undefined ? withWholeSum(conversation) : undefined;
  if (pair) return pair;
  const summed = latest?.kind === 'sum' ? operandsOf(latest).length : 2;
  const count = takesMany ? (said.count ?? Math.max(summed, runOf(answers, conversation).length)) : 2;
  const chosen = answers.slice(0, count).reverse();
  const spans = new Set(chosen.map(({ periods, kind }) => periods.length > 1 || kind === 'change'));
  return chosen.length === count && (spans.size === 1 || operator === 'share') ? chosen : [];
}

/** Arithmetic that does not say what it is on: "and the difference?", "what is their average?". */
export function resolveUnnamed(said: Said, asked: Operator, conversation: Conversation): Combination | undefined {
  const { text, periods, tokens, continues, points, samePeriod, count, isSentence } = said;
  const [latest] = conversation.quantities as [Quantity];
  const hasNumber = tokens.some(({ number }) => number && number.value !== count);
  const isTied = continues || points || samePeriod || count !== undefined || periods.length > 1;
  // After two years of one thing, "what was the change in it?" is between those two, even if it names the thing again.
  const run = runOf(latestAnswers(conversation, true), conversation);
  const isOfRun = isSentence && periods.length === 0 && run.length > 1 && asked !== 'sum' && asked !== 'share';
  // "These two elements" are the last two answers, whatever they are called.
  const isCounted =
    count !== undefined &&
    (((points || asked === 'multiply') && !tokens.some(({ term }) => term)) ||
      (samePeriod && namesOnly(said, `total ${subjectWords(latest)}`)));
  const isAboutLatest = isCounted || conversation.quantities.slice(0, 2).some((each) => couldName(said, each));
  if (!isAboutLatest || hasNumber || (namesSubject(said) && !isTied && !isOfRun)) return undefined;

  // After one year's figure over another's, "the percentage change" is between those two.
  const sides = asked === 'percentChange' && latest.kind === 'ratio' && periods.length === 0 ? operandsOf(latest) : [];
  if (sides.length === 2 && outcomeOfSteps(latest.steps ?? []) !== 'growth' && isOverTime(sides, conversation))
    return combinationOf(asked, sides, conversation);
  const change = asked === 'percentChange' || asked === 'share' ? sidesOfChange(conversation) : undefined;
  // "What percentage is that?" asks of a change how large it was, and of a ratio nothing new.
  if (asked === 'share' && !change && latest.kind === 'ratio') return undefined;
  const operator = change ? 'percentChange' : asked;
  const found = combinationOf(operator, change ?? chooseAnswers(said, operator, conversation), conversation);
  if (!found) return undefined;
  const own = inOrder(found.quantities.flatMap((each) => each.periods));
  if (periods.length > 0 && /\d{4}/.test(text) && !isFor(periods, { periods: own })) return undefined;
  if (findPieces(text).some(({ yearsBack = 0 }) => yearsBack < 0)) return undefined;
  if (!isTied && namesSubject(said) && !namesInFull(said, run[0]!, conversation))
    return { ...found, certainty: GUESSED };
  if (change) return found;
  if (operator === 'share' && !found.overTime)
    return {
      ...found,
      quantities: found.quantities.toSorted((a, b) => Math.abs(a.value!) - Math.abs(b.value!)),
      certainty: GUESSED,
    };

  // "And the total?" may as well mean the filing's own.
  const isClear =
    NAMES_BOTH.test(text) || count !== undefined || operator === 'difference' || (found.overTime && operator !== 'sum');
  const isChange = operator === 'change' || operator === 'percentChange';
  if (!isChange || found.overTime) return isClear ? found : { ...found, certainty: GUESSED };
  // Of two different things, "the change" is more likely the last one's since the year before.
  const isOnePeriod = own.length === 1 && found.quantities.every(({ periods }) => periods.length === 1);
  return isClear || !isOnePeriod ? { ...found, certainty: GUESSED } : undefined;
}
