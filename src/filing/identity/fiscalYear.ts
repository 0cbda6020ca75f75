import { findDates, isoDate } from '../../period/dates';
import { allMatches } from '../../text/matches';
import type { ShapedTable } from '../flow/parts';
import { headersOf } from '../table/shape';

/** A year that ends in the first months of 2025 is fiscal 2025 to some filers and fiscal 2024 to others. */

const NAMED_YEAR = /\bfiscal (?:year )?((?:19|20)\d\d)\b/gi;
const NAME_BEFORE_DATE = /\bfiscal (?:year )?(\d{4})\W{1,3}(?:which |that )?ended (?:on )?$/i;
const NAME_AFTER_DATE = /^,? \((?:or )?["“]?(?:fiscal )?(?:year )?(\d{4})["”]?\)/i;
/** In characters: how far from a date its name may stand. */
const REACH = 50;

/** The name that the filing gives outright: "fiscal 2024 ended February 1, 2025", "February 1, 2025 (fiscal 2024)". */
function definedName(yearEnd: string, prose: string[]): number | undefined {
  for (const text of prose.filter((each) => each.includes(`, ${yearEnd.slice(0, 4)}`))) {
    for (const { year = 0, month = 0, day = 0, start, end } of findDates(text)) {
      if (isoDate(year, month, day) !== yearEnd) continue;
      const [, name] =
        NAME_BEFORE_DATE.exec(text.slice(Math.max(0, start - REACH), start)) ??
        NAME_AFTER_DATE.exec(text.slice(end, end + REACH)) ??
        [];
      if (name) return Number(name);
    }
  }
  return undefined;
}

/** The latest year of each table that compares years by name alone, with no month. */
function latestColumns(tables: ShapedTable[]): number[] {
  return tables.flatMap(({ shape }) => {
    const dates = [shape.rows[0]?.band.corner ?? '', ...headersOf(shape)].flatMap(findDates);
    const years = new Set(dates.map(({ year = 0 }) => year));
    return years.size > 1 && dates.every(({ month }) => month === undefined) ? Math.max(...years) : [];
  });
}

function count(years: number[], wanted: number): number {
  return years.filter((year) => year === wanted).length;
}

/** The filer's name for the year that ends on an ISO date. `tables` are those of the report on that year. */
export function nameOfYear(yearEnd: string, prose: string[], tables: ShapedTable[] = []): number {
  const [year = 0, month = 0, day = 0] = yearEnd.split('-').map(Number);
  if (month === 1 && day <= 7) return year - 1;
  if (month > 3) return year;
  const defined = definedName(yearEnd, prose);
  if (defined === year || defined === year - 1) return defined;
  const columns = latestColumns(tables);
  const lead = count(columns, year - 1) - count(columns, year);
  if (lead !== 0) return lead > 0 ? year - 1 : year;
  // A report says much of its own year and the one before, and little of the next.
  const named = prose.flatMap((text) => allMatches(text, NAMED_YEAR).map((match) => Number(match[1])));
  return count(named, year) < Math.max(count(named, year - 1) / 2, count(named, year - 2)) ? year - 1 : year;
}
