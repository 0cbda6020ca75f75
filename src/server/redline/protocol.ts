import { RequestType } from 'vscode-languageserver-protocol';
import type { Entry } from '../../redline/redline';
import type { Sides } from '../../redline/sides';
import type { Excerpt } from '../protocol';

/** The URIs of two filings. */
export interface Compared {
  earlier: string;
  later: string;
}

export interface ListedChange extends Pick<Entry, 'change' | 'size' | 'folded'> {
  /** Its place among its chapter's paragraphs, for `Sides.lines`. */
  index: number;
  /** The words that changed, or the start of the paragraph. */
  gist: string;
  heading: string;
  /** In the earlier filing if it was removed, and otherwise in the later. */
  excerpt: Excerpt;
}

export interface ListedChapter {
  title: string;
  /** `3 added, 12 reworded`. */
  counts: string;
  /** Largest first. */
  changes: ListedChange[];
}

export interface ChangeList {
  /** The two may have changed places, so that the earlier is the earlier. */
  compared: Compared;
  /** `10-K for fiscal 2023`. */
  names: Compared;
  company?: string;
  summary: string;
  /** Those that differ, with the most changed first. */
  chapters: ListedChapter[];
}

export const ListChanges = new RequestType<Compared, ChangeList, void>('tickmark/listChanges');

export interface ChapterParams extends Compared {
  chapter: string;
  /** Leaves out the changes of only dates and amounts. */
  folding: boolean;
}

export const ChapterSides = new RequestType<ChapterParams, Sides, void>('tickmark/chapterSides');
