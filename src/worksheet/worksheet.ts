import type { Status } from '../engine/answer';
import type { Candidate } from '../generation/generator';
import type { Period } from '../period/period';
import type { ConstantOperand, Operation, Presentation, QuestionOperand } from '../program/program';
import type { Span } from '../text/span';

/** The version that is written, and the newest that can be read. */
export const WORKSHEET_VERSION = 1;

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

export interface Entry {
  question: string;
  /** The `question:` line. */
  span: Span;
  source: Source;
  inputs: Input[];
  steps: SheetStep[];
  presentation: Presentation;
  status: Status;
  confidence: number;
  formula?: Candidate['formula'];
  notes: string[];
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
  magnitude: boolean;
  /** The figure when it was saved, in base units. */
  seen?: { value: number; text: string; span: Span };
}

export interface Argument {
  span: Span;
  target: Input | SheetStep | ConstantOperand | QuestionOperand;
}

export interface SheetStep extends Definition {
  operation: Operation;
  arguments: Argument[];
}
