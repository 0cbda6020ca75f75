import type { Period } from '../../period/period';
import type { Span } from '../../text/span';
import type { Unit } from '../amounts/unit';
import type { Format, Xbrl } from '../filing';

/** What every format's reader hands to `buildFiling`: layout only, with no number interpreted yet. */
export interface Document {
  format: Format;
  blocks: Block[];
  /** What the file states about itself outside its text, as in a submission header or hidden XBRL. */
  company?: string;
  ticker?: string;
  cik?: string;
  form?: string;
  period?: Period;
  notices?: string[];
}

export type Block = Paragraph | Grid | PageBreak;

/** A run of text on one line, with white space collapsed. */
export interface Text {
  text: string;
  tags?: Tag[];
  /** Spans of `text` set as superscript, which are footnote marks. */
  superscripts?: Span[];
  /** For formats read in place: from `text` offset `at` onwards, characters come from file offset `source`. */
  anchors?: { at: number; source: number }[];
  bold?: boolean;
}

/** An inline XBRL number over a span of a `Text`. */
export interface Tag extends Span, Xbrl {
  scale: number;
  unit: Unit;
  /** Its format says that it is written as "4.812,6". */
  decimalComma?: boolean;
  /** ISO dates; a balance has no `startDate`. */
  startDate?: string;
  endDate: string;
}

export interface Paragraph extends Text {
  kind: 'paragraph';
  /** Set when the format itself marks a heading; 1 is outermost. Other headings are recognised by `buildFiling`. */
  level?: number;
  /** The text is known to be one sentence, and is never split, joined, dropped or taken for a heading. */
  sentence?: boolean;
  page?: number;
}

export interface Cell extends Text {
  colSpan?: number;
  rowSpan?: number;
  /** Left indent in any unit that is constant within the grid. */
  indent?: number;
}

export interface Grid {
  kind: 'grid';
  rows: Cell[][];
  /** Set when the source guarantees a data table, which is then never read as prose. */
  data?: boolean;
  page?: number;
}

export interface PageBreak {
  kind: 'page-break';
}
