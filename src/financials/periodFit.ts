import type { Figure, Filing } from '../filing/filing';
import { interimQuarter, latestPeriod } from '../filing/reportedPeriod';
import { monthsBetween } from '../period/dates';
import type { Period } from '../period/period';

const UNDATED = -0.5;
const UNSURE_DURATION = -0.3;
const OTHER_READING = -0.8;
const OTHER_DATE = -1.5;

/** When a question says "2023" of a 10-Q, it means the quarter, else the year to date, or else the year-end balance. */
function looseInterimFit({ months, quarter, fiscalYear }: Period, interim: number, latestYear: number): number {
  if (quarter === interim) return months === undefined || months <= 3 ? 0 : OTHER_READING;
  if (quarter !== undefined && quarter !== 4) return OTHER_DATE * 2;
  if (fiscalYear < latestYear) return months === 0 ? 0 : UNSURE_DURATION;
  return UNSURE_DURATION;
}

function annualFit({ months, quarter = 4 }: Period, wanted: Period, inSentence: boolean, interim?: number): number {
  if (months !== undefined && months !== 0 && months !== 12) return -Infinity;
  // A sentence may date a lasting fact by the day on which it was settled.
  if (quarter !== 4) return inSentence && !months && wanted.months === undefined ? OTHER_DATE : -Infinity;
  if (months === 12 && wanted.months === 0) return UNSURE_DURATION;
  // A 10-Q's column headed only "2022" is part of that year, not all of it.
  return interim && months === undefined && wanted.months === 12 ? OTHER_DATE * 2 : 0;
}

function quarterFit({ months, quarter }: Period, wanted: Period, interim?: number): number {
  if (quarter === undefined) {
    if (wanted.quarter === 4) return months === 0 ? 0 : wanted.months ? -Infinity : UNSURE_DURATION;
    return wanted.quarter === interim && months === undefined ? OTHER_READING : -Infinity;
  }
  if (quarter !== wanted.quarter) return -Infinity;
  if (months === 0 || months === wanted.months) return 0;
  if (months === undefined) return UNSURE_DURATION;
  if (wanted.months) return -Infinity;
  return months === 3 ? 0 : OTHER_READING;
}

/** How well a figure suits a period, as the logarithm of a chance: 0 at best, and `-Infinity` for another period. */
export function periodFit(
  { period, column }: Pick<Figure, 'period' | 'column'>,
  wanted: Period | undefined,
  filing: Filing,
): number {
  if (!wanted) return 0;
  const latestYear = latestPeriod(filing)?.fiscalYear ?? wanted.fiscalYear;
  if (!period) return wanted.fiscalYear === latestYear ? UNDATED : -Infinity;
  if (period.end && period.end === wanted.end && !wanted.months)
    return (period.months ?? 0) % 12 > 3 ? OTHER_READING : 0;

  // The cover page counts shares and staff as of a day soon after the period's end.
  const sinceEnd = period.end && filing.period?.end ? monthsBetween(filing.period.end, period.end) : 0;
  if (sinceEnd > 0 && sinceEnd < 3 && !period.months && wanted.fiscalYear === latestYear && !wanted.end)
    return OTHER_DATE;
  if (period.fiscalYear !== wanted.fiscalYear) return -Infinity;

  const interim = interimQuarter(filing);
  if (wanted.quarter !== undefined) return quarterFit(period, wanted, interim);
  if (interim && wanted.months === undefined) return looseInterimFit(period, interim, latestYear);
  return annualFit(period, wanted, column === undefined, interim);
}
