import type { Figure } from '../../filing/filing';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import type { Item } from '../../query/expression';
import { stemsOf, type Word } from '../../text/words';

const ENDS = { low: stemsOf(labelWords.lowEnd), high: stemsOf(labelWords.highEnd) };
const OF_RANGE = stemsOf('range end');
const UP_TO = /\b(?:up to|not to exceed|as much as)(?: an? \w+(?: \w+)? of| an additional| approximately)? $/i;

/** Whether a word asks for a limit and the figure is one: the end of a range, or an amount after "up to". */
export function isAsBound({ stem }: Word, { fact, figures }: Line): boolean {
  if (figures[0]!.range) return OF_RANGE.has(stem) || ENDS.low.has(stem) || ENDS.high.has(stem);
  if (fact.row || !ENDS.high.has(stem)) return false;
  return UP_TO.test(fact.text.slice(0, figures[0]!.span.start - fact.span.start));
}

/** Whether the question names one end of a range, and the figure is the other. */
export function isOtherEnd({ range }: Figure, { words }: Item): boolean {
  const names = (end: keyof typeof ENDS): boolean => words.some(({ stem }) => ENDS[end].has(stem));
  return range !== undefined && !names(range) && names(range === 'low' ? 'high' : 'low');
}
