/** The ways that analysts name periods. One question keeps to one style. */
import type { Figure } from '../../../src/filing/filing';
import { MONTH_NAMES } from '../../../src/period/dates';
import type { Period } from '../../../src/period/period';
import type { Random } from '../random';
import type { Slots } from './template';

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const calendar = (year: number): string => String(year);
const YEAR_STYLES: [typeof calendar, ...(typeof calendar)[]] = [
  calendar,
  calendar,
  calendar,
  calendar,
  (year) => `FY${year}`,
  (year) => `FY${String(year).slice(2)}`,
  (year) => `fiscal ${year}`,
  (year) => `fiscal year ${year}`,
];

/** Months covered, where a balance counts with the years. */
export function lengthOf({ months, quarter }: Period): number {
  if (months === undefined) return quarter === undefined ? 12 : 3;
  return months === 0 ? 12 : months;
}

/** Quarters since year zero, at the period's end. */
export function endOf(period: Period): number {
  return period.fiscalYear * 4 + (period.quarter ?? 4);
}

export function periodKey({ period }: Pick<Figure, 'period'>): string {
  return period ? `${endOf(period)}/${lengthOf(period)}` : '';
}

export function isYearEnd(period: Period): boolean {
  return lengthOf(period) === 12 && (period.quarter ?? 4) === 4;
}

export class PeriodWording {
  private readonly year: (year: number) => string;
  private readonly dated: boolean;

  /** `latest` is where a question with no period points, as `endOf` counts. */
  constructor(
    private readonly random: Random,
    private readonly latest: number | undefined,
  ) {
    this.year = random.pick(YEAR_STYLES);
    this.dated = random.chance(0.15);
  }

  one(period: Period | null): Slots {
    if (period === null) return { p: '', in: '' };
    if (this.isImplied(period) && this.random.chance(0.22)) {
      const when = isYearEnd(period) ? ['the latest year', 'the most recent fiscal year'] : ['the latest quarter'];
      return this.random.chance(0.7) ? { p: '', in: '' } : { in: `in ${this.random.pick(when)}` };
    }
    return { p: this.tag(period), in: this.during(period), year: this.noun(period) };
  }

  two(from: Period, to: Period): Slots {
    const yearEnd = isYearEnd(from) && !isYearEnd(to) ? `year-end ${from.fiscalYear}` : undefined;
    const [p0, p1, first, last] = [yearEnd ?? this.tag(from), this.tag(to), yearEnd ?? this.noun(from), this.noun(to)];
    const yearApart = endOf(to) - endOf(from) === 4;
    const implied = this.isImplied(to) && this.random.chance(0.35);
    return {
      p0,
      p1,
      in0: this.during(from),
      in1: this.during(to),
      between: this.random.pick([
        `from ${first} to ${last}`,
        `from ${first} to ${last}`,
        `between ${first} and ${last}`,
        `between ${last} and ${first}`,
        `${this.during(to)} ${this.random.pick(['compared to', 'compared with', 'versus', 'from', 'over'])} ${first}`,
      ]),
      versus: this.random.pick([`${p1} vs ${p0}`, `${p1} vs. ${p0}`, `${p1} versus ${p0}`, `${p0} to ${p1}`]),
      since: this.isImplied(to)
        ? from.months === 0 && isYearEnd(from)
          ? `year-end ${from.fiscalYear}`
          : first
        : undefined,
      ...(yearApart && {
        later: implied ? '' : `in ${isYearEnd(to) ? p1 : this.noun({ ...to, months: to.months || 3 })}`,
        laterTag: implied ? '' : p1,
        yoy: this.random.pick(['YoY', 'YoY', 'year-over-year', 'y/y', 'year-on-year', 'annual']),
      }),
    };
  }

  /** For whole years in a row. `count` is the number that "three-year" would give. */
  run(years: number[], count: number): Slots {
    const [first = 0, last = 0] = [years[0], years.at(-1)];
    const n = this.random.pick([String(count), NUMBER_WORDS[count] ?? String(count)]);
    const range = `${this.year(first)}${this.random.pick(['-', '–', ' to ', ' through '])}${this.year(last)}`;
    const list = listOf((this.random.chance(0.8) ? years : years.toReversed()).map(this.year));
    const isLatest = endOf({ fiscalYear: last }) === this.latest;
    const longer = [range, range, `the ${n} years ${this.random.pick(['ended', 'to', 'through'])} ${this.year(last)}`];
    const recent = isLatest
      ? [`the ${this.random.pick(['last', 'past'])} ${n} ${this.random.pick(['', 'fiscal '])}years`]
      : [];
    const periods = this.random.pick([list, list, ...(years.length > 2 ? longer : []), ...recent]);
    return { n, range, periods, '?latest': isLatest ? '' : undefined };
  }

  private isImplied(period: Period): boolean {
    return endOf(period) === this.latest && [3, 12].includes(lengthOf(period));
  }

  private tag(period: Period): string {
    if (isYearEnd(period)) return this.year(period.fiscalYear);
    const length = lengthOf(period);
    const part = length === 6 ? 'H1' : length === 9 ? '9M' : `Q${period.quarter}`;
    return `${part} ${period.fiscalYear}`;
  }

  private noun(period: Period): string {
    const date = this.dated || !isYearEnd(period) ? dateOf(period) : undefined;
    if (period.months === 0 && date) return date;
    if (isYearEnd(period)) return date ? `the year ended ${date}` : this.year(period.fiscalYear);
    if (period.months === 0) return `the end of ${this.tag(period)}`;
    const months = `${NUMBER_WORDS[lengthOf(period)]} months`;
    const part = lengthOf(period) === 3 ? `${ORDINALS[(period.quarter ?? 4) - 1]} quarter` : `first ${months}`;
    const toDate = lengthOf(period) > 3 && endOf(period) === this.latest ? [`${period.fiscalYear} year to date`] : [];
    if (date && this.random.chance(0.3)) return `the ${months} ended ${date}`;
    return this.random.pick([this.tag(period), `the ${part} of ${this.year(period.fiscalYear)}`, ...toDate]);
  }

  private during(period: Period): string {
    const noun = this.noun(period);
    if (period.months !== 0) return `${this.random.pick(['in', 'in', 'in', 'for', 'for', 'during'])} ${noun}`;
    if (noun !== this.year(period.fiscalYear)) return `${this.random.pick(['at', 'as of'])} ${noun}`;
    return `${this.random.pick(['in', 'for', 'at the end of', 'at year-end', 'as of year end'])} ${noun}`;
  }
}

export function listOf(items: string[]): string {
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function dateOf({ end }: Period): string | undefined {
  const [year, month = 1, day] = end?.split('-').map(Number) ?? [];
  return year === undefined ? undefined : `${MONTH_NAMES[month - 1]} ${day}, ${year}`;
}
