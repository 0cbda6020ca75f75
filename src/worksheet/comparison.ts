import type { Answer } from '../engine/answer';
import type { Result } from '../engine/result';
import type { FiledAnswer } from './filed';
import type { SheetTable } from './worksheet';

/** A table of a worksheet without its cells. */
export type Layout = Omit<SheetTable, 'span' | 'source'>;

/** One entry of a worksheet. */
export interface Row {
  question: string;
  /** The company and period that it was asked of, when the worksheet has several. */
  whose?: string;
  /** `table` counts among a column's `tables`. */
  cell?: { table: number; row: number; column: number };
}

export interface RanAnswer extends FiledAnswer {
  /** Those of its notes that cast no doubt, such as a row's new name. */
  remarks?: string[];
}

/** What one filing makes of a worksheet. */
export interface Column {
  /** Its company and period. */
  title: string;
  /** One for each row; null for an entry that is about another of the worksheet's own filings. */
  answers: (RanAnswer | null)[];
  /** The worksheet's tables, headed with this filing's periods. */
  tables: Layout[];
}

/** A worksheet's answers, with its filings side by side. Plain data. */
export interface Comparison {
  /** The company and period that every row was asked of, when the worksheet has only one. */
  whose?: string;
  rows: Row[];
  columns: Column[];
}

/** A result in a side-by-side table, marked unless it can be relied on. */
export function resultText({ status, display, edited }: Answer): string {
  if (status === 'not-found') return 'not found';
  return edited ? `${display} (edited)` : status === 'unsure' ? `${display} (unsure)` : display;
}

/** The notes that say why an answer cannot be relied on, apart from those that are only worth knowing. */
export function notesOf({ status, notes, remarks = [] }: RanAnswer): { warnings: string[]; remarks: string[] } {
  const isWarning = (note: string): boolean => status !== 'answered' && !remarks.includes(note);
  return { warnings: notes.filter(isWarning), remarks: notes.filter((note) => !isWarning(note)) };
}

/** A question or, under its table's question, a cell's row and column. */
export function rowTitle({ question, cell }: Row, { columns }: Comparison): string {
  const table = cell && columns[0]?.tables[cell.table];
  return table ? [table.rows[cell.row]?.label, table.columns[cell.column]].filter(Boolean).join(' · ') : question;
}

/** The name that a choice comes to; empty for any other result. */
export function chosenIn(result?: Result | null): string {
  return result?.kind === 'choice' ? result.name + (result.status === 'unsure' ? ' (unsure)' : '') : '';
}
