import type { Figure } from '../../filing/filing';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { isLength, isMove, textAround } from '../../financials/lines/sentences';
import type { Item } from '../../query/expression';
import { stemsOf, type Word } from '../../text/words';
import { LENGTHS } from './sought';

const ENDS = { low: stemsOf(labelWords.lowEnd), high: stemsOf(labelWords.highEnd) };
const OF_RANGE = stemsOf('range end');
const UP_TO = /\b(?:up to|not to exceed|as much as)(?: an? \w+(?: \w+){0,2} of| an additional| approximately)? $/i;
/** The one customer that a filing must disclose is its largest. */
const SOLE_CUSTOMER = /\b(?:one|(?<!\bno )a single) (?:customer|client|distributor)\b/i;
const NAMES_FACILITY =
  /^,? (?!of |in |for |under |was |were )(?:[\w-]+,? ){0,6}(?:facility|program|line|revolver|authorization|agreement)\b/i;

/** Whether a word asks for a limit and the figure is one: the end of a range, or an amount after "up to", or a term. */
export function isAsBound({ stem }: Word, line: Line): boolean {
  const { fact, figures } = line;
  if (LENGTHS.has(stem) && isLength(line)) return true;
  if (figures[0]!.range) return OF_RANGE.has(stem) || ENDS.low.has(stem) || ENDS.high.has(stem);
  if (fact.row || !ENDS.high.has(stem)) return false;
  const [before] = textAround(figures[0]!, fact);
  return UP_TO.test(before) || SOLE_CUSTOMER.test(before);
}

/** Whether a sentence gives its figure as the size of something that may be used in part. */
export function isSize(line: Line): boolean {
  if (isMove(line)) return false;
  const {
    fact,
    label,
    figures: [figure],
  } = line;
  const [before, after] = textAround(figure!, fact);
  return (
    UP_TO.test(before) || label.stems.has('limit') || (figure!.unit.kind === 'money' && NAMES_FACILITY.test(after))
  );
}

/** Whether the question names one end of a range, and the figure is the other. */
export function isOtherEnd({ range }: Figure, { words }: Item): boolean {
  const names = (end: keyof typeof ENDS): boolean => words.some(({ stem }) => ENDS[end].has(stem));
  return range !== undefined && !names(range) && names(range === 'low' ? 'high' : 'low');
}
