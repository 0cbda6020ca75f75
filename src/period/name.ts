import type { Period } from './period';

export const PERIOD_NAME = /(?:(?:Q([1-4])|(\d{1,2})M) +)?FY ?(\d{4})\b/i;

/** `FY2024`, `Q3 FY2023` or `9M FY2023`. A balance shares the name of the year or quarter that it closes. */
export function periodName({ fiscalYear, months, quarter }: Period): string {
  if (months && months !== 3 && months !== 12) return `${months}M FY${fiscalYear}`;
  if (months === 3) return `${quarter === undefined ? '3M' : `Q${quarter}`} FY${fiscalYear}`;
  return quarter === undefined || quarter === 4 || months === 12 ? `FY${fiscalYear}` : `Q${quarter} FY${fiscalYear}`;
}

export function readPeriodName(text: string): Period | undefined {
  const [whole, quarter, months, year] = PERIOD_NAME.exec(text) ?? [];
  if (whole !== text) return undefined;
  const fiscalYear = Number(year);
  if (quarter !== undefined) return { fiscalYear, quarter: Number(quarter), months: 3 };
  if (months === '6' || months === '9') return { fiscalYear, months: Number(months), quarter: Number(months) / 3 };
  return months === undefined ? { fiscalYear } : { fiscalYear, months: Number(months) };
}

export function samePeriod(left: Period | null | undefined, right: Period | null | undefined): boolean {
  return left && right ? periodName(left) === periodName(right) : !left && !right;
}
