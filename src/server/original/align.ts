/** Finds the reader's words on the published page. The two have the same words, but for furniture, and nearly in order. */
import { diffArrays } from 'diff';
import type { Span } from '../../text/span';
import { tokeniser, type Written } from '../../text/tokenise';

/** A word or a number that both texts have. */
export interface Match {
  reader: Span;
  page: Span;
}

/** Positions in the two lists of words. */
type Link = [reader: number, page: number];

/** Runs of this many words are tried as anchors, and then shorter ones in the gaps that those leave. */
const ANCHOR_LENGTHS = [4, 2, 1];
/** A gap with no anchor is compared word by word, unless that takes more edits than this. */
const MOST_EDITS = 300;
/** Words this many characters apart on the page, or fewer, are marked as one stretch. */
const FURTHEST_GAP = 40;

const split = tokeniser({ wholes: [String.raw`\d+(?:[.,]\d+)*`, String.raw`\p{L}+`] });

/** The longest chain of links that runs forwards in both texts. They come in the reader's order. */
function longestChain(links: Link[]): Link[] {
  const ends: number[] = [];
  const before = links.map(([, page], index) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (links[ends[middle]!]![1] < page) low = middle + 1;
      else high = middle;
    }
    ends[low] = index;
    return ends[low - 1];
  });
  const chain: Link[] = [];
  for (let at = ends.at(-1); at !== undefined; at = before[at]) chain.push(links[at]!);
  return chain.reverse();
}

/** Where each run of words starts, or -1 for one that is there twice. */
function runsIn(keys: string[], length: number): Map<string, number> {
  const starts = new Map<string, number>();
  for (let at = 0; at + length <= keys.length; at++) {
    const run = keys.slice(at, at + length).join(' ');
    starts.set(run, starts.has(run) ? -1 : at);
  }
  return starts;
}

function anchorsOf(reader: string[], page: string[], length: number): Link[] {
  const onPage = runsIn(page, length);
  const links = [...runsIn(reader, length)].map(([run, at]): Link => [at, onPage.get(run) ?? -1]);
  return links.filter(([from, to]) => from >= 0 && to >= 0);
}

function wordByWord(reader: string[], page: string[]): Link[] {
  const links: Link[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(reader, page, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) for (let at = 0; at < count; at++) links.push([from + at, to + at]);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return links;
}

function linkInOrder(reader: string[], page: string[], [length, ...shorter]: number[]): Link[] {
  if (reader.length === 0 || page.length === 0) return [];
  if (length === undefined) return wordByWord(reader, page);
  const links: Link[] = [];
  let [from, to] = [0, 0];
  const fillUpTo = (readerEnd: number, pageEnd: number): void => {
    if (readerEnd === from || pageEnd === to) return;
    const gap = linkInOrder(reader.slice(from, readerEnd), page.slice(to, pageEnd), shorter);
    for (const link of gap) links.push([from + link[0], to + link[1]]);
  };
  for (const [start, place] of longestChain(anchorsOf(reader, page, length))) {
    for (let at = Math.max(0, from - start, to - place); at < length; at++) {
      fillUpTo(start + at, place + at);
      links.push([start + at, place + at]);
      [from, to] = [start + at + 1, place + at + 1];
    }
  }
  fillUpTo(reader.length, page.length);
  return links;
}

const keysOf = (words: Written[]): string[] => words.map(({ text }) => text.toLowerCase());

/** The words that come in the same order in both texts, in that order. */
export function alignInOrder(readerText: string, pageText: string): Match[] {
  const [reader, page] = [split(readerText), split(pageText)];
  const links = linkInOrder(keysOf(reader), keysOf(page), ANCHOR_LENGTHS);
  return links.map(([from, to]) => ({ reader: reader[from]!, page: page[to]! }));
}

/**
 * Also matches what a page has in another order, as where a PDF draws its columns one by one. There is no order to go
 * by then, so only what is there once in both is matched: no highlight is better than one on the wrong row.
 */
export function align(readerText: string, pageText: string): Match[] {
  const matches = alignInOrder(readerText, pageText);
  const [reader, page] = [split(readerText), split(pageText)];
  const taken = {
    reader: new Set(matches.map((each) => each.reader.start)),
    page: new Set(matches.map((each) => each.page.start)),
  };
  for (const length of ANCHOR_LENGTHS) {
    for (const [start, place] of anchorsOf(keysOf(reader), keysOf(page), length)) {
      for (let at = 0; at < length; at++) {
        const match = { reader: reader[start + at]!, page: page[place + at]! };
        if (taken.reader.has(match.reader.start) || taken.page.has(match.page.start)) continue;
        taken.reader.add(match.reader.start);
        taken.page.add(match.page.start);
        matches.push(match);
      }
    }
  }
  return matches.sort((a, b) => a.reader.start - b.reader.start);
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
