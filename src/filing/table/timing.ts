import { type DateParts, type DateMention, findDates, isoDate, monthsBetween } from '../../period/dates';
import { type Duration, readDuration, TRAILING, YEAR_TO_DATE } from '../../period/duration';
import { periodsInWords } from '../../period/shorthand';

/** What some words say about a period. */
export interface Timing extends DateParts, Duration {
  /** A date below these words is the end of a quarter, and no balance's. */
  datesEndQuarters?: boolean;
  /** "Year to date", whose length is as much of the year as the filing reports on. */
  toDate?: true;
  /** The last twelve months, which need not be a fiscal year. */
  trailing?: true;
  /** "Previous year", beside a column for the current one. */
  yearBefore?: true;
  /** A column of balances at the start of the period that its row names. */
  opening?: true;
  /** It has a date in a form that is not known, for which no other may stand in. */
  illegible?: true;
}

function rank({ year = 0, month = 0, day = 0 }: DateParts): number {
  return year * 10_000 + month * 100 + day;
}

function latestOf<T extends DateParts>(dates: T[]): T | undefined {
  return dates.reduce<T | undefined>(
    (best, date) => (date.year && rank(date) > rank(best ?? {}) ? date : best),
    undefined,
  );
}

const THROUGH = /^,? ?(?:\([^()]*\),? )?(?:through|to|[-–—]) ?$/i;

/** The length of "January 1, 2023 through March 4, 2023", as the periods of a predecessor and its successor are given. */
function monthsFromTo([from, to, ...others]: DateMention[], text: string): number | undefined {
  if (!from?.month || !from.day || !to?.year || !to.month || !to.day || others.length > 0) return undefined;
  if (!THROUGH.test(text.slice(from.end, to.start)) || /change|increase|decrease/i.test(text)) return undefined;
  const year = from.year ?? to.year - Number(from.month > to.month);
  const months = monthsBetween(isoDate(year, from.month, from.day), isoDate(to.year, to.month, to.day));
  return months > 0 ? Math.max(1, Math.round(months)) : undefined;
}

/** The latest date that the words give, since "2024 vs. 2023" is a change in 2024. */
export function readTiming(printed: string): Timing {
  const text = periodsInWords(printed);
  const dates = findDates(text);
  const latest = latestOf(dates);
  const { month, day } = latest?.month === undefined ? (dates.find(({ year }) => year === undefined) ?? {}) : latest;
  const duration = readDuration(text);
  const timing: Timing = { year: latest?.year, month, day, ...duration };
  if (!duration.months && YEAR_TO_DATE.test(text)) timing.toDate = true;
  if (!duration.quarter && TRAILING.test(text)) timing.trailing = true;
  timing.months =
    duration.months ||
    (monthsFromTo(
      dates.filter((date) => date.month),
      text,
    ) ??
      duration.months);
  return timing;
}

const AS_OF = /\bas (?:of|at)\b|\bat \w+ \d/i;
const QUARTERLY_RESULTS = /\bquarterly (?:financial |operating )?(?:data|results|information|summary)\b/i;
const SEVERAL_LENGTHS = /\b(?:three|3)(?: months?)? and (?:six|nine|6|9)\b/i;

/** A caption is prose, where "at" and "the fourth quarter" need not describe the table. */
export function readCaptionTiming(caption: string): Timing {
  const timing = readTiming(caption);
  if (QUARTERLY_RESULTS.test(caption) && timing.months === undefined) return { ...timing, datesEndQuarters: true };
  const incidental = timing.months === 0 ? !AS_OF.test(caption) : timing.quarter !== undefined && caption.length > 100;
  return incidental || SEVERAL_LENGTHS.test(caption) ? { ...timing, months: undefined, quarter: undefined } : timing;
}

const BALANCE = /\b(?:balances?|outstanding|(?:un|non-?)vested|exercisable|as of|at|beginning|end(?:ing)?)\b/i;
const NAMES_AN_INSTRUMENT =
  /\b(?:due|notes?|bonds?|debentures?|plans?|programs?|series|matur\w+|facility|act|issu\w+|expir\w+|after|beyond|thereafter|remainder|prior|asu)\b|%|\$|\d{4} ?(?:[-–—/]|to|through|and) ?(?:\d\d){1,2}\b/i;
const LONGEST_DATED_LABEL = 90;

/** The date that a label gives for its own row, as "Balance at June 30, 2024" does and "Notes due 2030" does not. */
export function readLabelTiming(label: string): Timing | undefined {
  if (label.length > LONGEST_DATED_LABEL || !/\d\d/.test(label) || NAMES_AN_INSTRUMENT.test(label)) return undefined;
  const timing = readTiming(label);
  if (timing.year === undefined) return undefined;
  const words = label.match(/[a-z]+/gi)?.length ?? 0;
  return BALANCE.test(label) || timing.months !== undefined || words <= 4 ? timing : undefined;
}

const CHANGE =
  /[Δ∆]|\+ ?\/ ?[-–−]|\b(?:change|chg\b|var\b(?=\.? ?%|\.$)|variance|variation|increase|decrease|inc\b(?=\.? ?[/(])|(?<=[%$] )inc\b|incr|growth|vs\b|versus|better|favou?rable|v%|(?:y\/y|q\/q|y-?o-?y|q-?o-?q)\b)|\d{4} v\.? \d{4}|\b[hbo] ?\/ ?(?:\([lwu]\)|$)|\bhigher ?\/ ?\(lower\)/i;
/** A title over the levels and their changes alike: "Sales vs. prior period", above "2023", "2022" and "% Change". */
const OVER_ALL_COLUMNS = /\b(?:vs\.?|versus) prior (?:period|year)(?=\b.*\d{4})/i;
const OPENS = /\b(?:balances?|beginning|opening)\b/i;
const HEADS_OPENING = /\bbalances?,? (?:at |as of )?(?:the )?beginning\b|\b(?:beginning|opening) balance/i;
const CHANGE_IN_SOMETHING = /\bchanges? in\b|\b(?:point|%) (?:increase|decrease)/i;

/** Whether a header stands over the difference between two periods. */
export function headsChange(header: string): boolean {
  return CHANGE.test(header.replace(OVER_ALL_COLUMNS, '')) && !CHANGE_IN_SOMETHING.test(header);
}

const ORDINAL = /^(?:(?:fiscal|quarters?|\d{4}) )*(first|second|third|fourth|1st|2nd|3rd|4th)(?: \d{4})?$/i;
const WHOLE_YEAR = /^(?:\d{4} )?(?:total|(?:total|fiscal|full) year|year)(?: \d{4})?$/i;
const QUARTERS = 4;
const THIS_YEAR = /\b(?:current|this|reporting) (?:fiscal |financial )?(?:year|period)\b(?!s)|^[CT]Y$/i;
const YEAR_BEFORE =
  /\b(?:prior|previous|last|preceding) (?:corresponding |fiscal |financial )?(?:year|period)\b(?!s)|^[PL]Y$/i;
const YEAR_ALONE = /^(?:FY ?['’]?(?:\d\d)?|\d\d)\d\d(?:[-–/]\d\d)?$/i;
const LIKE_A_DATE = /\d[./-]\d\d?[./-]\d|^20\d{4,6}$/;
const YEAR_AND_MONTH = /^(?:FY ?)?(\d{4})[/.](0?[1-9]|1[0-2])(?= |$)/;

/** Japan writes "2024/3" for the year to March. Only the same month in every year tells that from "2022/3" for 2022–23. */
function withMonthsNamed(headers: string[]): string[] {
  const found = [...new Set(headers)].map((header) => YEAR_AND_MONTH.exec(header)).filter((match) => match !== null);
  const [years, months] = [1, 2].map((part) => new Set(found.map((match) => match[part])).size);
  return years! > 1 && months === 1 ? headers.map((header) => header.replace(YEAR_AND_MONTH, 'FY$2/$1')) : headers;
}

const BY_VINTAGE = /\b(?:origination year|year of origination|vintage)/i;
const EARLIER_VINTAGES = /(?:^|\d{4} (?:and |& )?)(?:prior|earlier)$/i;

/** A lender sorts its loans by the year in which it made them, and all are as of one date. */
function withoutVintages(headers: string[]): string[] {
  const has = (pattern: RegExp): boolean => headers.some((header) => pattern.test(header));
  const sorted = has(BY_VINTAGE) || (has(EARLIER_VINTAGES) && has(/\btotal\b/i));
  return sorted ? headers.map((header) => header.replace(/(?<!\d, )\b\d{4}\b/, '')) : headers;
}

/** Four quarters side by side need not say that they are quarters, and the total beside them is the year. */
function ownTimings(headers: string[]): Timing[] {
  const ordinals = headers.filter((header) => ORDINAL.test(header)).length >= QUARTERS;
  const own = withoutVintages(withMonthsNamed(headers)).map((header) =>
    readTiming(
      ordinals && ORDINAL.test(header) ? header.replace(/first|second|third|fourth|\d[a-z]{2}/i, '$& quarter') : header,
    ),
  );
  const quarters = new Set(own.flatMap(({ quarter, month }) => quarter ?? month ?? [])).size >= QUARTERS;
  // Among many columns, these are an insurer's claims of this year and of earlier ones.
  const relative = headers.length <= 4 && headers.some((header) => THIS_YEAR.test(header));
  // Every year to date runs as far as the latest quarter, though the year before may show its fourth too.
  const latest = latestOf(own.filter(({ toDate }) => toDate))?.year;
  const reached = Math.max(...own.map(({ year, quarter = 0 }) => (year === latest ? quarter : 0)));
  return own.map((timing, at): Timing => {
    const header = headers[at] ?? '';
    if (relative && !timing.year && YEAR_BEFORE.test(header) && !headsChange(header))
      return { ...timing, yearBefore: true };
    if (!timing.year && !timing.month && HEADS_OPENING.test(header)) return { ...timing, opening: true };
    if (!timing.year && !timing.month && LIKE_A_DATE.test(header)) return { ...timing, illegible: true };
    if (timing.toDate && timing.year && !timing.month && reached) return { year: timing.year, months: reached * 3 };
    // Beside parts of years, "FY24" is a whole one, and so is the "2024" beside a part of 2024.
    const isWhole =
      YEAR_ALONE.test(periodsInWords(header)) &&
      own.some(({ year, months }) => months && months < 12 && (year === timing.year || /^f/i.test(header)));
    return isWhole || (quarters && WHOLE_YEAR.test(header)) ? { ...timing, months: 12 } : timing;
  });
}

/** The timing of each column. One with no year of its own, such as "Change" or "Rate", borrows from those beside it. */
export function readColumnTimings(headers: string[]): Timing[] {
  const own = ownTimings(headers);
  const uses = new Map<string, number>();
  for (const header of headers) uses.set(header, (uses.get(header) ?? 0) + 1);
  const next: (Timing | undefined)[] = [];
  for (let column = own.length - 1; column >= 0; column--)
    next[column] = own[column]?.year ? own[column] : next[column + 1];

  const dated = own.filter(({ year }) => year !== undefined);
  // "Fair value at December 31, 2023" dates the levels beside it, but an opening balance does not date its movements.
  const sole =
    dated.every((each) => rank(each) === rank(dated[0] ?? {}) && each.months === dated[0]?.months) &&
    dated[0] === own[0] &&
    own[0]?.day &&
    !OPENS.test(headers[0] ?? '')
      ? own[0]
      : undefined;

  let run: Timing[] = [];
  return own.map((timing, column) => {
    const header = headers[column] ?? '';
    const [left, right] = [run.at(-1), next[column]];
    if (timing.year !== undefined && timing.months === undefined && left?.months && headsChange(header))
      return { ...(run.find(({ year }) => year === timing.year) ?? timing) };
    if (timing.year !== undefined) {
      run = own[column - 1]?.year && left?.months === timing.months ? [...run.slice(-2), timing] : [timing];
      return timing;
    }
    if (timing.trailing ?? timing.yearBefore ?? timing.illegible) return timing;
    if (left?.year && dated.length === 1 && headers.length <= 3 && YEAR_BEFORE.test(header) && !headsChange(header))
      return { ...left, year: left.year - 1 };
    let lender: Timing | undefined;
    if (headsChange(header)) lender = latestOf(run.length === 1 && right ? [...run, right] : run);
    else if (left?.months === 0 && right?.months === 0 && rank(left) < rank(right)) lender = { ...right, months: 12 };
    else if (header === '' || (uses.get(header) ?? 0) > 1) lender = left;
    else lender = sole;
    return lender ? { ...lender, months: timing.months ?? lender.months } : timing;
  });
}
