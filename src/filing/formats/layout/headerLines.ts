import { statementTitled } from '../../flow/statementTitles';
import { ENDS_PROSE, MAX_ROW_GAP, STARTS_MID_SENTENCE } from './bodies';
import { borderOf, centreOf, type Extent, textOf } from './line';
import type { Phrase, PhrasedLine } from './phrases';

const MAX_HEADER_LINES = 18;
export const SCALE_NOTE =
  /^\(.*\b(?:thousands|millions|billions|000'?s|crores?|lakhs?)\b.*\)$|^(?:\S+ )?in (?:thousands|millions|billions)\b/i;
const TITLE =
  /\b(?:statements? of|balance sheets?|statements?$|subsidiaries|inc\.|corporation$|continued|\d{4},? and \d{4})/i;
/** The end of a sentence that leads into the table. */
const INTRODUCES = / (?:are|were|is|was|follows?|following|approximately|of)(?: \([^()]*\))?:$/;
const ENDS_IN_YEAR = /\b(?:19|20)\d\d$/;
const NAMES_PERIOD = /\b(?:ended|ending|as (?:of|at))\b|^[a-z]+ \d\d?,?$/i;

/** Where the values are on the page. */
export interface Frame {
  columns: Extent[];
  /** Headers lie to the right of this, and row labels to its left. */
  edge: number;
  /** Of the whole table, labels included. */
  centre: number;
}

export function overValues({ phrases }: PhrasedLine, { edge, columns }: Frame): Phrase[] {
  // A typist's years may fall well short of their figures.
  const last = phrases.slice(-columns.length);
  if (last.length === columns.length && last[0]?.kind === 'year' && last[1]?.kind === 'year') return last;
  const first = phrases.findIndex((phrase) => phrase.apart && centreOf(phrase) > edge);
  return first < 0 ? [] : phrases.slice(first);
}

/** Whether a line above a table's figures heads its columns, stands among its row labels, or is no part of it. */
function roleOf(line: PhrasedLine, frame: Frame): 'header' | 'label' | 'outside' {
  const { text, size } = line;
  const [first, ...rest] = overValues(line, frame);
  const isLong = line.words.length > 9 && (line.phrases.length === 1 || INTRODUCES.test(text));
  const runsOverValues = line.phrases.length === 1 && line.left < frame.edge && first !== undefined;
  if (text.endsWith(':') && (isLong || runsOverValues)) return 'outside';
  if (!first) return ENDS_PROSE.test(text) ? 'outside' : 'label';
  if (rest.length > 0 || first.kind === 'year') return 'header';
  const own = textOf(first.words).text;
  if (SCALE_NOTE.test(own)) return line.phrases.length > 1 && frame.columns.length === 1 ? 'header' : 'label';
  const startsAmongLabels = first.left < frame.edge - 0.25 * (first.right - first.left);
  const centred =
    line.phrases.length === 1 &&
    !line.underlines &&
    (borderOf(first, line)?.left ?? -Infinity) < frame.edge - 4 * size &&
    Math.abs(centreOf(line) - frame.centre) < 1.5 * size &&
    !NAMES_PERIOD.test(text);
  const prose = first.words.length > 14 || (first.words.length > 4 && text.endsWith('.'));
  return startsAmongLabels || centred || prose || TITLE.test(own) ? 'outside' : 'header';
}

/** A long line that ends in a colon leads into the table, unless the headers stand over it. Then it heads some rows. */
function isLongHeading(lines: PhrasedLine[], index: number, frame: Frame): boolean {
  const over = lines
    .slice(Math.max(0, index - 2), index)
    .findLast(({ text, phrases }) => phrases.length > 1 || !SCALE_NOTE.test(text));
  if (!over || !lines[index]!.text.endsWith(':') || !ENDS_IN_YEAR.test(over.text)) return false;
  return over.left > frame.edge || (over.phrases.length > 1 && overValues(over, frame).length > 0);
}

/**
 * Looks upwards from a table's first figures, through the lines in `above`.
 * Returns its header lines, and the headings that lie between them and the figures.
 */
export function findHeader(
  above: PhrasedLine[],
  firstRow: PhrasedLine,
  frame: Frame,
): { header: PhrasedLine[]; headings: PhrasedLine[] } {
  let top = above.length;
  let bottom: number | undefined;
  let below = firstRow;
  let headingsTop = above.length;
  for (let index = above.length - 1; index >= Math.max(0, above.length - MAX_HEADER_LINES); index--) {
    const line = above[index] ?? below;
    const gap = (below.y - line.y) / line.size;
    const inHeader = (stack?: number): boolean =>
      stack !== undefined && above.slice(top, bottom).some(({ words }) => words.some((word) => word.stack === stack));
    const isHeading = bottom === undefined && isLongHeading(above, index, frame);
    const role = line.words.some(({ stack }) => inHeader(stack)) ? 'header' : isHeading ? 'label' : roleOf(line, frame);
    if (role === 'outside' || gap > (bottom === undefined ? MAX_ROW_GAP : 3)) break;
    const amongLabels = line.right < frame.edge + 2 * line.size;
    if (role === 'header') {
      top = index;
      bottom ??= index + 1;
    } else if (
      bottom !== undefined &&
      (top - index > 2 ||
        statementTitled(line.text) ||
        line.text.endsWith(':') ||
        !(amongLabels || SCALE_NOTE.test(line.text)))
    )
      break;
    else if (headingsTop === index + 1 && gap < 1.9 && !TITLE.test(line.text) && amongLabels) headingsTop = index;
    below = line;
  }
  // The short last line of the sentence that leads in is no heading.
  if (
    STARTS_MID_SENTENCE.test(above[headingsTop]?.text ?? '') &&
    !SCALE_NOTE.test(above[headingsTop]!.text) &&
    above[headingsTop]!.text.endsWith(':')
  )
    headingsTop++;
  if (bottom === undefined) return { header: [], headings: above.slice(headingsTop) };
  while (SCALE_NOTE.test(above[bottom]?.text ?? '')) bottom++;
  return { header: above.slice(top, bottom), headings: above.slice(bottom) };
}
