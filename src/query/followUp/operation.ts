import { latestPeriod } from '../../filing/reportedPeriod';
import { termsOf } from '../../financials/terms';
import type { Period } from '../../period/period';
import { withinPeriod } from '../derive';
import { periodsOf } from '../describe';
import { dated, type Expression } from '../expression';
import { isAdjustable } from '../grammar/excluding';
import type { Query } from '../query';
import { readQuery } from '../read';
import { oneReading } from '../reading';
import type { Operator } from './calculation';
import { A_SHARE, perShare } from '../grammar/implied';
import { combined, shareOfTotal, subjectOf } from './edits';
import { withSubject } from './newSubject';
import { isBare, namesSubject, numberIn, THE_TOTAL, type Context, type Phrase } from './phrase';
import type { Said } from './said';
import { moved, periodsMeant } from './when';

/** One side of a calculation. Without a name it is the other side's subject, and without a period it has the other's. */
export function sideOf(
  phrase: Phrase,
  other: Expression,
  operator: Operator,
  { filing, glossary }: Context,
): Expression | undefined {
  const operand = numberIn(phrase);
  if (operand) return { kind: 'number', operand };
  const beside = periodsOf(other).at(-1);
  // A year to come named a row of a schedule, and not the time that is being discussed.
  const isToCome = (beside?.fiscalYear ?? 0) > (latestPeriod(filing)?.fiscalYear ?? Infinity);
  const [period = isToCome ? undefined : beside] = periodsMeant(phrase, beside, filing).slice(-1);
  if (!namesSubject(phrase)) return phrase.periods.length > 0 ? dated(subjectOf(other), period) : undefined;
  const [subject, terms] = [subjectOf(other), termsOf(glossary)];
  const term = subject.kind === 'item' ? subject.item.term : undefined;
  // After revenue, "less Europe?" takes away Europe's revenue.
  const isOfSame =
    operator === 'sum' || operator === 'subtract' || (operator === 'exclude' && !isAdjustable(term, terms));
  if (term && isOfSame && phrase.periods.length < 2 && !phrase.tokens.some((token) => token.term ?? token.cue))
    return dated(withSubject(subject, phrase.tokens, terms), period);
  const { select, topic } = readQuery(phrase.text, filing, glossary);
  if (phrase.periods.length > 1) return select;
  const undated = readQuery(topic, filing, glossary).select;
  return dated({ kind: 'either', options: [{ expression: undated, prior: 0 }], text: topic }, period);
}

/** The earlier query as one side of a calculation: "as a percent of revenue?", "less buybacks?", "ex SBC?", "per share?". */
export function withOperation(earlier: Query, { calculation }: Said, context: Context): Expression | undefined {
  const at = calculation?.sides.findIndex(isBare) ?? -1;
  if (!calculation || at < 0) return undefined;
  const terms = termsOf(context.glossary);
  const { operator, sides } = calculation;
  const phrase = sides[1 - at]!;
  // In "and as a percent of revenue in 2023?", the year is that of both sides.
  const periods: Period[] =
    namesSubject(phrase) && !earlier.isChange ? periodsMeant(phrase, earlier.periods.at(-1), context.filing) : [];
  let own = moved(earlier.select, periods);
  const [period, subject] = [periodsOf(own).at(-1), subjectOf(own)];
  const outer = withinPeriod(oneReading(own));
  // "Revenue growth", then "excluding China?" or "per share?", is the growth of that.
  const inPlace = (of: Expression): Expression => dated(outer.kind === 'series' ? { ...outer, of } : of, period);
  if (operator === 'per' && A_SHARE.test(phrase.text)) return inPlace(perShare(subject, terms));
  // After one share, "and as a percent of net income?" is about its part.
  const part = operator === 'share' && subject.kind === 'share' ? subject.part : undefined;
  if (part) own = dated(part, period);
  if (operator === 'share' && !namesSubject(phrase) && THE_TOTAL.test(phrase.text))
    return dated(shareOfTotal(part ?? subject, terms), period);
  const other = sideOf(phrase, own, operator, context);
  if (!other) return undefined;
  if (operator === 'exclude') return inPlace(combined(operator, [subject, withinPeriod(other)], terms));
  return combined(operator, at === 0 ? [own, other] : [other, own], terms);
}
