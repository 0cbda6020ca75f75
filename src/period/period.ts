import { MONTH_NAMES } from './dates';

export interface Period {
  /** The filer's own name for the year. */
  fiscalYear: number;
  /** ISO date of the last day, where the filing gives it. */
  end?: string;
  /** Length in months; 0 for a balance at a date; absent when unknown. */
  months?: number;
  /** The fiscal quarter in which a period shorter than a year, or an interim balance, ends. */
  quarter?: number;
}

const LENGTHS: Record<number, string> = { 1: 'month', 2: 'two months', 6: 'six months', 9: 'nine months' };

/** A period as an analyst says it: "fiscal 2024", "Q3 2023", "nine months ended September 30, 2023". */
export function describePeriod({ fiscalYear, end, months, quarter }: Period): string {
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
