import type { Filing } from '../../filing/filing';
import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import { FiscalCalendar } from '../../period/calendar';
import { isoDate, MONTH_NAMES } from '../../period/dates';
import { describePeriod, positionOf, type Period } from '../../period/period';
import { inOrder, quarterBefore, quartersBefore, yearsBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import { findPieces, type Piece } from './pieces';

/** Words of a question that name one period, or the two ends of a run of them. */
export interface PeriodMention extends Span {
  /** Oldest first. */
  periods: Period[];
  /** It covers the years between its two ends as well. */
  run?: boolean;
  /** Its periods are a quarter apart, and not a year. */
  quarterly?: boolean;
  /** How its words were taken, where that is not plain. */
  notes?: string[];
  /** It sets one period against another, as "YoY" and "since 2022" do. */
  compares?: boolean;
}

type Located = Piece & Span;

const RUN_LINK = /^\s*(?:[-–—]|to|through|thru|until)\s*(?:the\s+)?$/i;
const BETWEEN = /\bbetween (?:the )?$/i;
const SINCE = /\bsince (?:the )?$/i;
const COMPARING = String.raw`vs\.?|versus|against|compared (?:to|with)|relative to|ahead of|behind|above|below|than(?: (?:it|they) (?:was|were|did|had been))?`;
const AGAINST = /\b(?:from|since|over|on) (?:the )?$/i;
const COMPARED_WITH = new RegExp(String.raw`\b(?:${COMPARING})(?: in| at| for)? (?:the )?$`, 'i');
const MOVED_FROM = /\b(?:from|over) (?:the )?$/i;
const GROWTH = /\b(?:cagr|compound|annuali[sz]ed|grow(?:th|n)?|grew|change[ds]?|increased?)\b/i;
const MOST_YEARS = 30;
const WEEK_MS = 7 * 86_400_000;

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

/** The twelve months that end with a period. Those that end with the fourth quarter are the fiscal year. */
function twelveMonthsTo({ fiscalYear, quarter = 4, end }: Period): Period {
  return { fiscalYear, months: 12, ...(quarter < 4 && { quarter }), ...(end && { end }) };
}

/** A calendar year is the fiscal year that holds its middle, and a calendar quarter likewise. */
function ofCalendar({ quarter, months }: Piece, year: number, filing: Filing): Period {
  const middle = months === 3 && quarter ? isoDate(year, quarter * 3 - 1, 15) : isoDate(year, 6, 30);
  const { fiscalYear, quarter: own = 4 } = new FiscalCalendar(filing.period).ending(middle, 3);
  return months === 3 && quarter
    ? { fiscalYear, months, quarter: own }
    : { fiscalYear, ...(months === 0 && { months }) };
}

function calendarNotes({ calendar, year, quarter }: Piece, period: Period, filing: Filing): string[] {
  const { end, quarter: reported = 4 } = filing.period ?? {};
  if (!calendar || !end) return [];
  // A 52-week year may run a few days into the next month.
  const lastMonth = (new Date(Date.parse(end) - WEEK_MS).getUTCMonth() + (4 - reported) * 3) % 12;
  if (lastMonth === 11) return [];
  if (quarter)
    return [`Calendar Q${quarter} ${year} is taken as the nearest fiscal quarter, ${describePeriod(period)}.`];
  const ends = `${MONTH_NAMES[lastMonth]} ${year! + Number(lastMonth < 5)}`;
  return [`Calendar ${year} is taken as ${describePeriod(period)}, the year to ${ends}, which overlaps it most.`];
}

function named(piece: Piece, fiscalYear: number, filing: Filing): Period {
  const interim = interimQuarter(filing);
  if (piece.calendar && piece.month === undefined && filing.period?.end) return ofCalendar(piece, fiscalYear, filing);
  if (piece.opening) return { fiscalYear: fiscalYear - 1, months: 0 };
  if (piece.month !== undefined) {
    const date = { ...piece, year: piece.year ?? fiscalYear };
    const calendar = new FiscalCalendar(filing.period);
    if (piece.months === 12) return twelveMonthsTo(calendar.resolve(date, { months: 0 })!);
    return calendar.resolve(date, piece) ?? { fiscalYear };
  }
  if (piece.yearEnd) return { fiscalYear, months: 0 };
  const months = piece.yearToDate ? (interim ?? 4) * 3 : piece.months;
  const isWholeYear = piece.fiscal && interim && fiscalYear <= filing.period!.fiscalYear;
  if (months === undefined) return { fiscalYear, ...(isWholeYear && { months: 12 }) };
  if (months === 12 || (months === 0 && !piece.quarter && (piece.year ?? !interim))) return { fiscalYear, months };
  const period = { fiscalYear, months, quarter: piece.quarter ?? (months > 3 ? months / 3 : (interim ?? 4)) };
  return piece.quartersBack ? quartersBefore(period, piece.quartersBack) : period;
}

/** Gives each piece its year, and a bare year the duration of the period that it is set against. */
function resolve(piece: Located, all: Located[], text: string, filing: Filing): Period | undefined {
  const dated = all.filter((other) => other.year !== undefined);
  const latest = latestPeriod(filing)?.fiscalYear;
  const interim = interimQuarter(filing) !== undefined;
  const isBare = piece.months === undefined && !piece.month && !piece.yearEnd && !piece.yearToDate && !piece.opening;
  const model = isBare ? all.find((other) => other.yearToDate ?? (other.months && other.months < 12)) : undefined;
  const shaped = model
    ? { ...piece, months: model.months, quarter: model.quarter, yearToDate: model.yearToDate }
    : piece;
  if (piece.year !== undefined) return named(shaped, piece.year, filing);

  const nearest = dated.find((other) => other.start > piece.start) ?? dated.at(-1);
  const compared = [AGAINST, COMPARED_WITH].some((pattern) => pattern.test(text.slice(0, piece.start)));
  const isPast = piece.last
    ? interim || compared
    : piece.yearEnd && (interim || SINCE.test(text.slice(0, piece.start)));
  const back = piece.yearsBack ?? (isPast ? 1 : 0);
  // In "Q2 vs Q2 2024", the first is the latest.
  const isSetAgainst = nearest && nearest.start > piece.start && piece.quarter && piece.quarter === nearest.quarter;
  const fromLatest = isSetAgainst || piece.yearsBack === 0 || (piece.last && !compared) || (piece.yearEnd && interim);
  const anchor = nearest?.year !== undefined && !fromLatest ? named(nearest, nearest.year, filing).fiscalYear : latest;
  return anchor === undefined ? undefined : named(shaped, anchor - back, filing);
}

function joinRuns(mentions: PeriodMention[], text: string): PeriodMention[] {
  const joined: PeriodMention[] = [];
  for (const mention of mentions) {
    const previous = joined.at(-1);
    const link = previous ? text.slice(previous.end, mention.start) : '';
    const between = previous && /^ and (?:the )?$/i.test(link) && BETWEEN.test(text.slice(0, previous.start));
    if (previous?.periods.length === 1 && (between || RUN_LINK.test(link))) {
      Object.assign(previous, {
        end: mention.end,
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
  const inIntervals = GROWTH.test(text) && (count !== 3 || !/years/i.test(text.slice(piece.start, piece.end)));
  return { periods: inOrder([yearsBefore(anchor, inIntervals ? count : count - 1), anchor]), run: true };
}

/** Words that give no quarter mean the one that the filing reports on, but a past year by its number means that year. */
function trailingTo(period: Period, { year, month, yearEnd }: Piece, filing: Filing): Period {
  const isYear = year !== undefined && year !== latestPeriod(filing)?.fiscalYear;
  const isOpen = period.quarter === undefined && month === undefined && !yearEnd && !isYear;
  return twelveMonthsTo(isOpen ? { fiscalYear: period.fiscalYear, quarter: interimQuarter(filing) } : period);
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
  );
  const all = inOrder(mentions.flatMap((mention) => mention.periods));
  const latest = latestPeriod(filing);
  const now: Period | undefined = latest && { fiscalYear: latest.fiscalYear };
  const [only] = mentions;
  const before = text.slice(0, only?.start);
  const isSince = SINCE.test(before);
  // "Up from 2023" and "vs last year" leave the other period unsaid: it is the latest.
  const isCompared = COMPARED_WITH.test(before) || (MOVED_FROM.test(before) && GROWTH.test(text));
  if (only && now && all.length === 1 && (isSince || (isCompared && all[0]!.fiscalYear < now.fiscalYear))) {
    const [first = now] = all;
    const quarter = interimQuarter(filing);
    const last =
      first.months === 0 ? { ...now, months: 0, ...(quarter && { quarter }) } : { ...first, ...now, end: undefined };
    Object.assign(only, { periods: inOrder([first, last]), run: isSince, compares: true });
  }
  const anchor = all.at(-1) ?? now;
  for (const piece of anchor ? reaching : []) {
    const reach =
      all.length > 1 ? { periods: [], compares: Boolean(piece.against) } : reachBack(piece, anchor!, text, filing);
    mentions.push({ start: piece.start, end: piece.end, ...reach });
  }
  for (const { start, end } of saysWhen ? pieces.filter(isAlone) : []) mentions.push({ start, end, periods: [] });
  return mentions.sort((a, b) => a.start - b.start);
}
