import type { Filing } from '../../filing/filing';
import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import { FiscalCalendar } from '../../period/calendar';
import type { Period } from '../../period/period';
import { inOrder, quarterBefore, yearsBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import { findPieces, type Piece } from './pieces';

/** Words of a question that name one period, or the two ends of a run of them. */
export interface PeriodMention extends Span {
  /** Oldest first. */
  periods: Period[];
  /** It covers the years between its two ends as well. */
  run?: boolean;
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

/** Every year of a run, from its two ends. */
export function everyPeriod({ periods, run }: Pick<PeriodMention, 'periods' | 'run'>): Period[] {
  const [first, last] = periods;
  if (!run || !first || !last) return periods;
  const years = last.fiscalYear - first.fiscalYear;
  if (years < 2 || years > MOST_YEARS) return periods;
  return Array.from({ length: years + 1 }, (_, index) => yearsBefore(last, years - index));
}

function named(piece: Piece, fiscalYear: number, filing: Filing): Period {
  const interim = interimQuarter(filing);
  if (piece.opening) return { fiscalYear: fiscalYear - 1, months: 0 };
  if (piece.month !== undefined) {
    const date = { ...piece, year: piece.year ?? fiscalYear };
    return new FiscalCalendar(filing.period).resolve(date, piece) ?? { fiscalYear };
  }
  if (piece.yearEnd) return { fiscalYear, months: 0 };
  const months = piece.yearToDate ? (interim ?? 4) * 3 : piece.months;
  if (months === undefined) return { fiscalYear };
  if (months === 12 || (months === 0 && !piece.quarter && (piece.year ?? !interim))) return { fiscalYear, months };
  const period = { fiscalYear, months, quarter: piece.quarter ?? (months > 3 ? months / 3 : (interim ?? 4)) };
  return piece.quartersBack ? quarterBefore(period) : period;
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
  const fromLatest = piece.yearsBack === 0 || (piece.last && !compared) || (piece.yearEnd && interim);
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
        periods: inOrder([...previous.periods, ...mention.periods]),
      });
    } else joined.push(mention);
  }
  return joined;
}

/** "YoY" and "three-year" reach back from the one period named, or from the latest. */
function reachBack(piece: Located, anchor: Period, text: string): Pick<PeriodMention, 'periods' | 'run' | 'compares'> {
  const { count = 0, against } = piece;
  if (against)
    return { periods: [against === 1 ? quarterBefore(anchor) : yearsBefore(anchor, 1), anchor], compares: true };
  if (count < 0) return { periods: [yearsBefore(anchor, -1), yearsBefore(anchor, count)], run: true };
  // Three-year growth spans four year ends, but growth over the last three years spans the three that a 10-K shows.
  const inIntervals = GROWTH.test(text) && (count < 3 || !/years/i.test(text.slice(piece.start, piece.end)));
  return { periods: inOrder([yearsBefore(anchor, inIntervals ? count : count - 1), anchor]), run: true };
}

/** The periods that `text` mentions, in order, by the filer's own names for its years. */
export function findPeriods(text: string, filing: Filing): PeriodMention[] {
  const pieces = findPieces(text);
  const reaching = pieces.filter((piece) => piece.count ?? piece.against);
  const plain = pieces.filter((piece) => !reaching.includes(piece));
  const mentions = joinRuns(
    plain.flatMap((piece) => {
      const period = resolve(piece, plain, text, filing);
      return period ? [{ start: piece.start, end: piece.end, periods: [period] }] : [];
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
    const reach = all.length > 1 ? { periods: [], compares: Boolean(piece.against) } : reachBack(piece, anchor!, text);
    mentions.push({ start: piece.start, end: piece.end, ...reach });
  }
  return mentions.sort((a, b) => a.start - b.start);
}
