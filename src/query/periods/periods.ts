import type { Filing } from '../../filing/filing';
import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import { positionOf, type Period } from '../../period/period';
import { inOrder, quarterBefore, quartersBefore, yearsBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import { CHANGES, cuesIn } from '../grammar/cues';
import { findPieces } from './pieces';
import { calendarNotes, COMPARED_WITH, resolve, SINCE, trailingTo, type Located } from './resolve';
import { columnFromTo } from './stubs';
import type { Piece } from './piece';

/** Words of a question that name one period, or the two ends of a run of them. */
export interface PeriodMention extends Span {
  /** Oldest first. */
  periods: Period[];
  /** It covers the years between its two ends as well. */
  run?: boolean;
  /** Its periods are a quarter apart, and not a year. */
  quarterly?: boolean;
  /** It means every later year of a schedule, of which `periods` are those that have rows of their own. */
  onwards?: boolean;
  /** How its words were taken, where that is not plain. */
  notes?: string[];
  /** It sets one period against another, as "YoY" and "since 2022" do. */
  compares?: boolean;
}

const RUN_LINK = /^\s*(?:[-–—:→]|->|\.\.|(?:base |up )?to|through|thru|until|and ending(?: in| with)?)\s*(?:the\s+)?$/i;
const STARTING = /^,? (?:starting|beginning) (?:in|with|from)\b/i;
const FOLLOWING = /^ (?:following|after)\b/i;
const INCLUSIVE = /^,? (?:inclusive|\(inclusive\))/i;
const BETWEEN = /\bbetween (?:the )?$/i;
const MOVED_FROM = /\b(?:from|over) (?:the )?$/i;
const ANNUALISED = /\bannuali[sz]ed\b/i;
const AFTER = /\b(?:after|beyond) $/i;
const AND_BEYOND = /^ (?:(?:and|or) (?:beyond|after|later|thereafter)|onwards?)\b/i;
const DUE_BY = /\b(?:due|matur\w+|payments)\b.* (?:through|thru|by) (?:the )?$/i;
const UP_TO = /^ (?:to|through|thru|end(?:ed|ing))\b/i;
/** "How much has it spent since 2022" adds the years up. */
const ACCUMULATES =
  /\b(?:cumulative(?:ly)?|in total|altogether|(?:has|have)\b.*\b(?:spent|paid|returned|raised|generated|invested|repurchased|bought back|earned|burned))\b/i;
export const SCHEDULED_YEARS = 5;
const MOST_YEARS = 30;

/** Every year or quarter of a run, from its two ends. */
export function everyPeriod({
  periods,
  run,
  quarterly,
}: Pick<PeriodMention, 'periods' | 'run' | 'quarterly'>): Period[] {
  const [first, last] = periods;
  if (!run || !first || !last) return periods;
  if (first.months === 3 && last.months === 3 && (quarterly ?? first.quarter !== last.quarter)) {
    const quarters = positionOf(last) - positionOf(first);
    if (quarters > MOST_YEARS * 4) return periods;
    return Array.from({ length: quarters + 1 }, (_, index) => quartersBefore(last, quarters - index));
  }
  const years = last.fiscalYear - first.fiscalYear;
  if (years < 2 || years > MOST_YEARS) return periods;
  return Array.from({ length: years + 1 }, (_, index) => yearsBefore(last, years - index));
}

/** Whether there are some periods, and all lie after a filing's own year, as the years of a schedule do. */
export function areToCome(periods: Period[], filing: Filing): boolean {
  const latest = latestPeriod(filing)?.fiscalYear ?? Infinity;
  return periods.length > 0 && periods.every(({ fiscalYear }) => fiscalYear > latest);
}

function joinRuns(mentions: PeriodMention[], text: string): PeriodMention[] {
  const joined: PeriodMention[] = [];
  for (const mention of mentions) {
    const previous = joined.at(-1);
    const link = previous ? text.slice(previous.end, mention.start) : '';
    const between = previous && /^ and (?:the )?$/i.test(link) && BETWEEN.test(text.slice(0, previous.start));
    if (previous?.periods.length === 1 && (between || RUN_LINK.test(link))) {
      Object.assign(previous, {
        end: mention.end + (INCLUSIVE.exec(text.slice(mention.end))?.[0].length ?? 0),
        run: true,
        notes: [...(previous.notes ?? []), ...(mention.notes ?? [])],
        periods: inOrder([...previous.periods, ...mention.periods]),
      });
    } else joined.push(mention);
  }
  return joined;
}

/** "YoY" and "three-year" reach back from the one period named, or from the latest. */
function reachBack(piece: Located, anchor: Period, text: string, filing: Filing): Omit<PeriodMention, keyof Span> {
  const { count = 0, against } = piece;
  const isLatest = anchor.fiscalYear === latestPeriod(filing)?.fiscalYear;
  const quarter = {
    ...anchor,
    months: 3,
    quarter: anchor.quarter ?? (isLatest ? interimQuarter(filing) : undefined) ?? 4,
  };
  if (against === 1) return { periods: [quarterBefore(quarter), quarter], compares: true, quarterly: true };
  if (against) {
    // In a 10-Q the year alone would also suit the last year end's balance, which is not a year earlier.
    const interim = isLatest && anchor.months === undefined ? interimQuarter(filing) : undefined;
    const last = interim ? { ...anchor, quarter: interim } : anchor;
    return { periods: [yearsBefore(last, 1), last], compares: true };
  }
  if (piece.quarterly)
    return { periods: inOrder([quartersBefore(quarter, count - 1), quarter]), run: true, quarterly: true };
  if (count < 0) return { periods: [yearsBefore(anchor, -1), yearsBefore(anchor, count)], run: true };
  // Three-year growth spans four year ends, but growth over the last three years spans the three that a 10-K shows.
  const after = text.slice(piece.end);
  const isAnchored = [UP_TO, STARTING, FOLLOWING].some((link) => link.test(after));
  const areEnds = count === 3 || BETWEEN.test(text.slice(0, piece.start));
  const isAsShown = areEnds && /years/i.test(text.slice(piece.start, piece.end)) && !isAnchored;
  const inIntervals = (ANNUALISED.test(text) || cuesIn(text, CHANGES).length > 0) && !isAsShown;
  const isAhead = STARTING.test(after) || (inIntervals && FOLLOWING.test(after));
  const years = (inIntervals ? count : count - 1) * (isAhead ? -1 : 1);
  return { periods: inOrder([yearsBefore(anchor, years), anchor]), run: true };
}

/** "Due after 2026" and "in 2027 and beyond". A schedule has a row for each of five years, and one for the rest. */
function readOnwards(
  { start, end, periods }: PeriodMention,
  text: string,
  latestYear: number,
): PeriodMention | undefined {
  const [after] = AFTER.exec(text.slice(0, start)) ?? [];
  const [beyond] = AND_BEYOND.exec(text.slice(end)) ?? [];
  const first = (periods[0]?.fiscalYear ?? 0) + (after ? 1 : 0);
  const last = latestYear + SCHEDULED_YEARS;
  if (!(after ?? beyond) || periods.length > 1 || first <= latestYear + 1 || first > last + 1) return undefined;
  const years = Array.from({ length: last - first + 1 }, (_, at) => ({ fiscalYear: first + at }));
  return { start: start - (after?.length ?? 0), end: end + (beyond?.length ?? 0), periods: years, onwards: true };
}

/** "Maturities through 2027" are those of every year until then. */
function readDueBy(mention: PeriodMention, text: string, latestYear: number): PeriodMention | undefined {
  const [last, ...others] = mention.periods;
  const years = (last?.fiscalYear ?? 0) - latestYear;
  const isRun =
    others.length === 0 && years > 1 && years <= SCHEDULED_YEARS && DUE_BY.test(text.slice(0, mention.start));
  return isRun
    ? { ...mention, periods: [{ fiscalYear: latestYear + 1 }, { fiscalYear: last!.fiscalYear }], run: true }
    : undefined;
}

/** The periods that `text` mentions, in order, by the filer's own names for its years. */
export function findPeriods(text: string, filing: Filing): PeriodMention[] {
  const pieces = findPieces(text);
  const reaching = pieces.filter((piece) => piece.count ?? piece.against);
  const isTrailing = pieces.some((piece) => piece.trailing);
  const isAlone = ({ trailing, year, month, months, yearsBack }: Piece): boolean =>
    trailing === true && (year ?? month ?? months ?? yearsBack) === undefined;
  const dated = pieces.filter((piece) => !reaching.includes(piece) && !isAlone(piece));
  // "TTM" names the latest twelve months, unless other words say when they end.
  const saysWhen = dated.some(({ start }) => !COMPARED_WITH.test(text.slice(0, start)));
  const plain = pieces.filter((piece) => dated.includes(piece) || (isAlone(piece) && !saysWhen));
  const mentions = joinRuns(
    plain.flatMap((piece) => {
      const period = resolve(piece, plain, text, filing);
      if (!period) return [];
      const notes = calendarNotes(piece, period, filing);
      const periods = [isTrailing ? trailingTo(period, piece, filing) : period];
      return [{ start: piece.start, end: piece.end, periods, ...(notes.length > 0 && { notes }) }];
    }),
    text,
  ).map((mention) => {
    const column = mention.run && columnFromTo(mention.periods, filing);
    return column ? { start: mention.start, end: mention.end, periods: [column] } : mention;
  });
  const latest = latestPeriod(filing);
  const onwards = latest && mentions.length === 1 && readOnwards(mentions[0]!, text, latest.fiscalYear);
  if (onwards) return [onwards];
  const dueBy = latest && mentions.length === 1 && readDueBy(mentions[0]!, text, latest.fiscalYear);
  if (dueBy) return [dueBy];
  const all = inOrder(mentions.flatMap((mention) => mention.periods));
  const now: Period | undefined = latest && { fiscalYear: latest.fiscalYear };
  const [only] = mentions;
  const before = text.slice(0, only?.start);
  const isSince = SINCE.test(before);
  // "Up from 2023" and "vs last year" leave the other period unsaid: it is the latest.
  const isCompared =
    COMPARED_WITH.test(before) || (MOVED_FROM.test(before) && cuesIn(text, [...CHANGES, 'more', 'less']).length > 0);
  if (only && now && all.length === 1 && (isSince || (isCompared && all[0]!.fiscalYear < now.fiscalYear))) {
    const accumulates = isSince && ACCUMULATES.test(text) && cuesIn(text, CHANGES).length === 0;
    const opens = accumulates && plain[0]!.opening;
    const first = opens ? { fiscalYear: all[0]!.fiscalYear + 1 } : all[0]!;
    const quarter = interimQuarter(filing);
    const last =
      first.months === 0 ? { ...now, months: 0, ...(quarter && { quarter }) } : { ...first, ...now, end: undefined };
    Object.assign(only, { periods: inOrder([first, last]), run: isSince, compares: !accumulates });
  }
  const anchor = all.at(-1) ?? now;
  for (const piece of anchor ? reaching : []) {
    const reach =
      all.length > 1 ? { periods: [], compares: Boolean(piece.against) } : reachBack(piece, anchor!, text, filing);
    // In "the last four quarters as of March", the date only says where they end.
    if (only && 'quarterly' in reach && anchor!.months !== 3) only.periods = [];
    mentions.push({ start: piece.start, end: piece.end, ...reach });
  }
  for (const { start, end } of saysWhen ? pieces.filter(isAlone) : []) mentions.push({ start, end, periods: [] });
  return mentions.sort((a, b) => a.start - b.start);
}
