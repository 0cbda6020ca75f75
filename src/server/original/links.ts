/** Lines up two long lists of words, each word given as a number, in about linear time. */
import { diffArrays } from 'diff';

/** Positions in the two lists. */
export type Link = [reader: number, page: number];

/** A gap with no anchor is compared word by word, unless that takes more edits than this. */
const MOST_EDITS = 300;
const HASH_FACTOR = 0x9e3779b1;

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

/** Where each run of words starts, by a hash of it, or -1 for one that is there twice. */
function runsIn(words: number[], length: number): Map<number, number> {
  const starts = new Map<number, number>();
  for (let start = 0; start + length <= words.length; start++) {
    let hash = 0;
    for (let at = start; at < start + length; at++) hash = (Math.imul(hash, HASH_FACTOR) + words[at]!) | 0;
    starts.set(hash, starts.has(hash) ? -1 : start);
  }
  return starts;
}

/** The starts of the runs of words that each text has exactly once. */
export function anchorsOf(reader: number[], page: number[], length: number): Link[] {
  const onPage = runsIn(page, length);
  const links: Link[] = [];
  runsIn(reader, length).forEach((from, hash) => {
    const to = onPage.get(hash) ?? -1;
    let alike = 0;
    while (from >= 0 && to >= 0 && alike < length && reader[from + alike] === page[to + alike]) alike++;
    if (alike === length) links.push([from, to]);
  });
  return links;
}

function wordByWord(reader: number[], page: number[]): Link[] {
  const links: Link[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(reader, page, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) for (let at = 0; at < count; at++) links.push([from + at, to + at]);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return links;
}

/** Links the words that come in the same order in both, between anchors of each length in turn. */
export function linkInOrder(reader: number[], page: number[], [length, ...shorter]: number[]): Link[] {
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
