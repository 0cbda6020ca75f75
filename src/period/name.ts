import { isSecondHalf, isTrailing, type Period } from './period';

export const PERIOD_NAME = /(?:(?:TTM +Q[1-4]|Q[1-4]|H[12]|\d{1,2}M) +)?FY ?\d{4}\b/i;
const PARTS = /^(TTM +)?(?:Q(\d)|H(\d)|(\d+)M)? *FY ?(\d{4})$/i;

/**
 * `FY2024`, `Q3 FY2023`, `9M FY2023`, `H2 FY2023` or `TTM Q2 FY2024`. The first half is `6M`. A balance shares the name
 * of the year or quarter that it closes.
 */
export function periodName(period: Period): string {
  const { fiscalYear, months, quarter } = period;
  if (isTrailing(period)) return `TTM Q${quarter} FY${fiscalYear}`;
  if (isSecondHalf(period)) return `H2 FY${fiscalYear}`;
  if (months && months !== 3 && months !== 12) return `${months}M FY${fiscalYear}`;
  if (months === 3) return `${quarter === undefined ? '3M' : `Q${quarter}`} FY${fiscalYear}`;
  return quarter === undefined || quarter === 4 ? `FY${fiscalYear}` : `Q${quarter} FY${fiscalYear}`;
}

export function readPeriodName(text: string): Period | undefined {
  if (PERIOD_NAME.exec(text)?.[0] !== text) return undefined;
  const [, trailing, quarter, half, months, year] = PARTS.exec(text) ?? [];
  const fiscalYear = Number(year);
  if (trailing) return quarter === '4' ? { fiscalYear } : { fiscalYear, quarter: Number(quarter), months: 12 };
  if (quarter !== undefined) return { fiscalYear, quarter: Number(quarter), months: 3 };
  if (half !== undefined) return { fiscalYear, months: 6, quarter: Number(half) * 2 };
  if (months === '6' || months === '9') return { fiscalYear, months: Number(months), quarter: Number(months) / 3 };
  return months === undefined ? { fiscalYear } : { fiscalYear, months: Number(months) };
}

export function samePeriod(left: Period | null | undefined, right: Period | null | undefined): boolean {
  return left && right ? periodName(left) === periodName(right) : !left && !right;
}
