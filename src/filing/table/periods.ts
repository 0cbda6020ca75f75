import type { FiscalCalendar } from '../../period/calendar';
import { isoDate, monthsBetween } from '../../period/dates';
import { readDuration } from '../../period/duration';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import type { Line } from './line';
import { readLabelTiming, readTiming, type Timing } from './timing';

const OPENING = /\b(?:beginning|start|opening)\b|\bjan(?:uary|\.)? 1\b(?!,? ?\d)/i;
const CLOSING = /\b(?:end of|ending|closing|year[ -]end)\b|\bbalance,? (?:at |as of )?\w+ (?:28|29|30|31)$/i;
const BARE_DAY = /^[a-z]{3,9}\.? \d\d?,?$/i;
const BARE_DATE = /^[\d ]*[a-z]+\.?[\d, ]+$/i;

/** What a row says about the period of its figures. */
interface RowTiming {
  /** From its own label. A full date there outranks a bare year over the column, and a balance's outranks a length of time. */
  own?: Timing;
  /** From a heading above it or the balance below it, which count where the column gives no year. */
  borrowed?: Timing;
  quarter?: number;
  /** "March 31" under "Quarter ended", whose year is the column's. */
  day?: Timing;
  edge?: 'opening' | 'closing';
}

function dateOf({ year, month, day }: Timing): string | undefined {
  return year && month && day ? isoDate(year, month, day) : undefined;
}

function readRows(lines: Line[]): Map<Line, RowTiming> {
  const rows = new Map<Line, RowTiming>();
  let opened: string | undefined;
  let movements: RowTiming[] = [];
  for (const line of lines) {
    const own = readLabelTiming(line.name);
    const edge = OPENING.test(line.name) ? 'opening' : CLOSING.test(line.name) ? 'closing' : undefined;
    const quarter = line.name.length < 30 && !own ? readDuration(line.name).quarter : undefined;
    const day = BARE_DAY.test(line.name) && readDuration(line.band.corner).months ? readTiming(line.name) : undefined;
    const row: RowTiming = { own, borrowed: line.headings.map(readLabelTiming).findLast(Boolean), quarter, day, edge };
    rows.set(line, row);
    // Under "Fiscal year ended", a bare date ends a year and is no balance's.
    const endsPeriod = own && BARE_DATE.test(line.name) && readDuration(line.band.corner).months;
    const closed = own && !own.months && !endsPeriod && line.values.some(Boolean) ? dateOf(own) : undefined;
    if (!own && !row.borrowed) movements.push(row);
    if (!closed) continue;
    // In a roll-forward, the movements belong to the period that the next balance closes.
    const months = opened ? Math.round(monthsBetween(opened, closed)) : 0;
    for (const movement of months > 0 ? movements : []) movement.borrowed = { ...own, months };
    row.own = { ...own, months: 0 };
    opened = closed;
    movements = [];
  }
  return rows;
}

/** Gives the figures of one table their periods. */
export class TablePeriods {
  private readonly rows: Map<Line, RowTiming>;
  private readonly headless: boolean;
  private readonly rollsForward: boolean;
  /** Most rows say nothing about time, and share their column's period. */
  private readonly ofColumn = new Map<Timing[], Period | null>();

  /** `general` is what the caption and the kind of statement say of the whole table, the surest first. */
  constructor(
    lines: Line[],
    private readonly general: Timing[],
    private readonly calendar: FiscalCalendar,
  ) {
    this.rows = readRows(lines);
    this.headless =
      lines[0]?.band.headers.length === 0 &&
      lines.some(({ values }) => values.filter((entry) => entry?.amount).length > 1);
    this.rollsForward = [...this.rows.values()].find(({ edge, own }) => edge && !own)?.edge === 'opening';
  }

  /** The period of a figure in `line`, under a header and a corner that say `column`. */
  of(line: Line, column: Timing[]): Period | null {
    const row = this.rows.get(line) ?? {};
    if (row.own ?? row.borrowed ?? row.quarter ?? row.day ?? row.edge) return this.resolve(row, column);
    const period = this.ofColumn.get(column) ?? this.resolve(row, column);
    this.ofColumn.set(column, period);
    return period;
  }

  private resolve(row: RowTiming, column: Timing[]): Period | null {
    const { calendar } = this;
    const [{ trailing, yearBefore, illegible, toDate, opening, year, month } = {}] = column;
    // With no calendar, nothing says how much of a year is "to date".
    if (illegible ?? (toDate && !calendar.reported)) return null;
    const end = calendar.reported?.end;
    if (trailing && !month && calendar.interim && end && (year ?? Infinity) >= Number(end.slice(0, 4)))
      return calendar.ending(end, 12);
    const period = this.named(row, column);
    // In the middle of a year, nothing here says whether the quarter or the year is meant to open.
    if (period && opening && end && !calendar.interim && !row.edge) return calendar.opening(period);
    if (period && trailing) {
      // They must not pass for the year in which they end.
      const byMonth = month && Math.min(3, Math.ceil(month / 3));
      const quarter = period.end && calendar.reported ? calendar.ending(period.end, 3).quarter : byMonth;
      return quarter === undefined ? null : quarter < 4 ? { ...period, quarter } : period;
    }
    if (!period || !yearBefore || row.own) return period;
    // In the middle of a year, the balance before may be last year's or the year end's.
    return calendar.interim && !period.months ? null : yearsBefore(period, 1);
  }

  private named({ own, borrowed, quarter: rowQuarter, day: rowDay, edge }: RowTiming, column: Timing[]): Period | null {
    const { calendar } = this;
    const [header = {}, ...corner] = column;
    const near =
      header.year === undefined
        ? [own, borrowed, header]
        : [own?.day && (!header.day || (header.months && own.months === 0)) ? own : undefined, header, own, borrowed];
    const sources = [...near.filter((timing) => timing !== undefined), ...corner, ...this.general];
    // Several columns with no headers are probably several years, and nothing says which is which.
    const dated = (this.headless ? [own, borrowed] : sources).find((timing) => timing?.year !== undefined);
    let months = sources.find((timing) => timing.months !== undefined)?.months;
    const { end, fiscalYear = Infinity, quarter: reached = 4 } = calendar.reported ?? {};
    const toDate = end && sources.find((timing) => timing.toDate ?? timing.months)?.toDate;
    if (toDate) months = reached * 3;
    // A year still to come, in a schedule of payments, names the row or column; the figure is as of the filing.
    if (
      end &&
      dated?.year &&
      dated.year > fiscalYear &&
      !dated.trailing &&
      (dated.month === undefined || this.isFarOff(dated, end))
    )
      return calendar.ending(end, 0);
    if (end && dated?.day && dated === own && this.isFarOff(dated, end)) return calendar.ending(end, 0);
    if (!dated) return end && !this.headless && !header.trailing ? calendar.ending(end, months) : null;

    // The quarter in a caption is not that of a column of six months under it.
    const quarter =
      rowQuarter ?? (dated.day || toDate ? dated : sources.find((timing) => timing.quarter ?? timing.months))?.quarter;
    const { month, day } =
      dated.month === undefined ? (rowDay ?? sources.find((each) => each.month && !each.year) ?? {}) : dated;
    if (day) months ??= header.day && sources.some((timing) => timing.datesEndQuarters) ? 3 : 0;
    if (months === 0 && this.rollsForward && !own && !calendar.interim) months = 12;
    // Rows under "Fiscal 2024" run from its first quarter, which may end in 2023.
    const placed = rowDay ?? (dated === borrowed ? header : undefined);
    const fiscal = dated.month === undefined && placed?.month !== undefined && months === 3;
    const year = fiscal ? calendar.yearOfMonth(dated.year ?? 0, placed.month ?? 0) : dated.year;
    const date = rowQuarter ? { year } : { year, month, day };
    const period = calendar.resolve(date, { months: quarter && months !== 6 ? 3 : months, quarter });
    if (!period || !edge || dated === own) return period;
    return edge === 'opening' && end ? calendar.opening(period) : { ...period, months: 0 };
  }

  /** Whether a date lies past the few months between the period's end and the day of filing. */
  private isFarOff({ year = 0, month = 12, day = 28 }: Timing, end: string): boolean {
    return monthsBetween(end, isoDate(year, month, day)) > 4;
  }
}
