import { latestPeriod } from '../../filing/reportedPeriod';
import { termsOf } from '../../financials/terms';
import { isNumerical } from '../clauses/clauses';
import { selecting, withinPeriod } from '../derive';
import { periodsOf, topicOf } from '../describe';
import { dated, type Expression } from '../expression';
import { PLAINLY } from '../grammar/grammar';
import { CHANGES, hasCue } from '../grammar/tokens';
import { withPeriods } from '../periods/spell';
import type { Query } from '../query';
import { readQuery } from '../read';
import { oneReading } from '../reading';
import { itemsIn } from '../rewrite';
import { subjectOf } from './edits';
import { isName, withSubject } from './newSubject';
import { withOperation } from './operation';
import { DEMONSTRATIVE, namesOnly, namesSubject, tellingTokens } from './phrase';
import { readSaid, type Said } from './said';
import { aboutTheSame, ASKS_FOR_LEVEL, type FollowUpContext } from './sameSubject';
import { moved, periodsMeant } from './when';

/** A whole question that only leaves its period to the one before: "and what was the change in capex?". */
function inEarlierPeriod(
  earlier: Query,
  said: Said,
  { filing, glossary, discussed = [] }: FollowUpContext,
): Query | undefined {
  const read = readQuery(said.text, filing, glossary);
  const isChange = read.isChange || hasCue(said.tokens, 'difference');
  const latest = latestPeriod(filing)?.fiscalYear ?? Infinity;
  const all = isChange && said.samePeriod && discussed.length > 1 ? discussed : earlier.periods;
  // A year to come named a row of a schedule, and not the time that is being discussed.
  const periods = all.filter(({ fiscalYear }) => fiscalYear <= latest).slice(isChange ? 0 : -1);
  if (periods.length === 0) return undefined;
  const select = moved(dated(read.select, periods.at(-1)), periods);
  const own = periods.length > 1 ? periods : periodsOf(select);
  const text = `${withPeriods(read.topic, own)}?`;
  return { ...read, text, core: text, select, periods: own, presentation: said.presentation };
}

/** Whether a follow-up names nothing that the earlier query does not. */
function isAboutTheSame(said: Said, earlier: Query): boolean {
  // After a change, "and the price in 2023?" is one side of it.
  const isSide = earlier.isChange && said.continues && said.periods.length === 1;
  return !namesSubject(said) || ((isSide || DEMONSTRATIVE.test(said.text)) && namesOnly(said, earlier.topic));
}

/** The earlier query with another expression, and with whatever the follow-up says of how to work it out and show it. */
function edited(earlier: Query, select: Expression, said: Said): Query {
  const query = selecting(select, earlier);
  const isSameMeasure = query.topic === topicOf(earlier.select);
  const { statements, basis = earlier.basis, inputs } = said;
  return {
    ...query,
    asking: isSameMeasure ? earlier.asking : PLAINLY,
    method: Object.keys(inputs).length > 0 ? { ...query.method, inputs } : query.method,
    presentation: { ...(isSameMeasure && earlier.presentation), ...said.presentation },
    ...(basis && { basis }),
    clauses: { ...query.clauses, ...((statements.length > 0 || !isSameMeasure) && { statements }) },
  };
}

/** `followUp`, for words that have been read already. */
export function editQuery(earlier: Query, said: Said, context: FollowUpContext): Query | undefined {
  if (!isNumerical(said.text)) return undefined;
  const named = periodsMeant(said, earlier.periods.at(-1), context.filing);
  const operated = withOperation(earlier, said, context);
  if (operated) return edited(earlier, operated, said);
  if (context.isSameSubject ?? isAboutTheSame(said, earlier)) {
    const select = aboutTheSame(earlier, said, named, context);
    return select && edited(earlier, select, said);
  }
  const isOnlyNamed =
    !said.isSentence && !hasCue(said.tokens, ...CHANGES, 'part', 'divide', 'margin', 'mix', 'add', 'subtract');
  if (said.continues && isOnlyNamed) {
    // "What about the balance of goodwill?" wants that balance, even after a change or a share. So does a name after a sum.
    const outer = withinPeriod(oneReading(earlier.select));
    const isAfterSum = outer.kind === 'arithmetic' && outer.operation === 'add' && !said.tokens.some(isName);
    const isTotalAfterShare = outer.kind === 'share' && /^the total\b/i.test(said.text);
    const [item] =
      isAfterSum || isTotalAfterShare || said.isThere || ASKS_FOR_LEVEL.test(said.text)
        ? itemsIn(subjectOf(earlier.select))
        : [];
    const before = item ? dated({ kind: 'item', item }, earlier.periods.at(-1)) : earlier.select;
    const select = withSubject(before, said.tokens, termsOf(context.glossary));
    // Light words are passed over in a name, and one made of nothing else, as "burn multiple" is, would leave the old subject.
    const isPassedOver = topicOf(select) === topicOf(before) && !namesOnly(said, earlier.topic);
    if (isPassedOver && (named.length === 0 || tellingTokens(said).length > 1)) return undefined;
    return edited(earlier, moved(select, named), said);
  }
  return (said.continues || said.samePeriod) && named.length === 0
    ? inEarlierPeriod(earlier, said, context)
    : undefined;
}

/**
 * The query that a follow-up makes of an earlier one, by changing its period, its line item, its part of the company or
 * what is done with it. Undefined for a question that stands alone.
 */
export function followUp(earlier: Query, words: string, context: FollowUpContext): Query | undefined {
  return editQuery(earlier, readSaid(words, context), context);
}
