import { align, printedAs } from '../../server/original/align';
import type { Mark, Original } from '../../server/original/protocol';
import type { Span } from '../../text/span';

/** Ties one page's text to the reader's. */
export interface Placing {
  /** The stretches of the page's text that print a mark. None if it is not on this page. */
  find(mark: Mark): Span[];
  /** The reader's span for the first word at or after an offset of the page's text. */
  readerSpanAt(offset: number): Span | undefined;
}

/** A PDF's last pages may come after the last that the reader has a fact on. */
export function spanOfPage({ spans }: Pick<Original, 'spans'>, page: number): Span {
  return spans[page] ?? spans.at(-1)!;
}

export function mayBeOn(original: Pick<Original, 'spans'>, page: number, mark: Mark): boolean {
  const { start, end } = spanOfPage(original, page);
  return mark.page === undefined ? mark.start < end && start < mark.end : mark.page === page;
}

export function placingOf(original: Pick<Original, 'spans' | 'text'>, page: number, pageText: string): Placing {
  const { start: offset, end } = spanOfPage(original, page);
  const matches = align(original.text.slice(offset, end), pageText, { anyOrder: true });
  const shifted = (span: Span, by: number): Span => ({ start: span.start + by, end: span.end + by });
  return {
    find: (mark) => (mayBeOn(original, page, mark) ? printedAs(matches, shifted(mark, -offset)) : []),
    readerSpanAt(at) {
      const match = matches.find((each) => each.page.end > at);
      return match && shifted(match.reader, offset);
    },
  };
}
