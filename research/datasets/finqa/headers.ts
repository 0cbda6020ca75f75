/** FinQA flattened stacked headers into one row, and lost years in doing so. */
import { MONTH_NAMES } from '../../../src/period/dates';

const YEAR = /\b(?:19|20)\d\d\b/g;
const MONTH_AND_YEAR = /^(0?[1-9]|1[0-2])\/(\d\d)$/;

export function restoreHeaders(headers: string[]): string[] {
  return spelledOut(headers) ?? withEarlierYears(headers);
}

/** `12/13, 12/14, 12/15` are Decembers: the month stays and the year moves. */
function spelledOut(headers: string[]): string[] | undefined {
  const dates = headers.map((header) => MONTH_AND_YEAR.exec(header));
  if (headers.length < 3 || !dates.every((date) => date && date[1] === dates[0]?.[1])) return undefined;
  return dates.map((date) => {
    const year = Number(date?.[2]);
    return `${MONTH_NAMES[Number(date?.[1]) - 1]?.toLowerCase()} ${year + (year > 50 ? 1900 : 2000)}`;
  });
}

/** In `2009 high, 2009 low, 2009 high, low`, the first year was copied over the second group of columns. */
function withEarlierYears(headers: string[]): string[] {
  const years = new Set(headers.join(' ').match(YEAR));
  const [year] = years;
  const names = headers.map((header) => header.replace(YEAR, '').trim());
  const group = headers.indexOf(headers[0] ?? '', 1);
  if (year === undefined || years.size > 1 || group < 2 || headers.length % group !== 0) return headers;
  if (!headers[0]?.includes(year) || names.slice(0, group).every((name) => name === names[0])) return headers;
  return headers.map((_header, index) => {
    const earlier = Number(year) - Math.floor(index / group);
    const first = headers[index % group] ?? '';
    return first.includes(year) ? first.replace(year, String(earlier)) : `${earlier} ${first}`;
  });
}
