import type { FiscalCalendar } from '../../period/calendar';
import { type DateParts, findDates } from '../../period/dates';
import { type Duration, readDuration } from '../../period/duration';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import type { Tense } from './outlook';

export interface Mention extends Span {
  period: Period;
  /** It follows "compared to" or the like, so it is the period that a change is measured from. */
  base: boolean;
  /** It follows another in a list. */
  listed: boolean;
}

const DATE_LINK = /^ ?(?:,|,? and|,? or|through|to) (?:fiscal (?:year )?)?$/i;
const DEADLINE =
  /\b(?:due|matur\w+|expir\w+|terminates?|convert\w*|act of|until|payable)\b(?: [a-z]+){0,5} $|\b(?:through|extends? to|plan of|on or after) $/i;
const NAMES_A_THING = /^ (?:[\w-]+ ){0,3}(?:plan|notes|act|program|facility|agreement|authorization)\b/i;
const INTRODUCES_PERIOD = /\b(?:in|during|for|fiscal) $/i;
const BEFORE_LAST_NUMBER = /.*(?<!\b[QH])\d(?!\d*[ -]?(?:month|week))/;
const BASE =
  /\b(?:(?:compared|consistent) (?:to|with)|versus|vs\.?|from(?: \$?[\d.,]+(?:%| [mb]illion)?(?= in| at))?|over|than)(?: (?:the|fiscal|year|same|period|in|of|that|ended|at|first|second|third|fourth|quarter|q[1-4]))* $/i;
const PART_OF_YEAR = '(?:first|second|third|fourth)[ -](?:fiscal )?(?:quarter|half)|q[1-4]|full[ -](?:fiscal )?year';
/** "2023 First-Quarter" sets the length after the year. */
const LENGTH_AFTER = new RegExp(`^ (?:fiscal )?(?:${PART_OF_YEAR})\\b`, 'i');
/** How far before a date its "year ended" or "compared to" may stand, in characters. */
const LEAD_IN = 48;

/** The periods that a sentence names. In "June 30, 2024 and 2023", the second year shares the rest of the first. */
function datedMentions(sentence: string, calendar: FiscalCalendar): Mention[] {
  const mentions: Mention[] = [];
  let previous: { end: number; date: DateParts; duration: Duration; deadline: boolean } | undefined;
  for (const { start, end, year, month, day } of findDates(sentence)) {
    const before = sentence.slice(Math.max(previous?.end ?? 0, start - LEAD_IN), start);
    const listed = previous && start - previous.end < LEAD_IN && DATE_LINK.test(before) ? previous : undefined;
    const date = month === undefined && listed ? { ...listed.date, year } : { year, month, day };
    const after = month === undefined ? LENGTH_AFTER.exec(sentence.slice(end, end + LEAD_IN))?.[0] : undefined;
    const duration =
      listed?.duration ??
      readDuration(
        after ?? before.replace(BEFORE_LAST_NUMBER, '') + (/^[1-4][qh]/i.exec(sentence.slice(start, end))?.[0] ?? ''),
      );
    const deadline = listed?.deadline ?? (DEADLINE.test(before) && duration.months === undefined);
    previous = { end, date, duration, deadline };
    const inName =
      month === undefined && NAMES_A_THING.test(sentence.slice(end, end + 40)) && !INTRODUCES_PERIOD.test(before);
    const period = deadline || inName ? null : calendar.resolve(date, duration);
    if (period) mentions.push({ start, end, period, base: BASE.test(before), listed: listed !== undefined });
  }
  return mentions;
}

/** "The third quarter" or "the full year", where no year or date goes with it. */
const UNDATED = new RegExp(
  String.raw`(?<!(?:\d{4}|fy ?\d\d) (?:fiscal )?)\b(?:${PART_OF_YEAR})\b(?!,? ?(?:and (?:the )?(?:full[ -]|fiscal )?year,? )?(?:of |in )?(?:the )?(?:fiscal |calendar )?(?:year )?(?:fy|['’‘]|\d{4}|end(?:ed|ing)))`,
  'gi',
);
const LAST_YEAR =
  /(?:last|prior|previous)[ -]year(?:['’]s)? (?:fiscal )?@|@ (?:of )?(?:last year|the (?:prior|previous) (?:fiscal )?year|a year ago)|year[ -]ago @/i;

function undatedMentions(sentence: string, calendar: FiscalCalendar, tense: Tense): Mention[] {
  return [...sentence.matchAll(UNDATED)].flatMap(({ 0: words, index: start }) => {
    const end = start + words.length;
    const before = sentence.slice(Math.max(0, start - LEAD_IN), start);
    const duration = readDuration(words);
    // In the middle of a year, "the full year" can only be the one under way.
    const ahead =
      tense.looksAhead(start) ||
      tense.namesGuidance(end) ||
      (tense.opensAhead && !/[$%]/.test(sentence.slice(0, start))) ||
      (duration.months === 12 && calendar.interim);
    const lastYear = LAST_YEAR.test(`${before}@${sentence.slice(end, end + LEAD_IN)}`);
    const period = calendar.nearest(duration, ahead);
    return period
      ? { start, end, period: lastYear ? yearsBefore(period, 1) : period, base: BASE.test(before), listed: false }
      : [];
  });
}

/** With a `tense`, a quarter named without its year counts too, as it does in a release. */
export function findMentions(sentence: string, calendar: FiscalCalendar, tense?: Tense): Mention[] {
  const dated = datedMentions(sentence, calendar);
  return tense ? [...dated, ...undatedMentions(sentence, calendar, tense)].sort((a, b) => a.start - b.start) : dated;
}
