import { findDates } from './dates';
import type { Period } from './period';

/** A move from one latest period to another. */
export interface Shift {
  from: Period;
  to: Period;
}

/**
 * The period that stands to `to` as this one does to `from`. A quarter stays a quarter, year to date stays year to
 * date, and the latest balance stays the latest. A year stays a year, even where the filing has only part of one.
 */
export function shiftPeriod({ fiscalYear, months, quarter }: Period, { from, to }: Shift): Period {
  const year = fiscalYear + to.fiscalYear - from.fiscalYear;
  const [fromQuarter, toQuarter] = [from.quarter ?? 4, to.quarter ?? 4];
  const isLatestBalance = months === 0 && fiscalYear === from.fiscalYear;
  const follows = (quarter ?? 4) === fromQuarter && (fromQuarter < 4 || isLatestBalance);
  if (!follows) return { fiscalYear: year, months, quarter };
  return { fiscalYear: year, months: months && months > 3 ? toQuarter * 3 : months, quarter: toQuarter };
}

/** Moves the years that a question names, so that it still describes its answer. Days of the month are dropped. */
export function shiftYears(text: string, years: number): string {
  if (years === 0) return text;
  return findDates(text).reduceRight((shifted, { start, end, year, month }) => {
    if (year === undefined) return shifted;
    const moved = String(year + years);
    const written = text.slice(start, end);
    const date = month ? `fiscal ${moved}` : written.replace(/(?:\d\d)?\d\d$/, (old) => moved.slice(-old.length));
    return shifted.slice(0, start) + date + shifted.slice(end);
  }, text);
}

export function yearsBefore({ fiscalYear, months, quarter }: Period, years: number): Period {
  return { fiscalYear: fiscalYear - years, ...(months !== undefined && { months }), ...(quarter && { quarter }) };
}

export function quarterBefore({ fiscalYear, quarter = 4 }: Period): Period {
  return quarter > 1
    ? { fiscalYear, months: 3, quarter: quarter - 1 }
    : { fiscalYear: fiscalYear - 1, months: 3, quarter: 4 };
}

/** Oldest first, each once. */
export function inOrder(periods: Period[]): Period[] {
  const position = ({ fiscalYear, quarter = 4 }: Period): number => fiscalYear * 4 + quarter;
  const byPosition = new Map(
    periods.map((period) => [`${position(period)} ${period.quarter && period.months}`, period]),
  );
  return [...byPosition.values()].sort((a, b) => position(a) - position(b));
}
