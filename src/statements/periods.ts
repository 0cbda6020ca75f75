import { periodName } from '../period/name';
import { comparePeriods, type Period } from '../period/period';
import type { StatementName } from './statement';

/** `to-date` is the first six or nine months of a year. */
export const FREQUENCIES = ['years', 'quarters', 'to-date'] as const;

export type Frequency = (typeof FREQUENCIES)[number];

export function frequencyOf({ quarter, months }: Period): Frequency {
  return quarter === undefined ? 'years' : months === 3 ? 'quarters' : 'to-date';
}

/** `FY`, `Q1` to `Q4`, `H1` or `9M`. */
export function partOfYear({ quarter, months }: Period): string {
  if (quarter === undefined) return 'FY';
  return months === 3 ? `Q${quarter}` : months === 6 ? 'H1' : '9M';
}

export function titleOf(period: Period): string {
  return period.quarter === undefined ? periodName(period) : `${partOfYear(period)} FY${period.fiscalYear}`;
}

/**
 * The column in which a printed period belongs. A balance goes with the year or quarter that it closes. Twelve months
 * to a quarter's end, and a stub after a change of year end, have none.
 */
export function columnPeriod({ fiscalYear, quarter = 4, months }: Period, name: StatementName): Period | undefined {
  const isSpan = name !== 'balance' && Boolean(months);
  const quarters = isSpan ? Math.round(months! / 3) : quarter === 4 ? 4 : 1;
  if (quarters !== 1 && quarters !== quarter) return undefined;
  return quarters === 4 ? { fiscalYear } : { fiscalYear, quarter, months: quarters * 3 };
}

/** The balance that closes a period. */
export function closing({ fiscalYear, quarter = 4 }: Period): Period {
  return { fiscalYear, months: 0, ...(quarter < 4 && { quarter }) };
}

/** The twelve months that end with a period. */
export function trailing({ fiscalYear, quarter = 4 }: Period): Period {
  return quarter === 4 ? { fiscalYear } : { fiscalYear, quarter, months: 12 };
}

/** Oldest first, each once. */
export function inColumns(periods: Period[]): Period[] {
  return [...new Map(periods.map((period) => [titleOf(period), period])).values()].sort(comparePeriods);
}
