import type { Span } from '../text/span';
import { NUMBER_WORD, numberOfWords } from './numberWords';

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

/** What the words around a date say of the period that it ends. */
export interface Duration {
  /** 0 for a balance at a date. */
  months?: number;
  quarter?: number;
}

const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = new RegExp(
  [
    String.raw`\b(?<shortMonth>${MONTH})-(?<dayOrYear>\d\d)\b`,
    String.raw`\b(?<month>${MONTH}) ?(?:(?:[0-3]?\d ?[-–] ?(?=[0-3]?\d, ))?(?<day>[0-3]?\d)(?:st|nd|rd|th)?(?!\d|[,.]\d{1,3}\b))?(?: ?,? ?(?<year>${YEAR})(?!\d))?`,
    String.raw`\b(?<dayFirst>[0-3]?\d)[ -](?<monthSecond>${MONTH})(?:,?[ -](?<yearLast>${YEAR})\b|(?! ?\d))`,
    String.raw`\b(?<numeric>[01]?\d/[0-3]?\d/(?:19|20)?\d\d)\b`,
    String.raw`\b(?<iso>${YEAR}-[01]\d-[0-3]\d)\b`,
    String.raw`(?:\b(?:fy ?|f|[1-4]q ?)|(?<![a-z])['’‘])(?<shortYear>\d\d)\b`,
    String.raw`(?<![\d$.]|\$ |\d,(?=\d{3}\b))(?<bareYear>${YEAR})(?!\d|[,.]\d{1,3}\b|%)`,
  ].join('|'),
  'gi',
);

/** Much quicker than `DATE`, and fails on most text. */
const MAY_HOLD_DATE = /(?:19|20)\d\d|\d\/\d|[a-z.'’‘] ?-?\d\d?(?![\d%]|[.,]\d)|\d[ -][adfjmnos]/i;

function monthOf(name: string): number {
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
    return { year: optionalNumber(year ?? yearLast), month: monthOf(named), day: optionalNumber(day ?? dayFirst) };
  if (numeric) {
    const [first, second, last = 0] = numeric.split('/').map(Number);
    return { year: fullYear(last), month: first, day: second };
  }
  if (iso) {
    const [first, second, last] = iso.split('-').map(Number);
    return { year: first, month: second, day: last };
  }
  return { year: fullYear(Number(shortYear ?? bareYear)) };
}

export function findDates(text: string): DateMention[] {
  const mentions: DateMention[] = [];
  if (!MAY_HOLD_DATE.test(text)) return mentions;
  for (const match of text.matchAll(DATE)) {
    const { year, month, day } = partsOf(match.groups ?? {});
    // A month's name alone is usually the verb "may".
    if (year === undefined && day === undefined) continue;
    if (month === 0 || (month ?? 1) > 12 || day === 0 || (day ?? 1) > 31) continue;
    mentions.push({ year, month, day, start: match.index, end: match.index + match[0].length });
  }
  return mentions;
}

const ORDINALS = ['fir', 'sec', 'thi', 'fou'];
const WEEKS_A_MONTH = 52 / 12;

const COUNTED = new RegExp(
  String.raw`(?<!than |within |next |over |under |to |-)\b(\d\d?|${NUMBER_WORD})[ -](?:fiscal )?(month|week)s?(?: (?:fiscal |transition )?periods?)?(?: end| \d{4}|$| of| to\b)`,
  'i',
);
const QUARTER =
  /\b(?:(first|second|third|fourth)|([1-4])(?:st|nd|rd|th))[ -](?:fiscal )?(?:quarter|qtr)|\bq([1-4])(?!\d)|\b([1-4])q/i;
const DURATION_WORDS: [RegExp, number][] = [
  [/\bquarters? end/i, 3],
  [/\b(?:first half|half[ -]year)\b/i, 6],
  [/\b(?:years?|fiscal)(?: \w+)? end(?:ed|ing)\b|\bfull[ -]year\b|\bfor the (?:fiscal )?years?\b/i, 12],
  [/\b(?:as of|as at|at|balances?|year[ -]end|end of)\b/i, 0],
];

/** The first quarter that a text names. */
export function readQuarter(text: string): number | undefined {
  const [, ordinal, ...digits] = QUARTER.exec(text) ?? [];
  return (
    (ordinal ? ORDINALS.indexOf(ordinal.slice(0, 3).toLowerCase()) + 1 : Number(digits.find(Boolean))) || undefined
  );
}

export function readDuration(text: string): Duration {
  const [, count, measure] = COUNTED.exec(text) ?? [];
  if (count && measure) {
    const length = Number(count) || numberOfWords(count);
    return { months: /^w/i.test(measure) ? Math.round(length / WEEKS_A_MONTH / 3) * 3 || 1 : length };
  }
  const quarter = readQuarter(text);
  if (quarter) return { months: 3, quarter };
  return { months: DURATION_WORDS.find(([pattern]) => pattern.test(text))?.[1] };
}

export function isoDate(year: number, month: number, day: number): string {
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

const DAY_MS = 86_400_000;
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
