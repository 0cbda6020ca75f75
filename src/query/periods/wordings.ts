import { findDates, MONTH, MONTH_NAMES } from '../../period/dates';
import type { Piece } from './piece';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th|final'];
export const SMALL_NUMBER = String.raw`\d{1,2}|${NUMBER_WORDS.join('|')}`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ATTACHED_YEAR = String.raw`(?: ?(?:fy)? ?['’]?(${YEAR})|(?: ?fy ?| ?['’]|-| (?=[0-3]\d(?:$|[?,]|\.$| (?!(?:percent|bps|basis|million|billion|days?|weeks?|times)\b)[a-z])))?(\d\d))?`;
const LATEST = '(?:latest|most recent(?:ly)?(?: completed| reported)?|current|this|last reported)';
const A_QUARTER = `f?q[1-4]|f?[1-4]q|${ORDINALS.join('|')}`;
const UP_TO = '(?:to|through|thru|up to|leading up to)';
const ENDED = '(?= (?:that |which )?end(?:ed|ing|s))';
const WEEKS: Record<string, number> = {
  twelve: 12,
  thirteen: 13,
  fourteen: 14,
  sixteen: 16,
  'twenty-six': 26,
  'thirty-nine': 39,
  'fifty-two': 52,
  'fifty-three': 53,
};
const TWELVE = '(?:twelve|12)[ -]?(?:months?|mos?|m)(?: period)?';
const TWELVE_MONTHS = [
  'ttm|ltm|t12m?|l12m|[lt]4q',
  `(?:trailing|last|past|latest|most recent|rolling)[ -]${TWELVE}`,
  '(?:trailing|rolling)[ -](?:year|(?:four|4)[ -]?q(?:uarters?)?|52[ -]weeks?)',
  `${TWELVE} (?:${UP_TO}|(?:preceding|before)(?= ${MONTH})|end(?:ed|ing)(?: with| in| at)?(?= (?:the )?(?:${A_QUARTER})))`,
  `(?<=the )year ${UP_TO}(?= ${MONTH})`,
  `(?:four|4)[ -]quarters?(?: period)?(?: ${UP_TO}|${ENDED})`,
];

export function smallNumber(written: string): number {
  return /\d/.test(written) ? Number(written) : NUMBER_WORDS.indexOf(written.toLowerCase());
}

export function yearOf(long?: string, short?: string): Piece {
  if (long) return { year: Number(long) };
  return short ? { year: Number(short) + (Number(short) < 70 ? 2000 : 1900) } : {};
}

function yearIn(digits: string): Piece {
  return digits.length > 2 ? yearOf(digits) : yearOf(undefined, digits);
}

/** "Q3" or "H1". */
function partOf([kind = '', digit]: string): Piece {
  const isHalf = /h/i.test(kind);
  return { months: isHalf ? 6 : 3, quarter: Number(digit) * (isHalf ? 2 : 1) };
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
  ['yoy|y/y|y-o-y|year[ -](?:over|on|to)[ -]year', () => ({ against: 4 })],
  [
    'qoq|q/q|q-o-q|quarter[ -](?:over|on|to)[ -]quarter|linked[ -]quarter|sequential(?:ly|[ -]quarter(?:ly)?)?',
    () => ({ against: 1 }),
  ],
  [
    `(?:${TWELVE_MONTHS.join('|')})(?: basis)?(?: ${UP_TO}(?= (?:the )?(?:${MONTH}|${A_QUARTER})))?${ATTACHED_YEAR}`,
    (...year) => ({ trailing: true, ...yearOf(...year) }),
  ],
  [
    `(1[23467]|2[4678]|3[69]|4[01]|5[23]|${Object.keys(WEEKS).join('|')})[ -]weeks?(?: (?:period|quarter|(?:fiscal )?year))?${ENDED}`,
    (weeks = '') => ({ months: Math.round((WEEKS[weeks.toLowerCase()] ?? Number(weeks)) / 13) * 3 }),
  ],
  [
    '(?<=\\b(?:the|first) )(13|26|39|thirteen|twenty-six|thirty-nine)[ -]week(?:s| period)',
    (weeks = '') => ({ months: ((WEEKS[weeks.toLowerCase()] ?? Number(weeks)) / 13) * 3 }),
  ],
  [
    `(?:(?:a|one) )?(?:(two) )?(?:fiscal )?(year|quarter)s? (?:before|prior to|preceding)(?: (?:the one|that))?(?= (?:the )?(?:end|fy|fiscal|quarter|year|${YEAR}|${MONTH}|${A_QUARTER}))`,
    (two, unit = '') => ({
      before: (two ? 2 : 1) * (/^y/i.test(unit) ? 4 : 1),
      ...(/^q/i.test(unit) && { months: 3 }),
      dependent: true,
    }),
  ],
  [
    '(?:(?:three|3) months|(?:a|one) quarter) (?:ago|earlier|before)(?! (?:the|its|\\d))',
    () => ({ months: 3, quartersBack: 1 }),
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
  [
    `(?:(three|six|nine|3|6|9)[ -]months?(?: period)?|(?<=the )quarter) ${UP_TO}(?= (?:\\d\\d? )?${MONTH})`,
    (months = 'three') => ({ months: smallNumber(months) }),
  ],
  ['(?:last|closing) (?:fiscal )?quarter(?= of (?:fy|fiscal|\\d))', () => ({ months: 3, quarter: 4 })],
  [
    `(?:fy ?)?(${YEAR}|(?<=fy ?)\\d\\d)-?(q[1-4]|h[12])`,
    (year = '', part = '') => ({ ...partOf(part), ...yearIn(year) }),
  ],
  ['(?<=\\bat )mid-?year', () => ({ months: 0, quarter: 2 })],
  [`(?<=\\b(?:at|as of) )mid-(${YEAR})`, (year) => ({ month: 6, ...yearOf(year) })],
  ['first (two|three|2|3) quarters', (count = '') => ({ months: smallNumber(count) * 3 })],
  [
    `(${MONTH})(?: of (${YEAR})| ?['’](\\d\\d))`,
    (month, ...year) => ({ month: findDates(`${month} 2000`)[0]?.month, ...yearOf(...year) }),
  ],
  [
    String.raw`(?<=\b(?:at|as of|on|since|vs) )(1[0-2]|0?[1-9])/([23]\d)(?!/)`,
    (month, day) => ({ month: Number(month), day: Number(day) }),
  ],
  ['(?:last|past) decade', () => ({ count: 10 })],
  [`(?:next|coming|following) (${SMALL_NUMBER}) (?:fiscal )?years`, (count = '') => ({ count: -smallNumber(count) })],
  ['(?:next|following|subsequent) (?:fiscal )?year|year after', () => ({ yearsBack: -1 })],
  [`(${SMALL_NUMBER}) years (?:ago|earlier|before|prior)`, (count = '') => ({ yearsBack: smallNumber(count) })],
  [
    `(?<!\\b(?:than|within|after|under|to|in|of|beyond) |[-–])(?:(?:last|past|latest|most recent|trailing|previous|prior|all) )?(${SMALL_NUMBER})[ -]?(?:fiscal |full |reported )?(?:years?|yrs?|y|fys)(?: period| span| window)?(?: shown| presented| reported)?(?! (?:notes?|term|bonds?|treasur|credit|revolv))`,
    (count = '') => ({ count: smallNumber(count) }),
  ],
  [`(?:last|past|all) (${SMALL_NUMBER}) (?:fiscal )?years`, (count = '') => ({ count: smallNumber(count) })],
  ['(?:all(?: the)?|the) (?:years|periods) (?:shown|presented|reported)', () => ({ count: 3 })],
  ['both (?:fiscal )?years', () => ({ count: 2 })],
  [
    `(?:ytd|year[ -]to[ -]date|so far this year)${ATTACHED_YEAR}`,
    (...year) => ({ yearToDate: true, ...yearOf(...year) }),
  ],
  ...['(?:f?q|quarter )([1-4])', 'f?([1-4])q'].map((quarter): [string, Reader] => [
    quarter + ATTACHED_YEAR,
    (digit, ...year) => ({ ...partOf(`q${digit}`), ...yearOf(...year) }),
  ]),
  [`(?<![$.])([69])m${ATTACHED_YEAR}`, (months, ...year) => ({ months: Number(months), ...yearOf(...year) })],
  [
    `(?:h1|1h|(?:first|1st)(?:[ -]half|(?= (?:and|to|vs|versus) (?:the )?second hal[fv]))|half[ -]year|(?<=the )half(?! of))${ATTACHED_YEAR}`,
    (...year) => ({ months: 6, ...yearOf(...year) }),
  ],
  [
    `(?:h2|2h|(?:second|2nd|back|latter|last)[ -]hal(?:f|ves))${ATTACHED_YEAR}`,
    (...year) => ({ months: 6, quarter: 4, ...yearOf(...year) }),
  ],
  [
    '(?:last|final) (three|six|nine|3|6|9) months(?= of )',
    (months = '') => ({ months: smallNumber(months), quarter: 4 }),
  ],
  ...ORDINALS.map((ordinal, index): [string, Reader] => [
    `(?:fiscal )?(?:${ordinal})(?:[ -](?:fiscal )?(?:quarters?|qtr)|-?(?=(?:,? (?:and|to|through|vs|versus)|,) (?:the )?(?:${ORDINALS.join('|')})(?:[ -](?:fiscal )?quarter|,? and)))`,
    () => ({ months: 3, quarter: index + 1 }),
  ]),
  [
    '(?<!\\b(?:than|within|next|after|under|over|to) )(?:first )?(three|six|nine|twelve|3|6|9|12|(?:two|four|five|seven|eight|ten|eleven|[24578]|1[01])(?=[ -]months?(?: period)? end))[ -]months?(?: period)?',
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
  [
    `(?<=\\b(?:(?:between|from) ${MONTH} (?:and|to)|vs\\.?|versus|than in|than at) |\\b(?:between|from) (?=${MONTH} (?:and|to) ${MONTH}))(${MONTH})`,
    (month) => ({ month: findDates(`${month} 2000`)[0]?.month }),
  ],
  [
    '(?:same|comparable|corresponding) (?:period|time|date)|(?:a|one) year (?:ago|earlier)',
    () => ({ yearsBack: 1, same: true }),
  ],
  [
    '(?:same|comparable|corresponding|year[ -](?:ago|earlier)|prior[ -]year) quarter',
    () => ({ yearsBack: 1, months: 3, same: true }),
  ],
  [
    '(?:immediately )?(?:prior|previous|preceding)[ -](?:fiscal )?(?:year|period)(?:[ -](end))?(?:[ -]period)?|(?:a |one )?year[ -](?:ago|earlier|before)(?: period)?|(?<=vs\\.? )[pl]y',
    (end) => ({ yearsBack: 1, ...(end && { yearEnd: true }) }),
  ],
  [
    '(?:immediately )?(?:prior|previous|preceding) quarter|quarter before|(?<=(?:vs|versus|than|from|since|over|to|with)\\.? )last quarter',
    () => ({ months: 3, quartersBack: 1 }),
  ],
  ['(?:last|past) (?:fiscal )?year(?:[ -](end))?', (end) => ({ last: true, ...(end && { yearEnd: true }) })],
  [`(?:${LATEST} )?(?:fiscal )?(?:year[ -]?end|end of (?:the )?(?:fiscal )?year)`, () => ({ yearEnd: true })],
  [
    `(?:${LATEST} )?(?:(?:quarter|period)[ -]end|end of the (?:quarter|period)|balance sheet date)`,
    () => ({ months: 0 }),
  ],
  ['(?:beginning|start)[ -]of[ -](?:the )?(?:fiscal )?year', () => ({ opening: true })],
  [
    '(?:beginning|start|outset|first day) of|(?:going|heading|coming) into|entering',
    () => ({ opening: true, dependent: true }),
  ],
  ['(?:end|close)(?: of)?', () => ({ months: 0, dependent: true })],
  [`${LATEST} (?:fiscal )?quarter`, () => ({ months: 3, yearsBack: 0 })],
  ['(?:last|the) (?:fiscal )?quarter|quarter(?= end)|q/?e(?= \\d)', () => ({ months: 3 })],
  [
    `${LATEST} (?:fiscal |reporting )?(?:year|period|fy)|(?:right )?now|today(?!['’]s share)|currently`,
    () => ({ yearsBack: 0 }),
  ],
  ['transition(?:al)? period', () => ({ transition: true })],
  ['full[ -](?:fiscal )?year|(?:fiscal )?years?(?= end(?:ed|ing))', () => ({ months: 12 })],
];

export const READERS: { pattern: RegExp; read: Reader }[] = PATTERNS.map(([pattern, read]) => ({
  pattern: new RegExp(String.raw`(?<![\w])(?:${pattern})(?!\w)`, 'gi'),
  read,
}));
