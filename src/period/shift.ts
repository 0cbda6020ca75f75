import { findDates } from './dates';
import { type Period, positionOf } from './period';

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
  const yearToDate = months !== undefined && months > 3 && months < 12;
  return { fiscalYear: year, months: yearToDate ? toQuarter * 3 : months, quarter: toQuarter };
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

/** The period of the same length that ends some quarters earlier, or later where `quarters` is negative. */
export function quartersBefore(period: Period, quarters: number): Period {
  const position = positionOf(period) - quarters;
  const fiscalYear = Math.ceil(position / 4) - 1;
  const quarter = position - fiscalYear * 4;
  const { months } = period;
  const closesYear = quarter === 4 && (!months || months === 12);
  return { fiscalYear, ...(months !== undefined && { months }), ...(!closesYear && { quarter }) };
}

/** The three months before the last three of a period. */
export function quarterBefore(period: Period): Period {
  return quartersBefore({ ...period, months: 3 }, 1);
}

/** Oldest first, each once. */
export function inOrder(periods: Period[]): Period[] {
  const byPosition = new Map(
    periods.map((period) => [`${positionOf(period)} ${period.quarter && period.months}`, period]),
  );
  return [...byPosition.values()].sort((a, b) => positionOf(a) - positionOf(b));
}
