import type { Figure, Filing } from '../filing/filing';
import { interimQuarter, latestPeriod } from '../filing/reportedPeriod';
import { monthsBetween } from '../period/dates';
import type { Period } from '../period/period';
import fitted from './lines/periodWeights.json';

/** What each doubt about a period costs, as the logarithm of a chance. Fitted with the rest of the binding score. */
export const PERIOD_WEIGHTS = fitted;

/** The loosest reading of a period that may be meant: "2023" for a 10-Q's year to date. */
export const LOOSEST_FIT = -0.9;

/** Why a figure may not be, or is not, for the period wanted. Undefined when it is. */
export type PeriodFlaw = keyof typeof fitted | 'otherPeriod' | undefined;

/** When a question says "2023" of a 10-Q, it means the quarter, else the year to date, or else the year-end balance. */
function looseInterimFlaw({ months, quarter, fiscalYear }: Period, interim: number, latestYear: number): PeriodFlaw {
  if (quarter === interim) return months === undefined || months <= 3 ? undefined : 'otherDuration';
  if (quarter !== undefined && quarter !== 4) return 'otherQuarter';
  if (fiscalYear < latestYear) return months === 0 ? undefined : 'unsureDuration';
  return 'unsureDuration';
}

function annualFlaw(period: Period, wanted: Period, inSentence: boolean, interim?: number): PeriodFlaw {
  const { months, quarter = 4 } = period;
  // A supplement prints its balances under quarters, and the fourth closes the year.
  if (months === 3 && period.quarter === 4 && wanted.months === 0) return 'unsureDuration';
  if (months !== undefined && months !== 0 && months !== 12) return 'otherPeriod';
  // A sentence may date a lasting fact by the day on which it was settled.
  if (quarter !== 4) return inSentence && !months && wanted.months === undefined ? 'otherDate' : 'otherPeriod';
  if (months === 12 && wanted.months === 0) return 'unsureDuration';
  // A 10-Q's column headed only "2022" is part of that year, not all of it.
  return interim && months === undefined && wanted.months === 12 ? 'otherQuarter' : undefined;
}

function quarterFlaw({ months, quarter }: Period, wanted: Period, interim?: number): PeriodFlaw {
  if (quarter === undefined) {
    if (wanted.quarter === 4) return months === 0 ? undefined : wanted.months ? 'otherPeriod' : 'unsureDuration';
    return wanted.quarter === interim && months === undefined ? 'otherDuration' : 'otherPeriod';
  }
  if (quarter !== wanted.quarter) return 'otherPeriod';
  if (months === 0 || months === wanted.months) return undefined;
  if (months === undefined) return 'unsureDuration';
  if (wanted.months) return 'otherPeriod';
  return months === 3 ? undefined : 'otherDuration';
}

export function periodFlaw(
  { period, column }: Pick<Figure, 'period' | 'column'>,
  wanted: Period | undefined,
  filing: Filing,
): PeriodFlaw {
  if (!wanted) return undefined;
  const latestYear = latestPeriod(filing)?.fiscalYear ?? wanted.fiscalYear;
  if (!period) return wanted.fiscalYear === latestYear ? 'undated' : 'otherPeriod';
  // Two periods of one length that end on one day are the same, whatever a change of year end has made of their names.
  if (period.end && period.end === wanted.end && period.months === wanted.months && wanted.months) return undefined;
  if (period.end && period.end === wanted.end && !wanted.months)
    return (period.months ?? 0) % 12 > 3 ? 'otherDuration' : undefined;

  // The cover page counts shares and staff as of a day soon after the period's end.
  if (period.end && filing.period?.end && !period.months && wanted.fiscalYear === latestYear && !wanted.end) {
    const sinceEnd = period.end > filing.period.end ? monthsBetween(filing.period.end, period.end) : 0;
    if (sinceEnd > 0 && sinceEnd < 3) return 'otherDate';
  }
  if (period.fiscalYear !== wanted.fiscalYear) return 'otherPeriod';

  const interim = interimQuarter(filing);
  if (wanted.quarter !== undefined) return quarterFlaw(period, wanted, interim);
  if (interim && wanted.months === undefined) {
    const isOtherDay = wanted.end && period.end && Math.abs(monthsBetween(period.end, wanted.end)) >= 1;
    return isOtherDay ? 'otherPeriod' : looseInterimFlaw(period, interim, latestYear);
  }
  return annualFlaw(period, wanted, column === undefined, interim);
}

/** How well a figure suits a period, as the logarithm of a chance: 0 at best, and `-Infinity` for another period. */
export function periodFit(
  figure: Pick<Figure, 'period' | 'column'>,
  wanted: Period | undefined,
  filing: Filing,
): number {
  const flaw = periodFlaw(figure, wanted, filing);
  return flaw === 'otherPeriod' ? -Infinity : flaw ? fitted[flaw] : 0;
}

const copies = new WeakMap<Figure, Figure[]>();

/** A figure, and a copy of it for each other period that its sentence gives it for. */
export function inEachPeriod(figure: Figure): Figure[] {
  const { period: own, periods } = figure;
  if (!periods) return [figure];
  const isOwn = ({ fiscalYear, quarter, months = own?.months }: Period): boolean =>
    fiscalYear === own?.fiscalYear && quarter === own.quarter && months === own.months;
  if (!copies.has(figure))
    copies.set(figure, [figure, ...periods.flatMap((period) => (isOwn(period) ? [] : { ...figure, period }))]);
  return copies.get(figure)!;
}
