/** The messages between the extension and the view of a filing's own pages. */
import type { FigureCard, Mark, Original } from '../../server/original/protocol';
import type { Span } from '../../text/span';

export type ToOriginal =
  | { type: 'load'; original: Original }
  | { type: 'failure'; message: string }
  /** What the answer in the panel rests on, and the place to go to, if any. */
  | { type: 'mark'; evidence: Mark[]; target?: Mark }
  | { type: 'card'; card: FigureCard; canSwap: boolean };

export type FromOriginal =
  | { type: 'ready' }
  /** The analyst clicked on the figure that starts at this offset of `Filing.text`. */
  | { type: 'describe'; start: number }
  /** Puts the figure that was last described into the answer. */
  | { type: 'swap' }
  | { type: 'showInReader'; span: Span };
