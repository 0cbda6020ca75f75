import type { Span } from '../../text/span';
import type { Figure } from '../filing';

/** A figure, or the two ends of a range, and its span in the sentence. */
export interface Found extends Span {
  figures: Figure[];
}

const LIST_LINK = /^(?: per (?:\w+ )?share| [a-z]+)?(?: \([^()]*\))? ?(?:[,;]|[,;]? and) (?:approximately )?$/i;
const AND = /\band (?:approximately )?$/i;

/** Runs of figures joined only by commas and "and". */
export function listsOf(found: Found[], sentence: string): Found[][] {
  const isPercent = ({ figures }: Found): boolean => figures[0]?.unit.kind === 'percent';
  const lists: Found[][] = [];
  let closed = false;
  for (const next of found) {
    const list = lists.at(-1) ?? [];
    const last = list.at(-1);
    const link = last ? sentence.slice(last.end, next.start) : '';
    // "$5 and $4, $3 and $2" is two lists.
    const restarts: boolean = closed && !AND.test(link);
    const continues: boolean =
      last !== undefined && isPercent(last) === isPercent(next) && LIST_LINK.test(link) && !restarts;
    closed = continues && AND.test(link);
    if (continues) list.push(next);
    else lists.push([next]);
  }
  return lists;
}
