import type { FiscalCalendar } from '../../period/calendar';
import { type Duration, readDuration, YEAR_TO_DATE } from '../../period/duration';
import { NUMBER_WORD } from '../../period/numberWords';
import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';

/** Words for a part of a year, or for two: "the second quarter", "the three and six months". */
export interface Lengths extends Span {
  durations: Duration[];
}

const ORDINAL = '(?:first|second|third|fourth)';
const COUNT = String.raw`(?:first )?(?:${NUMBER_WORD}|\d\d?)`;
export const PART_OF_YEAR = `${ORDINAL}[ -](?:fiscal )?(?:quarter|half)|q[1-4]|full[ -](?:fiscal )?year`;
const MONTHS = `${COUNT}[ -](?:fiscal )?(?:month|week)s?`;
const FIRST = `${PART_OF_YEAR}|${MONTHS}|${COUNT}-?|${ORDINAL}|quarter(?:ly)?`;
const SECOND = `${PART_OF_YEAR}|${ORDINAL} (?:fiscal )?quarters|${MONTHS}|year[ -]to[ -]date|(?:fiscal )?year`;
const ALONE = `${PART_OF_YEAR}|(?<=\\b(?:in|for|during) the )(?:first )?(?:three|six|nine)[ -]months?`;
const LENGTHS = new RegExp(
  String.raw`\b(?:(${FIRST})(?: periods?)? and (?:(?:(?:for|in) )?the )?(${SECOND})|${ALONE})(?: periods?)?\b`,
  'gi',
);
const MAY_HOLD_LENGTH = /quarter|half|month|week|\bq[1-4]|full[ -]/i;
const MEASURE = /(?:month|week|quarter)s?$/i;
const IS_WHOLE = /month|week|quarter|half|year|q\d/i;
/** Not "between three and six months", or "in the next 12 and 24 months". */
const OF_TIME_TO_COME = /\b(?:between|next|within|over|of) $/i;

function durationOf(words: string, calendar: FiscalCalendar): Duration {
  if (YEAR_TO_DATE.test(words)) return { months: (calendar.reported?.quarter ?? 4) * 3 };
  if (/^quarter/i.test(words)) return { months: 3 };
  return /year$/i.test(words) ? { months: 12 } : readDuration(words);
}

/** In "three and six months" and "first and second quarters", the first takes its measure from the second. */
export function findLengths(sentence: string, calendar: FiscalCalendar): Lengths[] {
  if (!MAY_HOLD_LENGTH.test(sentence)) return [];
  return allMatches(sentence, LENGTHS).flatMap(({ 0: words, 1: first, 2: second, index: start }) => {
    if (first && OF_TIME_TO_COME.test(sentence.slice(Math.max(0, start - 10), start))) return [];
    const whole = first && !IS_WHOLE.test(first) ? `${first.replace(/-$/, '')} ${MEASURE.exec(second!)?.[0]}` : first;
    const durations = (whole ? [whole, second!] : [words]).map((each) => durationOf(each, calendar));
    return durations.every(({ months }) => months && months <= 12 && months % 3 === 0)
      ? { start, end: start + words.length, durations }
      : [];
  });
}
