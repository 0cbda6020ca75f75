import type { Filing } from '../../filing/filing';
import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import { FiscalCalendar } from '../../period/calendar';
import { isoDate, MONTH_NAMES } from '../../period/dates';
import { comparePeriods, describePeriod, isTrailing, type Period } from '../../period/period';
import { quartersBefore } from '../../period/shift';
import type { Span } from '../../text/span';
import { isTransition, partOfEntity, transitionPeriod } from './stubs';
import type { Piece } from './piece';

export type Located = Piece & Span;

export const SINCE = /\bsince (?:the )?$/i;
const COMPARING = String.raw`vs\.?|versus|against|compared (?:to|with)|relative to|ahead of|(?:up|down) on|behind|above|below|than(?: (?:it|they) (?:was|were|did|had been))?`;
const AGAINST = /\b(?:from|since|over|on) (?:the )?$/i;
export const COMPARED_WITH = new RegExp(String.raw`\b(?:${COMPARING})(?: in| at| for)? (?:the |its |their )?$`, 'i');
const WEEK_MS = 7 * 86_400_000;
const WEEKS_TO_FILE = 8;

/** The twelve months that end with a period. Those that end with the fourth quarter are the fiscal year. */
function twelveMonthsTo({ fiscalYear, quarter = 4, end }: Period): Period {
  return { fiscalYear, months: 12, ...(quarter < 4 && { quarter }), ...(end && { end }) };
}

/** The month in which the filer's year ends, from 0. A 52-week year may run a few days into the next. */
function lastMonthOf({ period }: Filing): number {
  return (new Date(Date.parse(period!.end!) - WEEK_MS).getUTCMonth() + (4 - (period!.quarter ?? 4)) * 3) % 12;
}

function fiscalYearEndingIn(year: number, filing: Filing): number {
  return new FiscalCalendar(filing.period).ending(isoDate(year, lastMonthOf(filing) + 1, 15), 3).fiscalYear;
}

/**
 * A calendar quarter is the fiscal quarter that holds its middle. A calendar year is the fiscal year that ends within
 * two months of it, or else the four quarters that do.
 */
function ofCalendar({ quarter, months }: Piece, year: number, filing: Filing): Period {
  const holding = (month: number): Period => {
    const { fiscalYear, quarter = 4 } = new FiscalCalendar(filing.period).ending(isoDate(year, month, 15), 3);
    return { fiscalYear, quarter };
  };
  if (months === 3 && quarter) return { ...holding(quarter * 3 - 1), months };
  const isNear = Math.min(11 - lastMonthOf(filing), lastMonthOf(filing) + 1) <= 2;
  if (!isNear) return { ...holding(11), months: months === 0 ? 0 : 12 };
  return { fiscalYear: holding(6).fiscalYear, ...(months === 0 && { months }) };
}

export function calendarNotes({ calendar, year, quarter }: Piece, period: Period, filing: Filing): string[] {
  if (!calendar || !filing.period?.end) return [];
  const lastMonth = lastMonthOf(filing);
  if (lastMonth === 11) return [];
  if (quarter)
    return [`Calendar Q${quarter} ${year} is taken as the nearest fiscal quarter, ${describePeriod(period)}.`];
  if (period.quarter)
    return [`Calendar ${year} is taken to end with Q${period.quarter} of fiscal ${period.fiscalYear}.`];
  const ends = `${MONTH_NAMES[lastMonth]} ${year! + Number(lastMonth < 5)}`;
  return [`Calendar ${year} is taken as ${describePeriod(period)}, the year to ${ends}, which overlaps it most.`];
}

/** The balance with which a period starts. A month alone, as in "the start of January", stands for its year. */
function openingOf(period: Period): Period {
  if (!period.months) return { fiscalYear: period.fiscalYear - 1, months: 0 };
  return quartersBefore({ ...period, months: 0 }, Math.ceil(period.months / 3));
}

function named(piece: Piece, fiscalYear: number, filing: Filing): Period {
  const interim = interimQuarter(filing);
  if (piece.calendar && piece.month === undefined && filing.period?.end) return ofCalendar(piece, fiscalYear, filing);
  if (piece.endsIn && filing.period?.end)
    return named({ ...piece, endsIn: false }, fiscalYearEndingIn(fiscalYear, filing), filing);
  if (piece.before) return quartersBefore(named({ ...piece, before: 0 }, fiscalYear, filing), piece.before);
  if (piece.opening) return openingOf(named({ ...piece, opening: false }, fiscalYear, filing));
  if (piece.month !== undefined) {
    const calendar = new FiscalCalendar(filing.period);
    const date = { ...piece, year: piece.year ?? calendar.yearOfMonth(fiscalYear, piece.month) };
    if (piece.months === 12 && !isTransition(filing)) return twelveMonthsTo(calendar.resolve(date, { months: 0 })!);
    const period = calendar.resolve(date, piece) ?? { fiscalYear };
    return piece.yearToDate && piece.months !== 0 ? { ...period, months: (period.quarter ?? 4) * 3 } : period;
  }
  if (piece.yearEnd) return { fiscalYear, months: 0 };
  const months = piece.yearToDate && piece.months !== 0 ? (piece.quarter ?? interim ?? 4) * 3 : piece.months;
  const isWholeYear = piece.fiscal && interim && fiscalYear <= filing.period!.fiscalYear;
  if (months === undefined && piece.same && piece.quarter) return { fiscalYear, quarter: piece.quarter };
  if (months === undefined) return { fiscalYear, ...(isWholeYear && { months: 12 }) };
  if (months === 12 || (months === 0 && !piece.quarter && (piece.year ?? !interim))) return { fiscalYear, months };
  const period = { fiscalYear, months, quarter: piece.quarter ?? (months > 3 ? months / 3 : (interim ?? 4)) };
  return piece.quartersBack ? quartersBefore(period, piece.quartersBack) : period;
}

function isBare({ months, month, yearEnd, yearToDate, opening }: Piece): boolean {
  return months === undefined && !month && !yearEnd && !yearToDate && !opening;
}

/**
 * The part of a year that a piece takes after, as "2023" and "the same quarter of 2023" do after "Q2 2024". A year that
 * comes first, as in "from 2022 to Q2 2023", or that holds the part, is a whole one.
 */
function modelFor(piece: Located, all: Located[]): Located | undefined {
  if (!isBare(piece) && !(piece.same && !piece.quarter && !piece.month)) return undefined;
  const isPart = ({ yearToDate, months, month }: Piece): boolean =>
    yearToDate ?? (months ? months < 12 : Boolean(piece.same && month && !piece.months));
  const model = all.find((other) => !other.same && isPart(other));
  const isWhole = !piece.same && piece.year && model?.year && (piece.year === model.year || piece.start < model.start);
  return isWhole || model?.opening ? undefined : model;
}

/** Gives each piece its year, and a bare year the duration of the period that it is set against. */
export function resolve(piece: Located, all: Located[], text: string, filing: Filing): Period | undefined {
  const stub = piece.transition && !piece.month ? transitionPeriod(filing) : partOfEntity(piece, text, filing);
  if (stub && (piece.year ?? stub.fiscalYear) === stub.fiscalYear) return stub;
  if (piece.transition && piece.year === undefined) return undefined;
  const dated = all.filter((other) => other.year !== undefined);
  const latest = latestPeriod(filing)?.fiscalYear;
  const interim = interimQuarter(filing) !== undefined;
  const model = modelFor(piece, all);
  const quarter = model?.month ? resolve(model, all, text, filing)?.quarter : model?.quarter;
  const shaped = model ? { ...piece, months: model.months, quarter, yearToDate: model.yearToDate } : piece;
  if (piece.year !== undefined) return named(shaped, piece.year, filing);

  const nearest = dated.find((other) => other.start > piece.start) ?? dated.at(-1);
  // In "Q2 against the prior quarter", that is the one before Q2.
  const from = piece.quartersBack ? all.find((other) => other.months === 3 && !other.quartersBack) : undefined;
  const start = from && resolve(from, all, text, filing);
  if (start) return quartersBefore(start, piece.quartersBack!);
  const compared = [AGAINST, COMPARED_WITH].some((pattern) => pattern.test(text.slice(0, piece.start)));
  const isPast = piece.last
    ? interim || compared
    : piece.yearEnd && (interim || SINCE.test(text.slice(0, piece.start)));
  const back = piece.yearsBack ?? (isPast ? 1 : 0);
  // In "Q2 vs Q2 2024", the first is the latest.
  const isSetAgainst = nearest && nearest.start > piece.start && piece.quarter && piece.quarter === nearest.quarter;
  const fromLatest = isSetAgainst || piece.yearsBack === 0 || (piece.last && !compared) || (piece.yearEnd && interim);
  const anchor = nearest?.year !== undefined && !fromLatest ? named(nearest, nearest.year, filing).fiscalYear : latest;
  // A year before a 10-Q's date is not the last year end.
  const isYearAgo = piece.same && isBare(shaped) && all.every((other) => other === piece || other.yearsBack === 0);
  const whole = isYearAgo ? { ...shaped, quarter: interimQuarter(filing) } : shaped;
  const period = anchor === undefined ? undefined : named(whole, anchor - back, filing);
  // In a 10-Q, "at December 31" is the one that has been. The cover's date comes before the next quarter's end.
  const [end, reported] = [period?.end, filing.period?.end];
  const isLater = end && reported && Date.parse(end) - Date.parse(reported) > WEEKS_TO_FILE * WEEK_MS;
  const isToCome = piece.month !== undefined && interim && isLater;
  return isToCome ? named(shaped, anchor! - back - 1, filing) : period;
}

/** A spreadsheet may set the last twelve months beside whole years. */
function trailingColumn({ facts }: Filing): Period | undefined {
  const periods = facts.flatMap(({ figures }) =>
    figures.flatMap(({ period, forecast }) => (!forecast && period) || []),
  );
  return periods.filter(isTrailing).sort(comparePeriods).at(-1);
}

/** Words that give no quarter mean the one that the filing reports on, but a past year by its number means that year. */
export function trailingTo(period: Period, { year, month, yearEnd }: Piece, filing: Filing): Period {
  const isYear = year !== undefined && year !== latestPeriod(filing)?.fiscalYear;
  const isOpen = period.quarter === undefined && month === undefined && !yearEnd && !isYear;
  const printed = isOpen && year === undefined && !filing.form ? trailingColumn(filing) : undefined;
  if (printed) return printed;
  return twelveMonthsTo(isOpen ? { fiscalYear: period.fiscalYear, quarter: interimQuarter(filing) } : period);
}
