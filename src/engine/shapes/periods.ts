import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import type { Subject } from '../../library/subject';
import type { Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { everyPeriod } from '../../query/periods/periods';
import type { Query } from '../../query/query';
import type { TableShape } from '../../query/shapes/shape';

/** How far back a trend goes when the question does not say. Years with nothing in them are dropped. */
const TREND_YEARS = 5;

/** The period that a question means when it names none. */
export function currentPeriod({ filing }: Subject): Period {
  const quarter = interimQuarter(filing);
  const fiscalYear = latestPeriod(filing)?.fiscalYear ?? 0;
  return quarter ? { fiscalYear, months: 3, quarter } : { fiscalYear };
}

function quartersOf({ fiscalYear }: Period): Period[] {
  return [1, 2, 3, 4].map((quarter) => ({ fiscalYear, months: 3, quarter }));
}

/** A table's periods, oldest first. They are `open` when the question left them to what the filings have. */
export function periodsOf(
  { periods, isChange }: Query,
  { trend, quarterly, judgement }: Pick<TableShape, 'trend' | 'quarterly' | 'judgement'>,
  subject: Subject,
): { periods: Period[]; open: boolean } {
  const isPair = periods.length === 2 && periods[1]!.fiscalYear - periods[0]!.fiscalYear === 1;
  const named = !isChange ? periods : isPair && !trend ? periods.slice(1) : everyPeriod({ periods, run: true });
  const last = named.at(-1) ?? currentPeriod(subject);
  if (quarterly && !(named.length > 1 && last.months === 3)) {
    const years = named.length > 0 ? named : [yearsBefore(last, 1), last];
    const isUnderWay = last.fiscalYear === subject.filing.period?.fiscalYear && interimQuarter(subject.filing);
    return { periods: inOrder(years.flatMap(quartersOf)), open: named.length === 0 || Boolean(isUnderWay) };
  }
  if (!trend || (named.length > 1 && !judgement && !(isChange && isPair)))
    return { periods: named.length > 0 ? named : [last], open: false };
  return {
    periods: Array.from({ length: TREND_YEARS }, (_, at) => yearsBefore(last, TREND_YEARS - 1 - at)),
    open: true,
  };
}
