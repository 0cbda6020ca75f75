import type { Figure, Filing, Table } from '../../filing/filing';
import { latestPeriod } from '../../filing/reportedPeriod';
import { groupBy } from '../../financials/groupBy';
import { linesOf, type Line } from '../../financials/lines/lines';
import { remember } from '../../financials/remember';
import { findDates } from '../../period/dates';
import { periodName } from '../../period/name';
import { contentWords } from '../../text/words';

/** Some text apart from the dates and amounts in it, which change from one filing to the next. */
export interface Wording {
  words: ReadonlySet<string>;
  /** The same for two texts that differ only in dates, amounts and punctuation. */
  key: string;
  /** Numbers that may be part of a name: "737", "3.25% notes". */
  numbers: ReadonlySet<string>;
  /** Years to come, as in a schedule of payments or a bond's name. */
  years: number[];
}

/** What a line can be known by in another filing. */
export interface Profile {
  line: Line;
  table?: Table;
  label: Wording;
  parents: Wording;
  header: Wording;
  /** The innermost section's title. */
  section: Wording;
  /** The keys of the labels of the rows above and below. */
  above: string;
  below: string;
  /** Itself, and the lines that continue it for other periods, as when each year has its own table. */
  kin: Line[];
  /** How many lines of the same name its section has before it, for the same periods. */
  occurrence: number;
}

const ABOUT_PERIODS = /^(?:q[1-4]|fy\d*|fiscal|year|end|quarter|month|week|million|thousand|billion|dollar|unaudit)$/;

/** A filing's lines, described for comparing them with another's. */
export class Profiles {
  readonly all = new Map<Line, Profile>();
  private readonly wordings = new Map<string, Wording>();
  private readonly printedFor = new Map<Line[], Map<string | null, Figure[]>>();
  private readonly latestYear: number;

  constructor(readonly filing: Filing) {
    this.latestYear = latestPeriod(filing)?.fiscalYear ?? Infinity;
    const rows = new Map(filing.tables.flatMap((table) => this.rowsOf(table)));
    const kinByName = new Map<string, Line[]>();
    for (const line of linesOf(filing).all) {
      const { fact, figures } = line;
      const { label: text, parents: over, header: top, unit, change, period } = figures[0]!;
      const [label, parents, header] = [this.wording(text), this.wording(over.join(' ')), this.wording(top)];
      const section = this.wording(fact.section.at(-1) ?? '');
      const named = [label, parents, header].map(({ key, numbers, years }) => [key, ...numbers, ...years].join(' '));
      const name = [fact.kind, section.key, unit.kind, change, ...named].join('|');
      const kin = kinByName.get(name) ?? [];
      const occurrence = kin.filter((other) => other.figures[0]!.period?.fiscalYear === period?.fiscalYear).length;
      kinByName.set(name, kin);
      kin.push(line);
      const row = rows.get(fact.id) ?? { above: '', below: '' };
      this.all.set(line, { line, label, parents, header, section, kin, occurrence, ...row });
    }
  }

  of(figure: Figure): Profile | undefined {
    const line = linesOf(this.filing).of(figure);
    return line && this.all.get(line);
  }

  /** What a line prints for a period or, where it prints nothing, what its kin do. */
  printed({ line, kin }: Profile, period: string): Figure[] {
    const byPeriod = remember(this.printedFor, kin, () =>
      groupBy(
        kin.flatMap(({ figures }) => figures),
        (figure) => figure.period && periodName(figure.period),
      ),
    );
    const all = byPeriod.get(period) ?? [];
    const own = kin.length > 1 ? all.filter((figure) => line.figures.includes(figure)) : all;
    return own.length > 0 ? own : all;
  }

  wording(text: string): Wording {
    let wording = this.wordings.get(text);
    if (wording) return wording;
    const dates = /\d/.test(text) ? findDates(text) : [];
    const stems = contentWords(text)
      .filter(
        ({ start, stem }) =>
          !ABOUT_PERIODS.test(stem) && !dates.some((date) => date.start <= start && start < date.end),
      )
      .map(({ stem }) => stem);
    const words = new Set(stems.filter((stem) => !/^\d/.test(stem)));
    const years = dates.flatMap(({ year, day }) => (year && year > this.latestYear + (day ? 1 : 0) ? year : []));
    wording = { words, key: [...words].join(' '), numbers: new Set(stems.filter((stem) => /^\d/.test(stem))), years };
    this.wordings.set(text, wording);
    return wording;
  }

  /** A label's key or, for a rung of a ladder, how many years off it is. */
  rowKey(label: string): string {
    const { key, years, numbers } = this.wording(label);
    return key || [...years.map((year) => `+${year - this.latestYear}`), ...numbers].join();
  }

  private rowsOf(table: Table): [string, Pick<Profile, 'table' | 'above' | 'below'>][] {
    const keys = table.rows.map(({ label }) => this.rowKey(label));
    return table.rows.map(({ factId = '' }, index) => [
      factId,
      { table, above: keys[index - 1] ?? '^', below: keys[index + 1] ?? '$' },
    ]);
  }
}

const profilesByFiling = new WeakMap<Filing, Profiles>();

export function profilesOf(filing: Filing): Profiles {
  let profiles = profilesByFiling.get(filing);
  if (!profiles) profilesByFiling.set(filing, (profiles = new Profiles(filing)));
  return profiles;
}

/** The share of two sets' members that are in both: 1 when they are the same, or both empty. */
export function overlap(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const each of left) if (right.has(each)) shared++;
  return left.size + right.size === 0 ? 1 : shared / (left.size + right.size - shared);
}
