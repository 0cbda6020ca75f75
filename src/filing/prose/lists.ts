import type { Span } from '../../text/span';
import type { Figure } from '../filing';

/** A figure, or the two ends of a range, and its span in the sentence. */
export interface Found extends Span {
  figures: Figure[];
}

const LIST_LINK =
  /^(?: per (?:\w+ )?share|( [a-z]+))?(?: \([^()]*\))? ?(?:[,;]|[,;]? and) (?:approximately |(?<=[a-z] and )an? )?$/i;
const AND = /\band (?:approximately |an? )?$/i;

export function extentOf(list: Found[]): Span {
  return { start: list[0]?.start ?? 0, end: list.at(-1)?.end ?? 0 };
}

/** As in "charges of $5 million and $3 million in other costs". */
const NAMED_APART = /^ (?:in|of|for) (?!the|fiscal|each|both|q\d)[a-z]/;

/** As in "of the $5 million, $3 million is for leases". */
const IS_SUBJECT = /^ (?:is|are|was|were|will|ha[sd]|relate[sd]?)\b/;

/** Whether only a comma or "and" parts two figures, and no words name them differently. */
function areListed(last: Found, next: Found, sentence: string): boolean {
  const [link, word] = LIST_LINK.exec(sentence.slice(last.end, next.start)) ?? [];
  const rest = sentence.slice(next.end);
  if (link === undefined || (word && !rest.startsWith(word))) return false;
  if (!AND.test(link) && IS_SUBJECT.test(rest)) return false;
  return !(sentence.endsWith(' of ', last.start) && NAMED_APART.test(rest) && !sentence.includes('respectively'));
}

/** In "2 million and 3 million shares at $10 and $12 per share", the last of each list has the unit of all. */
export function shareUnit(list: Found[]): void {
  const { kind } = list.at(-1)!.figures[0]!.unit;
  const plain = kind === 'shares' ? 'number' : kind === 'per-share' ? 'money' : undefined;
  for (const figure of list.flatMap(({ figures }) => figures)) {
    if (figure.unit.kind === plain) figure.unit = { ...figure.unit, kind };
  }
}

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
      last !== undefined && isPercent(last) === isPercent(next) && areListed(last, next, sentence) && !restarts;
    closed = continues && AND.test(link);
    if (continues) list.push(next);
    else lists.push([next]);
  }
  return lists;
}
