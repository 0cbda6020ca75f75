import { RequestType, type Range } from 'vscode-languageserver-protocol';
import type { Figure } from '../../filing/filing';
import type { Span } from '../../text/span';
import type { AboutFiling, Citation } from '../protocol';

/** A span of `Filing.text` to find on the pages. */
export interface Mark extends Span {
  /** The one page that it can be on, from 0, where that is known. */
  page?: number;
  /** Where its table starts, with the years over its column. */
  tableStart?: number;
}

export interface HtmlPages {
  kind: 'html';
  /** Each page's markup, with its tags balanced. It is the filing's own, and is not safe until it is sanitised. */
  markup: string[];
  /** The filing's style sheets. */
  css: string;
  /** The page that each of its own links leads to. */
  anchors: [name: string, page: number][];
}

export interface PdfPages {
  kind: 'pdf';
  base64: string;
}

/** A filing as it was published, and what it takes to find the reader's places in it. */
export interface Original {
  /** Changes with the file. */
  version: string;
  pages: HtmlPages | PdfPages;
  /** `Filing.text`. */
  text: string;
  /** For each page, a span of `text` that holds all that is on it. */
  spans: Span[];
  figures: Mark[];
}

export const ReadOriginal = new RequestType<AboutFiling, Original, void>('tickmark/readOriginal');

export interface Marks {
  version: string;
  /** It is a format with pages of its own, and not one that the editor shows as it is. */
  published: boolean;
  /** Null for a citation that is no longer in the filing. */
  marks: (Mark | null)[];
}

export const MarkOriginal = new RequestType<AboutFiling & { citations: Citation[] }, Marks, void>(
  'tickmark/markOriginal',
);

export interface FigureCard {
  figure: Figure;
  /** In full: `$391,035,000,000`. */
  value: string;
  name: string;
  details: string[];
}

/** The figure that starts at an offset of `Filing.text`. Null if the file is no longer that version. */
export const DescribeFigure = new RequestType<
  AboutFiling & { version: string; start: number },
  FigureCard | null,
  void
>('tickmark/describeFigure');

/** What a range of the reader selects or, if it is empty, the figure, sentence or line that it is in. */
export const CiteRange = new RequestType<{ document: string; range: Range }, Citation | null, void>(
  'tickmark/citeRange',
);
