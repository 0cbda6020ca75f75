import { allMatches } from '../text/matches';
import type { Span } from '../text/span';

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');

export const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])(?: ?\.)?`;

/** As much of a date as the text gives: "December 31", "2024", "June 2023" or all three parts. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
}

export interface DateMention extends DateParts, Span {}

const YEAR = String.raw`(?:19|20)\d\d`;
/** "2023-24" and "2023/24" name a year that runs from one into the next. */
const STRADDLING = Array.from(
  { length: 40 },
  (_, year) => `${2000 + year}[-–/]${String(year + 1).padStart(2, '0')}`,
).join('|');
const DATE = new RegExp(
  [
    String.raw`\b(?<shortMonth>${MONTH})-(?<dayOrYear>\d\d)[abefp]?\b`,
    String.raw`\b(?<month>${MONTH}) ?(?:(?:[0-3]?\d ?[-–] ?(?=[0-3]?\d, ))?(?<day>[0-3]?\d)(?:st|nd|rd|th)?(?!\d|[,.]\d{1,3}\b))?(?: ?,? ?(?<year>${YEAR})(?!\d))?`,
    String.raw`\b(?<dayFirst>[0-3]?\d)(?:(?:st|nd|rd|th)?[ -]|(?=[a-z]{3}\d\d))(?<monthSecond>${MONTH})(?:(?:,?[ -]|(?<=\d[a-z]{3}))(?<yearLast>${YEAR}|(?<=[a-z-])\d\d|\d\d$)\b|(?! ?\d))`,
    String.raw`\b(?<numeric>[0-3]?\d/[0-3]?\d/(?:19|20)?\d\d|[0-3]\d[.-][0-3]\d[.-]${YEAR}|[23]\d\.\d\.(?:19|20)?\d\d(?!\.\d)|[23]\d\.[01]\d\.\d\d|(?<!-)(?:[23]\d-[01]\d|[01]\d-[23]\d)-\d\d(?!-))\b`,
    String.raw`\b(?<iso>${YEAR}(?:-[01]\d-[0-3]\d|[/.][01]?\d[/.][0-3]\d))\b`,
    String.raw`(?:\b(?:[cf]y ?|f|^(?:actuals?|budget|plan|forecast) (?=\d\d$)|^(?=[12]\d[ae]$)|[1-4]q ?|[12]h ?)|(?<![a-z])['’‘]|(?<=\bfy)['’‘])(?<shortYear>\d\d)[abefp]?\b`,
    String.raw`(?<![\d$.])(?<straddling>${STRADDLING})(?![\d/-])`,
    String.raw`(?<![\d$.]|\$ |\d,(?=\d{3}\b))(?<bareYear>${YEAR})(?!\d|[,.]\d{1,3}\b|%)`,
  ].join('|'),
  'gi',
);

/** Much quicker than `DATE`, and fails on most text. */
const MAY_HOLD_DATE =
  /(?:19|20)\d\d|^\d\d[ae]$|\d\/\d|[.-]\d\d?[.-]\d|[a-z.'’‘] ?-?\d\d?(?![\d%]|[.,]\d)|\d[ -][adfjmnos]/i;

export function monthOf(name: string): number {
  const stem = name.slice(0, 3).toLowerCase();
  return 'jan feb mar apr may jun jul aug sep oct nov dec'.indexOf(stem) / 4 + 1;
}

function fullYear(year: number): number {
  if (year >= 100) return year;
  return year + (year < 70 ? 2000 : 1900);
}

function optionalNumber(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

function partsOf(groups: Partial<Record<string, string>>): DateParts {
  const { month, day, year, dayFirst, monthSecond, yearLast, numeric, iso, shortYear, bareYear } = groups;
  if (groups.shortMonth) {
    // "Jun-30" is a month's last day, and "Dec-22" is a month of 2022.
    const [short, digits] = [monthOf(groups.shortMonth), Number(groups.dayOrYear)];
    return digits >= 28 && digits <= 31 ? { month: short, day: digits } : { year: fullYear(digits), month: short };
  }
  const named = month ?? monthSecond;
  if (named)
    return {
      year: yearLast ? fullYear(Number(yearLast)) : optionalNumber(year),
      month: monthOf(named),
      day: optionalNumber(day ?? dayFirst),
    };
  if (numeric) {
    const [first = 0, second = 0, last = 0] = numeric.split(/\D/).map(Number);
    // Points are a European habit. Where either order would do, the American one is taken.
    const dayLeads = first > 12 || (numeric.includes('.') && second <= 12);
    return { year: fullYear(last), month: dayLeads ? second : first, day: dayLeads ? first : second };
  }
  if (groups.straddling) return { year: Number(groups.straddling.slice(0, 4)) + 1 };
  if (iso) {
    const [first, second, last] = iso.split(/\D/).map(Number);
    return { year: first, month: second, day: last };
  }
  return { year: fullYear(Number(shortYear ?? bareYear)) };
}

export function findDates(text: string): DateMention[] {
  const mentions: DateMention[] = [];
  if (!MAY_HOLD_DATE.test(text)) return mentions;
  for (const match of allMatches(text, DATE)) {
    const { year, month, day } = partsOf(match.groups ?? {});
    // A month's name alone is usually the verb "may".
    if (year === undefined && day === undefined) continue;
    if (month === 0 || (month ?? 1) > 12 || day === 0 || (day ?? 1) > 31) continue;
    mentions.push({ year, month, day, start: match.index, end: match.index + match[0].length });
  }
  return mentions;
}

export function isoDate(year: number, month: number, day: number): string {
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

export const DAY_MS = 86_400_000;
const DAYS_A_MONTH = 365.25 / 12;

/** From one ISO date to another, with a fraction. */
export function monthsBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS / DAYS_A_MONTH;
}

/** `month` may run past either end of the year. */
export function endOfMonth(year: number, month: number): string {
  return new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
}

/** The ISO dates in a text, leaving out those that lack a day, a month or a year. */
export function fullDates(text: string): string[] {
  return findDates(text).flatMap(({ year, month, day }) => (year && month && day ? isoDate(year, month, day) : []));
}

/** The last day of the month that lies some months after an ISO date. A date in a month's first week counts as the month before. */
export function monthsAfter(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return endOfMonth(year, month + months - Number(day <= 7));
}
