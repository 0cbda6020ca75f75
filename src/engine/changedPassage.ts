import type { Fact, Filing } from '../filing/filing';
import type { Entry } from '../redline/redline';
import { quote } from '../retrieval/passages/quote';
import type { Span } from '../text/span';
import type { Passage } from './result';
import { passageOf } from './shapes/passages';

function overlap(one: Span, other: Span): number {
  return Math.max(0, Math.min(one.end, other.end) - Math.max(one.start, other.start));
}

/** Quotes the most edited sentence of one side of a change, and keeps within its paragraph, since the next may be unchanged. */
export function changedPassage(entry: Entry, side: 'before' | 'after', filing: Filing): Passage {
  const paragraph = entry[side]!;
  const { start: offset } = paragraph.span;
  // A deletion leaves no words on its side, so each edit counts for a character more than it has.
  const edited = entry.edits.map((edit) => ({ start: offset + edit[side].start, end: offset + edit[side].end + 1 }));
  const own = filing.facts.filter(({ span }) => overlap(span, paragraph.span) > 0);
  // A heading is no fact, but a new risk's heading may be all that changed.
  const facts: Fact[] = own.length > 0 ? own : [{ ...paragraph, kind: 'sentence', id: '', figures: [] }];
  const weights = facts.map(({ span }) => edited.reduce((sum, edit) => sum + overlap(edit, span), 0));
  return passageOf(quote({ ...filing, facts }, weights.indexOf(Math.max(...weights))), filing);
}
