/** Finds the reader's words on the published page. The two have the same words, but for furniture, and nearly in order. */
import type { Span } from '../../text/span';
import { tokeniser, type Written } from '../../text/tokenise';
import { anchorsOf, linkInOrder } from './links';

/** A word or a number that both texts have. */
export interface Match {
  reader: Span;
  page: Span;
}

/** Runs of this many words are tried as anchors, and then shorter ones in the gaps that those leave. */
const ANCHOR_LENGTHS = [4, 2, 1];
/** Words this many characters apart on the page, or fewer, are marked as one stretch. */
const FURTHEST_GAP = 40;

const split = tokeniser({ wholes: [String.raw`\d+(?:[.,]\d+)*`, String.raw`\p{L}+`] });

/**
 * The words that both texts have, in the reader's order. With `anyOrder` it also matches what a page has in another
 * order, as where a PDF draws its columns one by one. There is no order to go by then, so only what is there once in
 * both is matched: no highlight is better than one on the wrong row.
 */
export function align(readerText: string, pageText: string, { anyOrder = false } = {}): Match[] {
  const numbers = new Map<string, number>();
  const numberOf = ({ text }: Written): number => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
  const [reader, page] = [split(readerText), split(pageText)];
  const [readerWords, pageWords] = [reader.map(numberOf), page.map(numberOf)];
  const links = linkInOrder(readerWords, pageWords, ANCHOR_LENGTHS);
  if (anyOrder) {
    const [read, printed] = [new Set(links.map(([from]) => from)), new Set(links.map(([, to]) => to))];
    for (const length of ANCHOR_LENGTHS) {
      for (const [from, to] of anchorsOf(readerWords, pageWords, length)) {
        for (let at = 0; at < length; at++) {
          if (read.has(from + at) || printed.has(to + at)) continue;
          read.add(from + at);
          printed.add(to + at);
          links.push([from + at, to + at]);
        }
      }
    }
    links.sort(([one], [other]) => one - other);
  }
  return links.map(([from, to]) => ({ reader: reader[from]!, page: page[to]! }));
}

/** The stretches of the page that a span of the reader's text is printed as. */
export function printedAs(matches: Match[], { start, end }: Span): Span[] {
  const stretches: Span[] = [];
  for (const { reader, page } of matches) {
    if (reader.end <= start || reader.start >= end) continue;
    const last = stretches.at(-1);
    if (last && page.start >= last.end && page.start - last.end <= FURTHEST_GAP) last.end = page.end;
    else stretches.push({ start: page.start, end: page.end });
  }
  return stretches;
}
