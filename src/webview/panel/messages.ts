/** The messages between the extension and the panel. The panel keeps no state of its own but what is folded. */
import type { Answer, Status } from '../../engine/answer';
import type { AnswerReview, Citation, FilingSummary, OperandAddress } from '../../server/protocol';

export interface EarlierAnswer {
  question: string;
  display: string;
  status: Status;
  edited: boolean;
  shown: boolean;
}

export interface PanelState {
  filing?: { name: string; summary?: FilingSummary };
  busy?: { question: string; message: string };
  failure?: { question?: string; message: string; offerLocal: boolean };
  answer?: Answer;
  review?: AnswerReview;
  selectedStep?: number;
  /** Newest first. */
  earlier: EarlierAnswer[];
}

/** The only commands that the panel may run. */
export const PANEL_COMMANDS = [
  'tickmark.openFiling',
  'tickmark.openSample',
  'tickmark.copyAnswer',
  'tickmark.saveToWorksheet',
  'tickmark.exportAnswer',
  'tickmark.clearAnswers',
  'tickmark.showLog',
] as const;

export type PanelCommand = (typeof PANEL_COMMANDS)[number];

export type PanelMessage =
  | { type: 'ready' }
  | { type: 'ask'; question: string }
  | { type: 'retry'; local: boolean }
  | { type: 'cancel' }
  | { type: 'reveal'; citation: Citation }
  | { type: 'swap'; address: OperandAddress }
  | { type: 'takeAlternative'; index: number }
  | { type: 'undoEdits' }
  | { type: 'showEarlier'; index: number }
  | { type: 'command'; command: PanelCommand };
