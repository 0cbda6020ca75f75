import { MONTH_NAMES } from './dates';

export interface Period {
  /** The filer's own name for the year. */
  fiscalYear: number;
  /** ISO date of the last day, where the filing gives it. */
  end?: string;
  /** Length in months; 0 for a balance at a date; absent when unknown. */
  months?: number;
  /** The fiscal quarter in which it ends. Absent for a fiscal year, and for the balance that closes one. */
  quarter?: number;
}

/** Twelve months that end partway through a fiscal year. */
export function isTrailing({ months, quarter = 4 }: Period): boolean {
  return months === 12 && quarter < 4;
}

export function isSecondHalf({ months, quarter }: Period): boolean {
  return months === 6 && quarter === 4;
}

/** Where a period ends, counted in quarters, so that two periods one quarter apart differ by one. */
export function positionOf({ fiscalYear, quarter = 4 }: Period): number {
  return fiscalYear * 4 + quarter;
}

/** For sorting: the one that ends first, and of two that end together the shorter. */
export function comparePeriods(left: Period, right: Period): number {
  return positionOf(left) - positionOf(right) || (left.months ?? 12) - (right.months ?? 12);
}

const LENGTHS: Record<number, string> = { 1: 'month', 2: 'two months', 6: 'six months', 9: 'nine months' };

/** A period as an analyst says it: "fiscal 2024", "Q3 2023", "nine months ended September 30, 2023". */
export function describePeriod(period: Period): string {
  const { fiscalYear, end, months, quarter } = period;
  if (isTrailing(period)) return `twelve months ${end ? `ended ${describeDate(end)}` : `to Q${quarter} ${fiscalYear}`}`;
  if (isSecondHalf(period) && !end) return `second half of fiscal ${fiscalYear}`;
  if (months === 0 && end) return `as of ${describeDate(end)}`;
  if (months !== undefined && months !== 0 && months !== 3 && months !== 12) {
    const length = LENGTHS[months] ?? `${months} months`;
    return end ? `${length} ended ${describeDate(end)}` : `${length} of fiscal ${fiscalYear}`;
  }
  if (quarter !== undefined && months !== 12) return `Q${quarter} ${fiscalYear}`;
  if (months === 3 && end) return `three months ended ${describeDate(end)}`;
  return `fiscal ${fiscalYear}`;
}

function describeDate(iso: string): string {
  const [year, month = 1, day] = iso.split('-').map(Number);
  return `${MONTH_NAMES[month - 1]} ${day}, ${year}`;
}
