/**
 * The messages between the extension and the server, beyond the Language Server Protocol's own.
 * A filing is always named by the URI of its own file, never by the reader's.
 */
import { NotificationType, ProgressType, RequestType, type Position, type Range } from 'vscode-languageserver-protocol';
import type { Answer, SupportingFact } from '../engine/answer';
import type { Figure } from '../filing/filing';
import type { Device, Provider } from '../inference/device';

/** Passed when the server starts. The extension restarts it when one of them changes. */
export interface ServerSettings {
  models: string;
  device: Device;
  /** A folder that outlives the server, shared by every window. */
  storage: string;
  /** Where the reader breaks prose; 0 keeps each paragraph on one line. */
  lineWidth: number;
}

/** The codes of failures that are expected, whose messages are fit to show. */
export const Failure = {
  refused: 1001,
  /** A language model gave no program; the local models still can. */
  generator: 1002,
} as const;

export interface Progress {
  message: string;
  fraction?: number;
}

export const TaskProgress = new ProgressType<Progress>();

/** Added to the parameters of any request whose sender follows its progress. */
export interface Followed {
  progressToken?: string;
}

interface AboutFiling {
  filing: string;
}

/** Reads a filing and gives the reader's text. */
export const ReaderText = new RequestType<AboutFiling, string, void>('tickmark/readerText');

export interface FilingSummary {
  company?: string;
  /** `10-K · FY2024`, as far as it is known. */
  report: string;
  notices: string[];
  /** Questions that this filing can answer. */
  suggestions: string[];
}

export const Summarise = new RequestType<AboutFiling, FilingSummary, void>('tickmark/summarise');

/** Something that an answer cites. */
export type Citation = Figure | SupportingFact;

/** Where citations are in a document now, which may have changed since the answer; null for one that is gone. */
export const Locate = new RequestType<{ document: string; citations: Citation[] }, (Range | null)[], void>(
  'tickmark/locate',
);

export interface AskParams {
  filing: string;
  question: string;
  /** The answers that a follow-up may refer to, oldest first. */
  conversation?: Answer[];
  /** Limits the search to a range of the reader, or of the file itself. */
  selection?: { document: string; range: Range };
  /** Answer with the local models, whatever generator is configured. */
  local?: boolean;
}

export const Ask = new RequestType<AskParams, Answer, void>('tickmark/ask');

interface AboutAnswer extends AboutFiling {
  answer: Answer;
}

/** An operand of an answer: both count from 0. */
export interface OperandAddress {
  step: number;
  operand: number;
}

export interface Replacement {
  figure: Figure;
  section: string;
  /** Why it is offered, which heads its group in the list. */
  reason: string;
}

/** The figures that could take an operand's place, likeliest first. */
export const Replacements = new RequestType<
  AboutAnswer & { address: OperandAddress; cursor?: { document: string; position: Position } },
  Replacement[],
  void
>('tickmark/replacements');

export type Correction = { address: OperandAddress; figure: Figure } | { alternative: number };

/** The answer worked again with the analyst's correction, and marked as edited. */
export const Correct = new RequestType<AboutAnswer & { correction: Correction }, Answer, void>('tickmark/correct');

/** Runs an answer's program as far as one step, on the filing as it is now, and gives that step's result. */
export const RunStep = new RequestType<AboutAnswer & { step: number }, string, void>('tickmark/runStep');

export interface Chart {
  title: string;
  /** Oldest first. */
  points: { period: string; value: number; display: string; current: boolean; figure?: Figure }[];
}

export interface AnswerReview {
  /** A figure that the answer uses has since changed or gone. */
  outdated: boolean;
  /** The answer over the filing's other periods, if there are any. */
  chart?: Chart;
}

/** Holds an answer, which may be an old one, against the filing as it is now. */
export const Review = new RequestType<AboutAnswer, AnswerReview, void>('tickmark/review');

/** The models now run on this device. */
export const DeviceChosen = new NotificationType<{ device: Provider }>('tickmark/deviceChosen');
