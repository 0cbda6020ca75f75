import type { Paragraph } from '../blocks/blocks';
import type { Shape } from '../table/shape';

export interface Passage extends Paragraph {
  /** A line of a contents page or an exhibit index: shown, but neither a heading nor a fact. */
  listing?: boolean;
  /** The offset at which the text passes on to the next page. */
  turnsAt?: number;
}

export interface ShapedTable {
  kind: 'table';
  shape: Shape;
  /** The page of each row of `shape`. */
  pages: (number | undefined)[];
  /** The paragraphs that lead up to it, nearest last. They may hold its title, period and scale. */
  above: string[];
  /** A note on scale just under it, or at the foot of its page. */
  below?: string;
  /** Its source guarantees that it is data, labels and all. */
  data?: boolean;
}

/** A filing's content in reading order, with the pages stitched together. */
export type Flow = (Passage | ShapedTable)[];
