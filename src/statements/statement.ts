import type { Choice } from '../binding/expressions/bound';
import type { Recast } from '../binding/expressions/recasts';
import type { Answer } from '../engine/answer';
import { distinct } from '../engine/derived';
import type { Period } from '../period/period';

export const STATEMENT_TITLES = {
  income: 'Income statement',
  balance: 'Balance sheet',
  'cash-flow': 'Cash flow statement',
};

export type StatementName = keyof typeof STATEMENT_TITLES;

export const STATEMENT_NAMES = Object.keys(STATEMENT_TITLES) as StatementName[];

/** One value of a statement. */
export interface Cell {
  /** In base units. */
  value: number;
  /** The same value with its steps, as the panel shows it. */
  answer: Answer;
  /** Its figures, each with the filings that print it. */
  choices: Choice[];
  /** Those of its figures that filings disagree on. */
  recasts: Recast[];
  /** There is a reason, which its notes give, to check it before relying on it. */
  doubtful: boolean;
}

/** A row that is added to another or taken from it. */
export interface RowPart {
  row: Row;
  sign: 1 | -1;
}

export interface Row {
  label: string;
  kind: 'heading' | 'line' | 'total';
  depth: number;
  /** The `term` of the line item or the metric that it is. */
  item?: string;
  /** It is printed with the other sign than an answer gives it, as an amount spent is in a cash flow statement. */
  reversed?: boolean;
  /** One for each column. A heading's are all empty. */
  cells: (Cell | undefined)[];
  /** For each column, the rows that it is worked out from or that add up to it, where that is known. */
  parts?: (RowPart[] | undefined)[];
}

export interface Column {
  period: Period;
  /** `FY2024`, `Q3 FY2024`. */
  title: string;
  /** The period, where the title is a company's name. */
  subtitle?: string;
  /** ISO date of the last day, where a filing gives it. */
  end?: string;
}

/** Rows under periods: a statement, or the ratios. */
export interface Sheet {
  title: string;
  /** Oldest first. */
  columns: Column[];
  rows: Row[];
  /** What to know about all of it. */
  notes?: string[];
}

export function heading(label: string, columns: unknown[], depth = 0): Row {
  return { label, kind: 'heading', depth, cells: columns.map(() => undefined) };
}

export function hasValues({ cells }: Row): boolean {
  return cells.some(Boolean);
}

/** An answer that was worked out from some cells, as a cell. */
export function workedFrom(cells: Cell[], answer: Answer): Cell | undefined {
  if (typeof answer.value !== 'number') return undefined;
  const recasts = cells.flatMap((cell) => cell.recasts);
  return {
    value: answer.value,
    answer,
    choices: cells.flatMap(({ choices }) => choices),
    recasts: distinct(recasts, ({ used }) => used.figure.id),
    doubtful: cells.some(({ doubtful }) => doubtful),
  };
}

export function doubted(cell: Cell, why: string): Cell {
  return { ...cell, doubtful: true, answer: { ...cell.answer, status: 'unsure', notes: [...cell.answer.notes, why] } };
}

/** No filing prints it: it takes a step, if only for a split. */
export function isDerived({ answer: { steps } }: Cell): boolean {
  const [first] = steps;
  const [, factor] = first?.operands ?? [];
  const changesSign = first?.operation === 'multiply' && factor?.kind === 'constant' && factor.value === -1;
  return steps.length > 1 || !(first?.operation === 'lookup' || changesSign);
}

/** The rows that have values, and the headings over them. */
export function withoutEmptyRows<Each extends Pick<Row, 'kind' | 'depth'> & { cells: unknown[] }>(
  rows: Each[],
): Each[] {
  const kept: Each[] = [];
  for (const row of rows.toReversed()) {
    const [next] = kept;
    const headsNext = next !== undefined && (next.kind !== 'heading' || next.depth > row.depth);
    if (row.kind === 'heading' ? headsNext : row.cells.some(Boolean)) kept.unshift(row);
  }
  return kept;
}

/** The same sheet with only some of its columns. */
export function narrowed(sheet: Sheet, keeps: (column: Column, at: number) => boolean): Sheet {
  const kept = sheet.columns.map(keeps);
  const pick = <Each>(all: Each[]): Each[] => all.filter((_, at) => kept[at]);
  const copies = new Map(sheet.rows.map((row) => [row, { ...row, cells: pick(row.cells) }]));
  for (const copy of copies.values())
    copy.parts &&= pick(copy.parts).map((parts) => parts?.map(({ row, sign }) => ({ row: copies.get(row)!, sign })));
  return { ...sheet, columns: pick(sheet.columns), rows: withoutEmptyRows([...copies.values()]) };
}
