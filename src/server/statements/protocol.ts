/** The messages about statements and comparables. */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Answer } from '../../engine/answer';
import type { Figure } from '../../filing/filing';
import type { PeerPeriod } from '../../statements/comparables';
import type { Frequency } from '../../statements/periods';
import type { ShownSheet } from '../../statements/shown';
import type { View } from '../../statements/view';
import type { Files } from '../answers/protocol';

/** One filing by its URI, or some companies by their ids with the paths of the library's filings. */
export type Whose = { filing: string } | { companies: string[]; paths: string[] };

/** What the analyst has chosen to see. `period` is for several companies, and the rest for one. */
export interface Choices extends View {
  period: PeerPeriod;
}

export interface Report {
  /** Names this report in `OpenCell`. */
  id: string;
  /** The company's name, or the companies'. */
  name: string;
  shortName: string;
  /** `12 filings`, or the one filing's form and period. */
  basis: string;
  sheet: ShownSheet;
  /** For one company: those that its filings have, and the one shown. */
  frequencies?: Frequency[];
  frequency?: Frequency;
  /** For several: the fiscal years that they can be compared in. */
  years?: number[];
}

export const ReadStatements = new RequestType<{ whose: Whose; choices: Choices }, Report, void>('tickmark/statements');

export interface OpenedCell {
  answer: Answer;
  /** The figure that it is, where it takes no step. */
  figure?: Figure;
  /** The URI of its first figure's filing. */
  filing: string;
  files: Files;
}

/** Null when the server no longer has the report. */
export const OpenCell = new RequestType<{ report: string; row: number; column: number }, OpenedCell | null, void>(
  'tickmark/openCell',
);

export const ExportStatements = new RequestType<{ whose: Whose; period: PeerPeriod; out: string }, null, void>(
  'tickmark/exportStatements',
);
