/**
 * The messages between the extension and the server, beyond the Language Server Protocol's own.
 * A filing is always named by the URI of its own file, never by the reader's.
 */
import { NotificationType, ProgressType, RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Answer } from '../engine/answer';

/** Passed when the server starts. The extension restarts it when one of them changes. */
export interface ServerSettings {
  models: string;
  device: string;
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

export interface AskParams {
  filing: string;
  question: string;
  /** The answer that a follow-up refers to. */
  previous?: Answer;
  /** Limits the search to a range of the reader, or of the file itself. */
  selection?: { document: string; range: Range };
  /** Answer with the local models, whatever generator is configured. */
  local?: boolean;
}

export const Ask = new RequestType<AskParams, Answer, void>('tickmark/ask');

/** The models now run on this device. */
export const DeviceChosen = new NotificationType<{ device: string }>('tickmark/deviceChosen');
