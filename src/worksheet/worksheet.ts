import type { Status } from '../engine/answer';
import type { Grid } from '../engine/result';
import type { Period } from '../period/period';
import type { ConstantOperand, NamedFormula, Operation, Presentation, QuestionOperand } from '../program/program';
import type { Span } from '../text/span';

/** The newest format. It adds tables, `from`, `for` and labelled numbers, and is written only for a result that needs one of them. */
export const NEWEST_FORMAT = 2;

/** Spans in a worksheet are offsets into its own text. */
export interface Worksheet {
  /** The `filing:` lines, in order. */
  sources: Source[];
  entries: Entry[];
  /** Mistakes in the text. Whatever could be read is still here. */
  problems: Problem[];
}

export interface Problem {
  span: Span;
  message: string;
}

/** The filing that the entries below its line are about. */
export interface Source {
  /** Relative to the worksheet's folder, with forward slashes. */
  path: string;
  span: Span;
  /** The period that the filing reports on, so that its entries can roll forward once it is gone. */
  period?: Period;
}

/** What a question and a table both have. */
export interface Heading {
  question: string;
  /** Its own line. */
  span: Span;
  source: Source;
  status: Status;
  confidence: number;
  notes: string[];
}

/** The row with the highest or lowest value in a column is the answer. */
export interface Choosing {
  end: 'highest' | 'lowest';
  column: string;
}

/** Its cells are among the worksheet's entries. */
export interface SheetTable extends Heading {
  columns: string[];
  rows: { label: string; total: boolean }[];
  chart?: Grid['chart'];
  choose?: Choosing;
}

/** One value: the answer to a question, or a cell of a table. */
export interface Entry extends Heading {
  cell?: { table: SheetTable; row: number; column: number };
  inputs: Input[];
  steps: SheetStep[];
  presentation: Presentation;
  formula?: NamedFormula;
  /** One of its lines could not be read, so it has no result. */
  broken: boolean;
}

/** A figure named by what it is, not by where its characters are. */
export interface Reference {
  label: string;
  parents: string[];
  period?: Period;
  /** The statement, or else the innermost section. */
  within?: string;
  /** The column's header, where the period alone does not tell the columns apart. */
  column?: string;
  /** Which of several figures that fit everything else, from 1. */
  match?: number;
}

/** A named line of an entry. */
export interface Definition {
  name: string;
  nameSpan: Span;
  /** From the name to the last word. */
  span: Span;
}

export interface Input extends Definition {
  reference: Reference;
  /** The filing that prints it, when that is not its entry's. */
  from?: Source;
  magnitude: boolean;
  /** The figure when it was saved, in base units. */
  seen?: { value: number; text: string; span: Span };
}

export interface Argument {
  span: Span;
  target: Input | SheetStep | Call | ConstantOperand | QuestionOperand;
}

/** An operation with its operands. Inside `(a - b) / b`, it has no line of its own. */
export interface Call {
  operation: Operation;
  arguments: Argument[];
}

export interface SheetStep extends Definition, Call {
  /** The period that it works out from others, as a fourth quarter is from a year and nine months. */
  period?: Period;
}

export function isInput(target: Argument['target']): target is Input {
  return 'reference' in target;
}

/** Every filing that an entry names, its own first. */
export function sourcesOf({ source, inputs }: Entry): Source[] {
  return [source, ...inputs.flatMap(({ from }) => from ?? [])];
}
