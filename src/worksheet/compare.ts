import { basename } from 'node:path';
import type { Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import type { Glossary } from '../glossary/glossary';
import { periodName } from '../period/name';
import type { Column, Comparison, Layout, RanAnswer, Row } from './comparison';
import { filed } from './filed';
import { isSameCompany } from './filers';
import { namesPeriodOnly, reworded } from './rewording';
import { rollForward, shiftOf } from './rollForward';
import { answerEntry } from './run';
import { sourcesOf, type Entry, type SheetTable, type Source } from './worksheet';

/** How a run reaches filings. */
export interface Shelf {
  glossary: Glossary;
  /** Where the filing on a `filing:` line, or after a `from`, is. */
  resolve(source: Source): string;
  open(path: string): Promise<Filing>;
}

export interface Running {
  /** The paths of filings to put every entry on, a column each. */
  targets?: string[];
  /** Whether the worksheet's own filings have their columns too. They always do when there are no targets. */
  withOwn?: boolean;
}

export function titleOf(filing: Filing, path: string): string {
  const period = latestPeriod(filing);
  return [filing.company ?? basename(path), period && periodName(period)].filter(Boolean).join(' ');
}

function layoutOf({ span, source, ...layout }: SheetTable, move = (text: string): string => text): Layout {
  const { question, columns, rows, choose } = layout;
  return {
    ...layout,
    question: move(question),
    columns: columns.map(move),
    rows: rows.map((row) => (namesPeriodOnly(row.label) ? { ...row, label: move(row.label) } : row)),
    choose: choose && { ...choose, column: move(choose.column) },
  };
}

class Run {
  /** Every filing that could be read, by its path on disk. */
  readonly filings = new Map<string, Filing>();
  /** The worksheet's own, by their paths as it writes them. */
  private readonly written = new Map<string, Filing>();
  private readonly tables: SheetTable[];

  constructor(
    private readonly entries: Entry[],
    private readonly shelf: Shelf,
  ) {
    this.tables = [...new Set(entries.flatMap(({ cell }) => cell?.table ?? []))];
  }

  /** Last year's filing may be long gone, and a roll forward then makes do with the entry's own lines. */
  async open(targets: string[]): Promise<void> {
    for (const path of targets) this.filings.set(path, await this.shelf.open(path));
    for (const source of new Map(this.entries.flatMap(sourcesOf).map((each) => [each.path, each])).values()) {
      const path = this.shelf.resolve(source);
      const opening = async (): Promise<Filing> => this.filings.get(path) ?? this.shelf.open(path);
      const filing = await (targets.length > 0 ? opening().catch(() => undefined) : opening());
      if (!filing) continue;
      this.filings.set(path, filing);
      this.written.set(source.path, filing);
    }
  }

  rows(): Row[] {
    const titles = this.entries.map((entry) => this.whose(entry));
    const areSeveral = new Set(titles).size > 1;
    return this.entries.map(({ question, cell }, index) => ({
      question,
      ...(areSeveral && { whose: titles[index] }),
      ...(cell && { cell: { ...cell, table: this.tables.indexOf(cell.table) } }),
    }));
  }

  /** A column for each company and period that the worksheet is about. */
  ownColumns(): Column[] {
    const titles = this.entries.map((entry) => this.written.has(entry.source.path) && this.whose(entry));
    const tables = this.tables.map((table) => layoutOf(table));
    return [...new Set(titles.filter((title) => title !== false))].map((title) => ({
      title,
      tables,
      answers: this.entries.map((entry, index) => (titles[index] === title ? this.own(entry) : null)),
    }));
  }

  column(path: string): Column {
    const target = this.filings.get(path)!;
    const isOwn = ({ source }: Entry | SheetTable): boolean => this.written.get(source.path) === target;
    const answers = this.entries.map((entry) => {
      if (isOwn(entry)) return this.own(entry);
      const around = { others: this.written, compared: this.companiesIn(entry), spare: [...this.filings.values()] };
      return this.filed(
        rollForward(entry, this.written.get(entry.source.path), target, this.shelf.glossary, around),
        path,
      );
    });
    const tables = this.tables.map((table) => {
      const shift = shiftOf(table.source, this.written.get(table.source.path), target);
      const layout = layoutOf(table, shift && ((text) => reworded(text, shift)));
      return isOwn(table) ? layout : { ...layout, notes: [] };
    });
    return { title: titleOf(target, path), answers, tables };
  }

  private own(entry: Entry): RanAnswer {
    const answer = answerEntry(entry, this.written.get(entry.source.path)!, this.shelf.glossary, this.written);
    return this.filed(answer, this.shelf.resolve(entry.source));
  }

  private filed(answer: Omit<RanAnswer, 'filing'>, home: string): RanAnswer {
    const others = [...this.filings].filter(([, { id }]) => id !== this.filings.get(home)?.id);
    return filed(answer, home, (id) => others.find(([, filing]) => filing.id === id)?.[0]);
  }

  /** A filing for each company that an entry, or the table that it is in, draws on. */
  private companiesIn(entry: Entry): Filing[] {
    const together = entry.cell ? this.entries.filter(({ cell }) => cell?.table === entry.cell?.table) : [entry];
    const filings = [...new Set(together.flatMap(sourcesOf).flatMap(({ path }) => this.written.get(path) ?? []))];
    return filings.filter((filing) => filings.find((other) => isSameCompany(filing, other)) === filing);
  }

  whose(entry: Entry): string {
    const { path, period } = entry.source;
    if (!this.written.has(path)) return [basename(path), period && periodName(period)].filter(Boolean).join(' ');
    return this.companiesIn(entry)
      .map((filing) => titleOf(filing, path))
      .join(' and ');
  }
}

/** Works a worksheet's entries on their own filings, on others, or both. */
export async function compare(
  entries: Entry[],
  shelf: Shelf,
  { targets = [], withOwn }: Running = {},
): Promise<Comparison> {
  const run = new Run(entries, shelf);
  await run.open(targets);
  const own = withOwn || targets.length === 0 ? run.ownColumns() : [];
  const columns = [...own, ...targets.map((path) => run.column(path))];
  // An amendment, or another format of one filing, has the same company and period.
  const titles = columns.map(({ title, answers }, index) => {
    const isShared = columns.some((other, at) => at !== index && other.title === title);
    return isShared ? `${title} (${basename(answers.find(Boolean)?.filing ?? '')})` : title;
  });
  const rows = run.rows();
  const whose = entries[0] && !rows[0]?.whose ? run.whose(entries[0]) : undefined;
  return { whose, rows, columns: columns.map((column, index) => ({ ...column, title: titles[index]! })) };
}
