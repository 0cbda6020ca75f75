import { findDates, MONTH, MONTH_NAMES, type DateParts } from '../../period/dates';
import type { Duration } from '../../period/duration';

/** What a few words say about a period. Neighbouring pieces add up: "third quarter" of "fiscal 2023". */
export interface Piece extends DateParts, Duration {
  /** Years before the period that the question is otherwise about; 0 is the latest. */
  yearsBack?: number;
  quartersBack?: number;
  /** "Last year" is the latest year on its own, and the one before it in a comparison. */
  last?: boolean;
  yearEnd?: boolean;
  yearToDate?: boolean;
  /** The first day of the year, which is the last day of the year before. */
  opening?: boolean;
  /** A run of years: "the last three years". Negative for years to come. */
  count?: number;
  /** `count` is of quarters. */
  quarterly?: boolean;
  /** The twelve months that end with the period: "TTM". */
  trailing?: boolean;
  /** It says "FY" or "fiscal", and so means the whole year unless it says which part. */
  fiscal?: boolean;
  /** `year` is a calendar year, and not the filer's. */
  calendar?: boolean;
  /** `year` is the calendar year in which the filer's ends. */
  endsIn?: boolean;
  /** The period and the one this many quarters before it: "YoY". */
  against?: number;
  /** The short year with which a company moved its year end. */
  transition?: boolean;
  /** It names no period unless it joins another piece: "end of". */
  dependent?: boolean;
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th|final'];
export const SMALL_NUMBER = String.raw`\d{1,2}|${NUMBER_WORDS.join('|')}`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ATTACHED_YEAR = String.raw`(?: ?(?:fy)? ?['’]?(${YEAR})|(?: ?fy ?| ?['’]|-| (?=[0-3]\d(?:$|[?,]|\.$| (?!(?:percent|bps|basis|million|billion|days?|weeks?|times)\b)[a-z])))?(\d\d))?`;
const LATEST = '(?:latest|most recent(?:ly)?(?: completed| reported)?|current|this|last reported)';

export function smallNumber(written: string): number {
  return /\d/.test(written) ? Number(written) : NUMBER_WORDS.indexOf(written.toLowerCase());
}

export function yearOf(long?: string, short?: string): Piece {
  if (long) return { year: Number(long) };
  return short ? { year: Number(short) + (Number(short) < 70 ? 2000 : 1900) } : {};
}

type Reader = (...groups: (string | undefined)[]) => Piece;

/** The "July through" of "July through December 2024", which gives the length of what the date ends. */
function monthsSpanning(count: number): string {
  const name = (month: number): string => `${MONTH_NAMES[month % 12]!.slice(0, 3)}[a-z]*`;
  const runs = MONTH_NAMES.map((_, at) => `${name(at)}(?: to| through|(?= ?[-–]))(?=[ –-]+${name(at + count - 1)})`);
  return runs.join('|');
}

/** Where two overlap, the earlier in this list wins. */
const PATTERNS: [string, Reader][] = [
  ['yoy|y/y|year[ -](?:over|on|to)[ -]year', () => ({ against: 4 })],
  ['qoq|q/q|quarter[ -](?:over|on)[ -]quarter|sequential(?:ly)?', () => ({ against: 1 })],
  [
    `(?:ttm|ltm|t12m?|l12m|(?:trailing|last|past|latest|most recent|rolling)[ -](?:(?:twelve|12)[ -]?(?:months?|mos?|m)(?: period)?|year(?<=(?:trailing|rolling).year))|(?:trailing|rolling) (?:four|4)[ -]quarters?|(?:twelve|12) months (?:to|through|end(?:ed|ing)(?: with| in| at)?(?= (?:the )?(?:q[1-4]|[1-4]q|${ORDINALS.join('|')})))|(?<=the )year (?:to|through)(?= ${MONTH})|(?:four|4) quarters(?: to| through|(?= end(?:ed|ing))))(?: basis)?(?: (?:to|through|thru)(?= (?:the )?(?:${MONTH}|q[1-4]|[1-4]q)))?${ATTACHED_YEAR}`,
    (...year) => ({ trailing: true, ...yearOf(...year) }),
  ],
  [
    '(?<!each of the )(?:last|final|remaining) (two|three|2|3) quarters(?= of )',
    (count = '') => ({ months: smallNumber(count) * 3, quarter: 4 }),
  ],
  [
    `(?:last|past|latest|most recent|trailing|previous) (${SMALL_NUMBER}) (?:fiscal )?quarters`,
    (count = '') => ({ count: smallNumber(count), quarterly: true }),
  ],
  [`(${SMALL_NUMBER}) quarters (?:ago|earlier)`, (count = '') => ({ months: 3, quartersBack: smallNumber(count) })],
  ...[3, 6, 9].map((months): [string, Reader] => [monthsSpanning(months), () => ({ months, dependent: true })]),
  [
    `(${MONTH})(?: ['’]?(?:(${YEAR})|(\\d\\d)))?[ -]quarter(?! end)`,
    (month, ...year) => ({ month: findDates(`${month} 2000`)[0]?.month, months: 3, ...yearOf(...year) }),
  ],
  ['first (?:three|3) months', () => ({ months: 3, quarter: 1 })],
  ['first (two|three|2|3) quarters', (count = '') => ({ months: smallNumber(count) * 3 })],
  [`(${MONTH}) of (${YEAR})`, (month, year) => ({ ...findDates(`${month} ${year}`)[0] })],
  [
    String.raw`(?<=\b(?:at|as of|on|since|vs) )(1[0-2]|0?[1-9])/([23]\d)(?!/)`,
    (month, day) => ({ month: Number(month), day: Number(day) }),
  ],
  ['(?:last|past) decade', () => ({ count: 10 })],
  [`(?:next|coming|following) (${SMALL_NUMBER}) (?:fiscal )?years`, (count = '') => ({ count: -smallNumber(count) })],
  ['(?:next|following|subsequent) (?:fiscal )?year|year after', () => ({ yearsBack: -1 })],
  [`(${SMALL_NUMBER}) years (?:ago|earlier|before|prior)`, (count = '') => ({ yearsBack: smallNumber(count) })],
  [
    `(?<!(?:than|within|after|under|to|in|of|beyond) |[-–])(?:(?:last|past|latest|most recent|trailing|previous|prior|all) )?(${SMALL_NUMBER})[ -]?(?:fiscal |full |reported )?(?:years?|yrs?|y)(?: period| span| window)?(?: shown| presented| reported)?(?! (?:notes?|term|bonds?|treasur|credit|revolv))`,
    (count = '') => ({ count: smallNumber(count) }),
  ],
  [`(?:last|past|all) (${SMALL_NUMBER}) (?:fiscal )?years`, (count = '') => ({ count: smallNumber(count) })],
  ['(?:all(?: the)?|the) (?:years|periods) (?:shown|presented|reported)', () => ({ count: 3 })],
  ['both (?:fiscal )?years', () => ({ count: 2 })],
  [
    `(?:ytd|year[ -]to[ -]date|so far this year)${ATTACHED_YEAR}`,
    (...year) => ({ yearToDate: true, ...yearOf(...year) }),
  ],
  [`q([1-4])${ATTACHED_YEAR}`, (quarter, ...year) => ({ months: 3, quarter: Number(quarter), ...yearOf(...year) })],
  [`([1-4])q${ATTACHED_YEAR}`, (quarter, ...year) => ({ months: 3, quarter: Number(quarter), ...yearOf(...year) })],
  [`(?<![$.])([69])m${ATTACHED_YEAR}`, (months, ...year) => ({ months: Number(months), ...yearOf(...year) })],
  [
    `(?:h1|1h|first[ -]half|half[ -]year|(?<=the )half(?! of))${ATTACHED_YEAR}`,
    (...year) => ({ months: 6, ...yearOf(...year) }),
  ],
  [
    `(?:h2|2h|(?:second|back|latter)[ -]half)${ATTACHED_YEAR}`,
    (...year) => ({ months: 6, quarter: 4, ...yearOf(...year) }),
  ],
  [
    '(?:last|final) (three|six|nine|3|6|9) months(?= of )',
    (months = '') => ({ months: smallNumber(months), quarter: 4 }),
  ],
  ...ORDINALS.map((ordinal, index): [string, Reader] => [
    `(?:${ordinal})[ -](?:fiscal )?(?:quarter|qtr)`,
    () => ({ months: 3, quarter: index + 1 }),
  ]),
  [
    '(?<!(?:than|within|next|after|under|over|to) )(?:first )?(three|six|nine|twelve|3|6|9|12|(?:two|four|five|seven|eight|ten|eleven|[24578]|1[01])(?=[ -]months?(?: period)? end))[ -]months?(?: period)?',
    (months = '') => ({ months: smallNumber(months) }),
  ],
  [
    `(?:fiscal )?years? (?:that |which )?end(?:ed|ing|s) in (?:early |mid[ -]?|late )?(${YEAR})`,
    (year) => ({ endsIn: true, ...yearOf(year) }),
  ],
  [`f?ye(?=\\W?\\d)${ATTACHED_YEAR}`, (...year) => ({ yearEnd: true, ...yearOf(...year) })],
  [
    `(?:cy|calendar(?:[ -]year)?) ?['’-]?(?:(${YEAR})|(\\d\\d))a?`,
    (...year) => ({ calendar: true, ...yearOf(...year) }),
  ],
  [
    `(?:fy|fiscal(?: years?)?|financial year) ?['’-]?(?:(${YEAR})|(\\d\\d))a?`,
    (...year) => ({ fiscal: true, ...yearOf(...year) }),
  ],
  [String.raw`(?<=\s|^)['’](\d\d)`, (short) => yearOf(undefined, short)],
  [
    String.raw`(?<=\b(?:in|for|vs) )(\d\d)(?=[?,.]?$)|(?<= )(0\d(?=[?,.]?$)|[12]\d(?=[-–][12]\d[?.]?$))`,
    (after, alone) => yearOf(undefined, after ?? alone),
  ],
  [`(?<=since )${MONTH}(?! ?\\d)`, () => ({ yearEnd: true })],
  ['(?:same|comparable|corresponding) (?:period|time)', () => ({ yearsBack: 1 })],
  ['(?:same|comparable|corresponding) quarter', () => ({ yearsBack: 1, months: 3 })],
  [
    '(?:prior|previous|preceding)[ -](?:fiscal )?(?:year|period)(?:[ -](end))?(?:[ -]period)?|(?:a |one )?year[ -](?:ago|earlier|before)(?: period)?',
    (end) => ({ yearsBack: 1, ...(end && { yearEnd: true }) }),
  ],
  [
    '(?:prior|previous|preceding) quarter|quarter before|(?<=(?:vs|versus|than|from|since|over|to|with)\\.? )last quarter',
    () => ({ months: 3, quartersBack: 1 }),
  ],
  ['(?:last|past) (?:fiscal )?year(?:[ -](end))?', (end) => ({ last: true, ...(end && { yearEnd: true }) })],
  [`(?:${LATEST} )?(?:fiscal )?(?:year[ -]?end|end of (?:the )?(?:fiscal )?year)`, () => ({ yearEnd: true })],
  [
    `(?:${LATEST} )?(?:(?:quarter|period)[ -]end|end of the (?:quarter|period)|balance sheet date)`,
    () => ({ months: 0 }),
  ],
  ['(?:beginning|start) of (?:the )?(?:fiscal )?year', () => ({ opening: true })],
  ['(?:beginning|start) of', () => ({ opening: true, dependent: true })],
  ['(?:end|close)(?: of)?', () => ({ months: 0, dependent: true })],
  [`${LATEST} (?:fiscal )?quarter`, () => ({ months: 3, yearsBack: 0 })],
  ['(?:last|the) (?:fiscal )?quarter|quarter(?= end)', () => ({ months: 3 })],
  [`${LATEST} (?:fiscal |reporting )?(?:year|period|fy)|(?:right )?now|today|currently`, () => ({ yearsBack: 0 })],
  ['transition(?:al)? period', () => ({ transition: true })],
  ['full[ -](?:fiscal )?year|(?:fiscal )?years?(?= end(?:ed|ing))', () => ({ months: 12 })],
];

export const READERS: { pattern: RegExp; read: Reader }[] = PATTERNS.map(([pattern, read]) => ({
  pattern: new RegExp(String.raw`(?<![\w])(?:${pattern})(?!\w)`, 'gi'),
  read,
}));
