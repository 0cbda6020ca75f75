/** The messages between the extension and the panel. The panel keeps no state of its own but what is folded. */
import type { Status } from '../../engine/answer';
import type { Result } from '../../engine/result';
import type { Skipped } from '../../library/library';
import type { AnswerReview, OperandAddress } from '../../server/answers/protocol';
import type { Citation, Progress } from '../../server/protocol';

export type ScopeKind = 'selection' | 'filing' | 'company' | 'peers';

/** What the next question goes to. */
export interface PanelSubject {
  kind: ScopeKind;
  title: string;
  detail: string;
  /** What is selected, in words. */
  selection?: string;
  /** Where to try a question that it does not answer. */
  wider?: { kind: ScopeKind; label: string };
  notices: string[];
  suggestions: string[];
}

export interface PanelFailure {
  /** Absent when it is the filing that cannot be read. */
  question?: string;
  message: string;
  /** What may get past it: the local models, the built-in models folder, or a new server. */
  remedy?: 'local' | 'models' | 'restart';
}

export interface PanelResult {
  result: Result;
  /** Absent while it is being held against its filings. */
  review?: AnswerReview;
  /** The name of each filing, by `Filing.id`, when it is not about one filing alone. */
  titles: Record<string, string>;
  /** The value whose steps are open, counted through `valuesIn`. */
  cell?: number;
  step?: number;
  canUndo: boolean;
}

export interface EarlierAnswer {
  question: string;
  display: string;
  status: Status;
  edited: boolean;
  selection?: string;
  shown: boolean;
}

export interface PanelState {
  /** Whether the page is in an editor's tab, and not in the side bar. */
  inTab?: boolean;
  subject?: PanelSubject;
  switchingTo?: ScopeKind;
  /** Set while the library is being read. */
  reading?: Progress;
  skipped?: Skipped[];
  /** The language model that questions are sent to, if any. */
  destination?: string;
  busy?: { question: string; message: string };
  failure?: PanelFailure;
  shown?: PanelResult;
  /** Newest first. */
  earlier: EarlierAnswer[];
  storageNotices: string[];
}

/** The only commands that the panel may run. */
export const PANEL_COMMANDS = [
  'tickmark.openCompany',
  'tickmark.openFiling',
  'tickmark.openSampleCompany',
  'tickmark.openPanelInTab',
  'tickmark.copyAnswer',
  'tickmark.copyAnswerTable',
  'tickmark.saveToWorksheet',
  'tickmark.exportAnswer',
  'tickmark.clearAnswers',
  'tickmark.chooseGenerator',
  'tickmark.useBuiltInModels',
  'tickmark.restartServer',
  'tickmark.showLog',
] as const;

export type PanelCommand = (typeof PANEL_COMMANDS)[number];

export type PanelMessage =
  | { type: 'ready' }
  | { type: 'ask'; question: string }
  | { type: 'askAgain' }
  | { type: 'retry'; local: boolean }
  | { type: 'cancel' }
  | { type: 'cancelReading' }
  | { type: 'scope'; kind: ScopeKind; askAgain?: boolean }
  | { type: 'reveal'; citation: Citation; inOriginal?: boolean }
  | { type: 'openCell'; cell?: number }
  | { type: 'swap'; address: OperandAddress }
  | { type: 'takeAlternative'; index: number }
  | { type: 'undoEdits' }
  | { type: 'showEarlier'; index: number }
  | { type: 'command'; command: PanelCommand };
