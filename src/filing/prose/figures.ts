import type { FiscalCalendar } from '../../period/calendar';
import type { Span } from '../../text/span';
import { scanNumbers } from '../amounts/numbers';
import type { Text } from '../blocks/blocks';
import { applyTag, type Conventions, figureAt, shiftSpan } from '../blocks/conventions';
import type { Figure } from '../filing';
import { nameFigure, NAMES_CHANGE, type Naming } from './labels';
import { SentencePeriods } from './periods';

/** A figure and its span in the sentence. */
interface Found extends Span {
  figure: Figure;
}

const LIST_LINK = /^(?: per (?:\w+ )?share| [a-z]+)?(?: \([^()]*\))? ?(?:[,;]|[,;]? and) (?:approximately )?$/i;
const AND = /\band (?:approximately )?$/i;
const CENTS = /\.\d\d/;
/** Sentences with more figures than this are tables in disguise, where nearness says nothing. */
const MOST_FIGURES = 60;

/** Runs of figures joined only by commas and "and". */
function listsOf(found: Found[], sentence: string): Found[][] {
  const isPercent = ({ figure }: Found): boolean => figure.unit.kind === 'percent';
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

function nameAndDate(found: Found[], sentence: string, calendar: FiscalCalendar): void {
  const dating = new SentencePeriods(sentence, calendar);
  let previous: (Naming & Span) | undefined;
  for (const list of listsOf(found, sentence)) {
    const extent = { start: list[0]?.start ?? 0, end: list.at(-1)?.end ?? 0 };
    const { label, change } = nameFigure(sentence, extent, previous);
    const periods = dating.of(extent, list.length);
    list.forEach(({ figure }, index) => {
      figure.label = change && !NAMES_CHANGE.test(label) ? `change in ${label}`.trim() : label;
      figure.period = periods[index] ?? null;
      if (change) figure.change = true;
    });
    previous = { label, change, start: extent.start, end: extent.end };
  }
}

/**
 * The figures of the sentence at `span` of a paragraph, whose text without footnote marks is `visible`. `impliedScale` is
 * that of sums with no word for it, where the notes say "dollars in millions" of their text too.
 */
export function readFigures(
  paragraph: Text,
  visible: string,
  span: Span,
  { calendar, currency }: Conventions,
  impliedScale = 0,
): Figure[] {
  const sentence = visible.slice(span.start, span.end);
  const numbers = scanNumbers(sentence, currency).filter(({ role }) => role === 'figure');
  if (numbers.length === 0) return [];
  const found = numbers.map(({ start, end, printed, number, unit, scale }): Found => {
    const implied = scale === 0 && unit.kind === 'money' && !CENTS.test(printed);
    const figure = figureAt(
      paragraph,
      shiftSpan({ start, end }, span.start),
      number,
      implied ? impliedScale : scale,
      unit,
    );
    return { start, end, figure };
  });
  if (found.length <= MOST_FIGURES) nameAndDate(found, sentence, calendar);
  const figures = found.map(({ figure }) => figure);
  for (const figure of figures) applyTag(figure, paragraph, calendar);
  return figures;
}
