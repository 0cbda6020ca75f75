/** The messages between the extension and the view of a filing's own pages. */
import type { FigureCard, Mark, Original } from '../../server/original/protocol';
import type { Span } from '../../text/span';

export interface Marked {
  /** What the answer in the panel rests on. */
  evidence: Mark[];
  /** The place to go to, if any. Null if the filing no longer has it. */
  target?: Mark | null;
}

export type ToOriginal =
  /** With the filing itself, the first time and whenever it has changed. */
  | ({ type: 'show'; original?: Original } & Marked)
  | { type: 'failure'; message: string }
  | { type: 'card'; card: FigureCard; canSwap: boolean };

export type FromOriginal =
  | { type: 'ready' }
  /** The analyst clicked on the figure that starts at this offset of `Filing.text`. */
  | { type: 'describe'; start: number }
  /** Puts the figure that was last described into the answer. */
  | { type: 'swap' }
  | { type: 'showInReader'; span: Span };
