/**
 * The messages between the extension and the server, beyond the Language Server Protocol's own.
 * A filing is always named by the URI of its own file, never by the reader's.
 */
import { NotificationType, ProgressType, RequestType, type Position, type Range } from 'vscode-languageserver-protocol';
import type { SupportingFact } from '../engine/answer';
import type { Figure, Place } from '../filing/filing';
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
  /** The local models cannot be loaded from their folder. */
  models: 1003,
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

export interface AboutFiling {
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

/** Words of a filing. With their text they are found again after an edit; a bare span is taken as it is. */
export interface Excerpt extends Place {
  /** The `Filing.id` of the filing that they are in. */
  filing: string;
  text?: string;
}

/** Something that an answer cites. */
export type Citation = Figure | SupportingFact | Excerpt;

export interface Location {
  range: Range;
  /** Where its table starts, with the years over its column. */
  tableStart?: Position;
}

/** Where citations are in a document now, which may have changed since the answer; null for one that is gone. */
export const Locate = new RequestType<{ document: string; citations: Citation[] }, (Location | null)[], void>(
  'tickmark/locate',
);

/** The device that the models run on, or why they cannot be loaded. */
export type ModelsState = { device: Provider } | { problem: string };

export const ModelsChecked = new NotificationType<ModelsState>('tickmark/modelsChecked');
