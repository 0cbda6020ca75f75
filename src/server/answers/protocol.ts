/** The messages about answers. */
import { RequestType, type Position, type Range } from 'vscode-languageserver-protocol';
import type { Answer } from '../../engine/answer';
import type { Result } from '../../engine/result';
import type { Figure } from '../../filing/filing';
import type { AboutFiling } from '../protocol';

/** The URI of each filing that a result cites, by `Filing.id`. One that is not listed is the filing that was asked. */
export type Files = Record<string, string>;

/** A run of sentences and rows, by the ids of its ends, so that it outlasts edits to its figures and around it. */
export interface Selection {
  first: string;
  last: string;
  /** `the table under “Segment Information”`. */
  description: string;
}

/** What a range of the reader, or of the file itself, selects. */
export const Select = new RequestType<{ document: string; range: Range }, Selection, void>('tickmark/select');

export interface Cited {
  result: Result;
  files?: Files;
}

export interface AskParams extends AboutFiling {
  question: string;
  /** Questions to ask first, afresh, which this one follows up. */
  after?: string[];
  /** In place of the one filing: every filing in the library, and the companies meant by a question that names none. */
  companies?: { paths: string[]; about: string[] };
  /** The results that a follow-up may refer to, oldest first. */
  conversation?: Cited[];
  selection?: Selection;
  /** Answer with the local models, whatever generator is configured. */
  local?: boolean;
}

export interface Chart {
  title: string;
  /** Oldest first. */
  points: { period: string; value: number; display: string; current: boolean; figure?: Figure }[];
}

export interface AnswerReview {
  /** Why it can no longer be relied on, if a figure or passage that it uses has changed or gone. */
  outdated?: string;
  /** `AAPL 10-K FY2024`, by `Filing.id`, for each of its `Files`. */
  titles: Record<string, string>;
  /** A value over the filing's other periods, if there are any. */
  chart?: Chart;
}

export const Ask = new RequestType<AskParams, Cited & { review: AnswerReview }, void>('tickmark/ask');

export type AboutResult = AboutFiling & Cited;

/** Holds a result, which may be an old one, against its filings as they are now. */
export const Review = new RequestType<AboutResult, AnswerReview, void>('tickmark/review');

/** An operand in a result. All three count from 0, and `cell` through `valuesIn`. */
export interface OperandAddress {
  cell: number;
  step: number;
  operand: number;
}

export interface Replacement {
  figure: Figure;
  section: string;
  /** Why it is offered, which heads its group in the list. */
  reason: string;
}

/** The figures of an operand's own filing that could take its place, likeliest first. */
export const Replacements = new RequestType<
  AboutResult & { address: OperandAddress; cursor?: { document: string; position: Position } },
  Replacement[],
  void
>('tickmark/replacements');

export type Correction = { address: OperandAddress; figure: Figure } | { alternative: number };

/** The result worked again with the analyst's correction, and marked as edited. */
export const Correct = new RequestType<AboutResult & { correction: Correction }, Result, void>('tickmark/correct');

/** Runs one value's program as far as a step, on its filings as they are now, and gives that step's result. */
export const RunStep = new RequestType<AboutResult & { result: Answer; step: number }, string, void>(
  'tickmark/runStep',
);

/** Gives the figures of answers that were stored without lasting ids the ids that they have now. */
export const Identify = new RequestType<AboutFiling & { answers: Answer[] }, Answer[], void>('tickmark/identify');
