import type { FiscalCalendar } from '../../period/calendar';
import { type DateParts, findDates } from '../../period/dates';
import { type Duration, readDuration } from '../../period/duration';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import { findLengths, type Lengths, PART_OF_YEAR } from './lengths';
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
  /\b(?:due|matur\w+|expir\w+|terminates?|convert\w*|act of|until|payable)\b(?: [a-z]+){0,5} $|\b(?:through(?: the end of| fiscal)?|extends? to|plan of|on or after) $|\b(?:(?:share|to be|will be) paid|to (?:\w+ )?\w*(?:holders|owners) of record) (?:on|as of|at)(?: the close of business on)? $|\b(?:post|pre)-$/i;
const NAMES_A_THING =
  /^ (?:[\w-]+ ){0,3}(?:plan|espp|notes|act|program|facility|agreement|authorization|annual report|form 10-k)\b/i;
const INTRODUCES_PERIOD = /\b(?:in|during|for|fiscal) $/i;
const BEFORE_LAST_NUMBER = /.*(?<!\b[QH])\d(?!\d*[ -]?(?:month|week))/;
const BASE =
  /\b(?:(?:compared|consistent) (?:to|with)|versus|vs\.?|from(?: \$?[\d.,]+(?:%| [mb]illion)?(?= in| at))?|over|than)(?: (?:the|fiscal|year(?:-end)?|end|same|corresponding|comparable|periods?|in|of|that|ended|at|first|second|third|fourth|quarter|half|three|six|nine|months|q[1-4]))* $/i;
/** "2023 First-Quarter" sets the length after the year. */
const LENGTH_AFTER = new RegExp(`^ (?:fiscal )?(?:${PART_OF_YEAR})\\b`, 'i');
/** How far before a date its "year ended" or "compared to" may stand, in characters. */
const LEAD_IN = 56;

const LENGTH_TO_DATE =
  /^,? ?(?:(?:ended|ending|of|in) )?(?:the )?(?:fiscal |calendar )?(?:years? )?(?:end(?:ed|ing) )?(?:['’‘])?$/i;
const DATE_TO_LENGTH = /^ (?:fiscal )?$/i;
/** A date of its own follows, though it may have no year: "the third quarter ended June 30". */
const ENDS_ON = /^,? ?(?:(?:of |in )?(?:the )?(?:fiscal )?year )?end(?:ed|ing)/i;
const SAME_PERIOD =
  /\b(?:same|corresponding|comparable|respective) (?:[\w-]+ )?(?:periods?|quarters?) (?:of|in) (?:fiscal )?(?:year )?$/i;
const OF_EVENT = /\b(?:on|effective) $/i;
const WIDEST_GAP = 32;
const HOLDS_FIGURE = /[$%]/;

/** The mentions that follow one another with no figure between them. */
export function runsOf(mentions: Mention[], sentence: string): Mention[][] {
  const runs: Mention[][] = [];
  for (const mention of mentions) {
    const last = runs.at(-1)?.at(-1);
    const follows =
      last &&
      (mention.listed || !mention.base) &&
      mention.start - last.end < WIDEST_GAP &&
      !HOLDS_FIGURE.test(sentence.slice(last.end, mention.start));
    if (follows) runs.at(-1)?.push(mention);
    else runs.push([mention]);
  }
  return runs;
}

function isBase(sentence: string, start: number, from = 0): boolean {
  return BASE.test(sentence.slice(Math.max(from, start - LEAD_IN), start));
}

/** A quarter may end some weeks late, so a date is taken to close it. What happened "on April 19" is in the next. */
function dayOfEvent(date: DateParts, duration: Duration, calendar: FiscalCalendar): Period | null {
  const period = calendar.resolve(date, duration);
  const month =
    calendar.interim && duration.months === undefined && calendar.resolve({ ...date, day: undefined }, duration);
  return period?.end && month && !calendar.isAhead(month) ? { ...month, end: period.end } : period;
}

/** The periods that a sentence names. In "June 30, 2024 and 2023", the second year shares the rest of the first. */
function datedMentions(sentence: string, calendar: FiscalCalendar, undated: Set<Lengths>): Mention[] {
  const mentions: Mention[] = [];
  let previous: { end: number; date: DateParts; durations: Duration[]; deadline: boolean } | undefined;
  for (const { start, end, year, month, day } of findDates(sentence)) {
    const before = sentence.slice(Math.max(previous?.end ?? 0, start - LEAD_IN), start);
    const listed = previous && start - previous.end < LEAD_IN && DATE_LINK.test(before) ? previous : undefined;
    const date = month === undefined && listed ? { ...listed.date, year } : { year, month, day };
    const after = month === undefined ? LENGTH_AFTER.exec(sentence.slice(end, end + LEAD_IN))?.[0] : undefined;
    const lengths = [...undated].find(
      (each) =>
        (each.start <= start && LENGTH_TO_DATE.test(sentence.slice(each.end, start))) ||
        (after && DATE_TO_LENGTH.test(sentence.slice(end, each.start))),
    );
    if (lengths) undated.delete(lengths);
    const pair = lengths && lengths.durations.length > 1 ? lengths : undefined;
    const own =
      after ?? before.replace(BEFORE_LAST_NUMBER, '') + (/^[1-4][qh]/i.exec(sentence.slice(start, end))?.[0] ?? '');
    const isSame = previous && month === undefined && (SAME_PERIOD.test(before) || sentence.startsWith(' period', end));
    const durations = listed?.durations ?? pair?.durations ?? (isSame ? previous!.durations : [readDuration(own)]);
    const deadline = listed?.deadline ?? (DEADLINE.test(before) && durations[0]!.months === undefined);
    const span = { start: Math.min(start, pair?.start ?? start), end };
    const base = isBase(sentence, span.start, previous?.end);
    previous = { end, date, durations, deadline };
    const inName =
      month === undefined && NAMES_A_THING.test(sentence.slice(end, end + 40)) && !INTRODUCES_PERIOD.test(before);
    // A move "from 2023 to 2024" belongs to the year at which it ends.
    const follows = listed !== undefined && !before.startsWith(' to ');
    for (const [at, duration] of (deadline || inName ? [] : durations).entries()) {
      const period = OF_EVENT.test(before) ? dayOfEvent(date, duration, calendar) : calendar.resolve(date, duration);
      if (period) mentions.push({ ...span, period, base, listed: follows || at > 0 });
    }
  }
  return mentions;
}

const LAST_YEAR =
  /(?:last|prior|previous)[ -]year(?:['’]s)? (?:fiscal )?@|@ (?:of )?(?:last year|the (?:prior|previous) (?:fiscal )?year|a year ago)|year[ -]ago @/i;

/** "In the second quarter" takes its years from "the first six months of 2024 and 2023" further on. */
function yearsLentTo({ end }: Lengths, dated: Mention[], sentence: string): number[] {
  const run = runsOf(dated, sentence).find(([first]) => first!.start > end) ?? [];
  const lends = run.every(({ period: { months = 0 }, base }) => months > 3 && months < 12 && !base);
  return lends ? [...new Set(run.map(({ period }) => period.fiscalYear))] : [];
}

/** "The third quarter" or "the full year", where no year or date goes with it. */
function undatedMentions(
  lengths: Lengths,
  years: number[],
  sentence: string,
  calendar: FiscalCalendar,
  tense?: Tense,
): Mention[] {
  const { start, end, durations } = lengths;
  const around = `${sentence.slice(Math.max(0, start - LEAD_IN), start)}@${sentence.slice(end, end + LEAD_IN)}`;
  const looksAhead =
    tense !== undefined &&
    (tense.looksAhead(start) ||
      tense.namesGuidance(end) ||
      (tense.opensAhead && !/[$%]/.test(sentence.slice(0, start))));
  const periods = durations.flatMap((duration) => {
    if (years.length > 0) return years.map((year) => calendar.resolve({ year }, duration));
    // In the middle of a year, "the full year" can only be the one under way.
    const period = calendar.nearest(duration, looksAhead || (duration.months === 12 && calendar.interim));
    return period && LAST_YEAR.test(around) ? yearsBefore(period, 1) : period;
  });
  return periods.flatMap((period, at) =>
    period ? { start, end, period, base: isBase(sentence, start), listed: at > 0 } : [],
  );
}

/** With a `tense`, a quarter named without its year counts too, as it does in a release or a quarterly report. */
export function findMentions(sentence: string, calendar: FiscalCalendar, tense?: Tense): Mention[] {
  const undated = new Set(findLengths(sentence, calendar));
  const dated = datedMentions(sentence, calendar, undated);
  const others = [...undated].flatMap((lengths) => {
    const years = yearsLentTo(lengths, dated, sentence);
    const counts = (tense ?? years.length > 0) && !ENDS_ON.test(sentence.slice(lengths.end, lengths.end + LEAD_IN));
    return counts ? undatedMentions(lengths, years, sentence, calendar, tense) : [];
  });
  return [...dated, ...others].sort((a, b) => a.start - b.start);
}
