import { setImmediate } from 'node:timers/promises';
import { sentenceCase } from '../engine/shapes/grid';
import { remember } from '../financials/remember';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { latestFiling, type Company } from '../library/company';
import type { History, Subject } from '../library/subject';
import { positionOf, type Period } from '../period/period';
import { figuresOf } from '../program/operands';
import type { Task } from '../task';
import { AsPrinted } from './asPrinted';
import { ItemCells } from './items';
import { entriesOf, layoutOf, type Entry, type Layout, type SheetName } from './layout';
import { closing, frequencyOf, inColumns, titleOf, trailing, type Frequency } from './periods';
import { printedStatement, type PrintedStatement } from './printedStatement';
import { standardRows } from './standardised';
import { hasValues, narrowed, STATEMENT_NAMES, STATEMENT_TITLES } from './statement';
import type { Cell, Column, Row, Sheet, StatementName } from './statement';

/** A company's statements over all its filings. Each part is worked out when it is first asked for. */
export class Statements {
  readonly company: Company;
  readonly subject: Subject;
  readonly layout: Layout;
  private readonly items: ItemCells;
  private readonly printed: Record<StatementName, PrintedStatement[]>;
  private readonly asPrinted = new Map<StatementName, AsPrinted>();

  constructor(
    history: History,
    readonly glossary: Glossary,
  ) {
    const company = (this.company = history.company);
    const listed = company.filings.filter(({ hasStatements }) => hasStatements);
    const latest = latestFiling({ ...company, filings: listed.length > 0 ? listed : company.filings }, 'annual');
    const filing = history.read(latest);
    // An excerpt that names no period has no place among others.
    this.subject = latest.period ? { filing, history } : { filing };
    this.layout = layoutOf(filing, glossary);
    this.items = new ItemCells(this.subject, glossary);
    const read = (name: StatementName): PrintedStatement[] =>
      listed.flatMap((listing) => printedStatement(history.read(listing), name) ?? []);
    this.printed = { income: read('income'), balance: read('balance'), 'cash-flow': read('cash-flow') };
  }

  /** The periods that some statement prints, and every quarter of their years, which may be worked out or in a note. */
  columns(frequency: Frequency): Column[] {
    const printed = STATEMENT_NAMES.flatMap((name) =>
      this.printed[name].flatMap(({ periods }) => [...periods.values()]),
    );
    const last = Math.max(...printed.map(positionOf));
    const quarters = printed.flatMap(({ fiscalYear }) =>
      [1, 2, 3, 4].map((quarter) => ({ fiscalYear, quarter, months: 3 })),
    );
    return inColumns([...printed, ...quarters])
      .filter((period) => frequencyOf(period) === frequency && positionOf(period) <= last)
      .map(({ end: _end, ...period }) => ({
        period,
        title: titleOf(period),
        end: printed.find((each) => each.end && positionOf(each) === positionOf(period))?.end,
      }));
  }

  /** A line item or a metric in one period: what a question for it gives, or nothing where that is in doubt. */
  cell(term: Term, period: Period, isBalance = term.lineItem?.statement === 'balance'): Cell | undefined {
    return this.items.at(term, isBalance ? closing(period) : period);
  }

  /** In the filer's own rows and signs. */
  printedSheet(name: StatementName, columns: Column[]): Sheet {
    const { subject, glossary } = this;
    const statement = remember(this.asPrinted, name, () => new AsPrinted(name, this.printed[name], subject, glossary));
    return withValues({ title: STATEMENT_TITLES[name], columns, rows: statement.rows(columns) });
  }

  /** In the rows that suit its kind of business, with the signs that answers have. */
  async standardSheet(name: SheetName, columns: Column[], task: Task = {}): Promise<Sheet> {
    const title = name === 'ratios' ? 'Ratios' : STATEMENT_TITLES[name];
    const entries = entriesOf(this.layout, name);
    const rows = new Map<Entry, Row>();
    for (const [index, entry] of entries.entries()) {
      await pause(task, `${this.company.shortName}: ${title}`, index / entries.length);
      if (entry.item) rows.set(entry, this.itemRow(entry, columns, name === 'balance'));
    }
    const isStated = (row: Row): boolean => name === 'ratios' || this.isStated(row, name);
    return withValues({ title, columns, rows: standardRows(entries, columns, (entry) => rows.get(entry)!, isStated) });
  }

  itemRow({ item = '', label, total, yearly }: Entry, columns: Column[], isBalance = false): Row {
    const term = this.glossary.lookup(item);
    const isTrailing = yearly && columns.some(({ period }) => period.quarter);
    return {
      label: (label ?? sentenceCase(item)) + (isTrailing ? ' (trailing twelve months)' : ''),
      kind: total ? 'total' : 'line',
      depth: total ? 0 : 1,
      item,
      cells: columns.map(
        ({ period }) => term && this.cell(term, yearly ? trailing(period) : period, isBalance || undefined),
      ),
    };
  }

  /** Goes by amounts, since depreciation may be cited from the cash flow statement and be on the income statement too. */
  private isStated({ cells }: Row, name: StatementName): boolean {
    const figures = this.printed[name].flatMap(({ rows }) => rows.flatMap((row) => [...row.figures.values()]));
    const amounts = new Set(figures.map(({ value }) => Math.abs(value)));
    const latest = cells.findLast((cell) => cell?.value);
    return !latest || figuresOf(latest.answer.steps).every(({ value }) => amounts.has(Math.abs(value)));
  }
}

/** Lets the server answer a hover, or hear that the work is no longer wanted. */
export async function pause({ signal, progress }: Task, message: string, fraction: number): Promise<void> {
  progress?.(message, fraction);
  await setImmediate();
  signal?.throwIfAborted();
}

/** A column with a value or two, such as the equity with which the first year opened, is no statement. */
function withValues(sheet: Sheet): Sheet {
  const filled = sheet.columns.map((_, at) => sheet.rows.filter(({ cells }) => cells[at]).length);
  const fewest = Math.min(5, sheet.rows.filter(hasValues).length / 2);
  return narrowed(sheet, (_, at) => filled[at]! > 0 && filled[at]! >= fewest);
}
