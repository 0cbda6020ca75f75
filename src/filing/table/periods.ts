import type { FiscalCalendar } from '../calendar';
import { type DateParts, type Duration, findDates, readDuration } from '../dates';
import type { Period } from '../filing';
import type { Line } from './hierarchy';

/** What some words say about a period. */
export interface Timing extends DateParts, Duration {}

const SPAN_OF_YEARS = /\d{4} ?(?:[-–—/]|to|through|and) ?\d{2,4}\b|\b(?:after|beyond|thereafter|prior|due)\b/i;

/** The latest date that the words give, since "2024 vs. 2023" is a change in 2024. */
export function readTiming(text: string): Timing {
  const dates = findDates(text);
  const dated = dates.filter(({ year }) => year !== undefined);
  const latest = dated.reduce<DateParts | undefined>(
    (best, date) => (best && rank(best) >= rank(date) ? best : date),
    undefined,
  );
  const yearless = dates.find(({ year }) => year === undefined);
  const { month, day } = latest?.month === undefined ? (yearless ?? {}) : latest;
  return { year: latest?.year, month, day, ...readDuration(text) };
}

function rank({ year = 0, month = 0, day = 0 }: DateParts): number {
  return year * 10_000 + month * 100 + day;
}

/** A caption that names several years, as in "for 2024 and 2023", does not say which of them a figure is for. */
export function readCaptionTiming(caption: string): Timing {
  const timing = readTiming(caption);
  if (timing.months === 0 && !/\bas (?:of|at)\b|\bat \w+ \d/i.test(caption)) timing.months = undefined;
  return timing;
}

const BALANCE = /\b(?:balances?|outstanding|(?:un|non-?)vested|exercisable|as of|at|beginning|end(?:ing)?)\b/i;
const OPENING = /\b(?:beginning|start|opening)\b|\bjan(?:uary|\.)? 1\b(?!,? ?\d)/i;
const CLOSING = /\b(?:end of|ending|closing|year[ -]end)\b/i;
const NAMES_AN_INSTRUMENT =
  /\b(?:due|notes?|bonds?|debentures?|plans?|programs?|series|matur\w+|facility|loans?|act|issu\w+|expir\w+)\b|%/i;
const LONGEST_DATED_LABEL = 90;

/** The date that a label gives for its own row, as "Balance at June 30, 2024" does and "Notes due 2030" does not. */
function timingOfLabel(label: string): Timing | undefined {
  if (
    label.length > LONGEST_DATED_LABEL ||
    !/\d\d/.test(label) ||
    NAMES_AN_INSTRUMENT.test(label) ||
    SPAN_OF_YEARS.test(label)
  )
    return undefined;
  const timing = readTiming(label);
  if (timing.year === undefined) return undefined;
  const others = label
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .split(' ').length;
  return BALANCE.test(label) || timing.months !== undefined || others <= 4 ? timing : undefined;
}

/** Gives the figures of one table their periods. */
export class TablePeriods {
  private readonly ofLine = new Map<Line, Timing>();

  /** `general` is what the corner, the caption and the kind of statement say of the whole table, the surest first. */
  constructor(
    lines: Line[],
    private readonly general: Timing[],
    private readonly calendar: FiscalCalendar,
  ) {
    // In a roll-forward, the movements belong to the period that the next balance closes.
    let closing: Timing | undefined;
    for (const line of lines.toReversed()) {
      const own = timingOfLabel(line.name);
      const heading = line.headings.map(timingOfLabel).findLast(Boolean);
      const timing = own ?? heading ?? closing;
      if (timing) this.ofLine.set(line, timing);
      if (own?.month !== undefined && !own.months && line.values.some(Boolean)) {
        this.ofLine.set(line, { ...own, months: 0 });
        closing = { ...own, months: calendar.interim ? undefined : 12 };
      }
    }
  }

  /** The period of a figure in `line`, under a header and corner that say `column`. */
  of(line: Line, column: Timing[]): Period | null {
    const row = this.ofLine.get(line);
    const ownsDate = row && (timingOfLabel(line.name) !== undefined || column[0]?.year === undefined);
    const sources = [...(ownsDate ? [row] : []), ...column, ...this.general];
    const dated = sources.find((timing) => this.isReported(timing));
    const months = sources.find((timing) => timing.months !== undefined)?.months;
    const quarter = sources.find((timing) => timing.quarter)?.quarter ?? readDuration(line.name).quarter;
    if (!dated) {
      const { reported } = this.calendar;
      return reported?.end ? this.calendar.ending(reported.end, months) : null;
    }
    const dayOfYear =
      dated.month === undefined ? sources.find(({ year, month }) => month && year === undefined) : dated;
    const date = { year: dated.year, month: dayOfYear?.month, day: dayOfYear?.day };
    const period = this.calendar.resolve(date, {
      months: quarter ? 3 : (months ?? (dated.day ? 0 : undefined)),
      quarter,
    });
    if (!period || dated === row) return period;
    if (OPENING.test(line.name) && this.calendar.reported) return this.calendar.opening(period);
    return CLOSING.test(line.name) ? { ...period, months: 0 } : period;
  }

  /** A year still to come, in a schedule of payments, names the row or column; the figure is as of the filing. */
  private isReported({ year }: Timing): boolean {
    const { reported } = this.calendar;
    if (year === undefined) return false;
    return !reported || year <= Math.max(reported.fiscalYear, Number(reported.end?.slice(0, 4) ?? 0));
  }
}
