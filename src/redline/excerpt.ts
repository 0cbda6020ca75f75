import type { Filing, Place } from '../filing/filing';
import type { Span } from '../text/span';
import type { Entry } from './redline';

/** The part of a paragraph that changed most, in the filing's own words. */
export interface Excerpt extends Place {
  filing: string;
  text: string;
  section: string;
  /** The sentence that changed most, as offsets into `text`. */
  marked: Span;
}

const LONGEST = 700;

function overlap(one: Span, other: Span): number {
  return Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start));
}

/** The most edited sentence of one side of an entry, with as many of its neighbours as fit. */
export function excerptOf(entry: Entry, side: 'before' | 'after', filing: Filing): Excerpt {
  const paragraph = entry[side]!;
  const { start: offset } = paragraph.span;
  // A deletion leaves no words on its side, so each edit counts for a character more than it has.
  const edited = entry.edits.map((edit) => ({ start: offset + edit[side].start, end: offset + edit[side].end + 1 }));
  const weight = ({ span }: Place): number => edited.reduce((sum, edit) => sum + overlap(edit, span), 0);
  const facts: Place[] = filing.facts.filter(({ span }) => overlap(span, paragraph.span) > 0);
  const {
    span: chosen,
    page,
    printedPage,
    sourceSpan,
  } = facts.toSorted((a, b) => weight(b) - weight(a))[0] ?? paragraph;

  const span = { start: chosen.start, end: Math.min(chosen.end, chosen.start + LONGEST) };
  if (span.end < chosen.end) span.end = span.start + filing.text.slice(span.start, span.end).search(/\s\S*$|$/);
  const markedEnd = span.end;
  for (const { span: next } of facts) if (next.end - span.start <= LONGEST) span.end = Math.max(span.end, next.end);
  span.start = Math.min(
    span.start,
    facts.find((fact) => span.end - fact.span.start <= LONGEST)?.span.start ?? Infinity,
  );
  return {
    filing: filing.id,
    text: filing.text.slice(span.start, span.end),
    section: paragraph.section.join(' > '),
    marked: { start: chosen.start - span.start, end: markedEnd - span.start },
    span,
    ...(sourceSpan && { sourceSpan }),
    ...(page && { page }),
    ...(printedPage && { printedPage }),
  };
}
