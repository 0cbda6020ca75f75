import type { Fact, Filing } from '../../filing/filing';
import type { Span } from '../../text/span';
import { continues, LONGEST_PASSAGE, textBetween } from './runs';

/** Neighbours this near, and with this much of a sentence's chance, are quoted with it before any others. */
const REACH = 4;
const WORTH_ROOM = 0.1;

/** A stretch of a filing around the sentence that answers. */
export interface Quotation {
  fact: Fact;
  span: Span;
  text: string;
  /** The answering sentence, as offsets into `text`. */
  marked: Span;
}

/** The part of an overlong sentence that starts at `from` or as soon before as fills a passage, cut between words. */
function clipped({ text }: Filing, { start, end }: Span, from: number): Span {
  const first = Math.max(start, Math.min(from, end - LONGEST_PASSAGE));
  const begin = first === start ? start : text.indexOf(' ', first) + 1;
  const last = begin + LONGEST_PASSAGE;
  const cut = text.lastIndexOf(' ', last);
  return { start: begin, end: end <= last ? end : cut > begin ? cut : last };
}

/**
 * Quotes the fact at `position` with as many of its neighbours as fit: first those that may answer too, by `chanceAt`
 * their positions, then those that follow, which carry a cause or a list, then those before.
 */
export function quote(
  filing: Filing,
  position: number,
  chanceAt: (position: number) => number = () => 0,
  keyWordAt?: number,
): Quotation {
  const { facts } = filing;
  const fact = facts[position]!;
  const lengthOf = (start: number, end: number): number => textBetween(filing, start, end).length;
  if (lengthOf(fact.span.start, fact.span.end) > LONGEST_PASSAGE) {
    const span = clipped(filing, fact.span, (keyWordAt ?? fact.span.start) - LONGEST_PASSAGE / 3);
    const text = textBetween(filing, span.start, span.end);
    return { fact, span, text, marked: { start: 0, end: text.length } };
  }
  const span = { ...fact.span };
  const widen = (step: 1 | -1, until = step * Infinity): void => {
    for (let at = position + step; at * step <= until * step; at += step) {
      const next = facts[at];
      if (!next || !continues(fact, next)) return;
      const [start, end] = [Math.min(span.start, next.span.start), Math.max(span.end, next.span.end)];
      if (lengthOf(start, end) > LONGEST_PASSAGE) return;
      Object.assign(span, { start, end });
    }
  };
  const likely = Array.from({ length: 2 * REACH + 1 }, (_, at) => position - REACH + at)
    .filter((at) => chanceAt(at) > chanceAt(position) * WORTH_ROOM)
    .sort((a, b) => chanceAt(b) - chanceAt(a));
  for (const at of likely) widen(at < position ? -1 : 1, at);
  // A row means little without its column headers.
  const tableStart = fact.row && filing.tables[fact.row.table]?.span.start;
  if (tableStart !== undefined && lengthOf(tableStart, span.end) <= LONGEST_PASSAGE) span.start = tableStart;
  widen(1);
  widen(-1);
  const start = lengthOf(span.start, fact.span.start);
  const text = textBetween(filing, span.start, span.end);
  return {
    fact,
    span,
    text,
    marked: { start, end: Math.min(text.length, start + lengthOf(fact.span.start, fact.span.end)) },
  };
}
