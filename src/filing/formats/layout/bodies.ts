import { overlapOf, textOf } from './line';
import { NUMBER_MARK, type Phrase, type PhrasedLine, SCALE_WORD } from './phrases';

/** Lines `start` up to but not including `end`. */
export interface LineRange {
  start: number;
  end: number;
}

/** In font sizes: lines further apart than this are not in one table. */
export const MAX_ROW_GAP = 5;
/** Headings and wrapped labels that may lie between two rows of figures. */
const MAX_LINES_BETWEEN = 10;
/** More than fit across any page. */
const MAX_CELLS = 100;
/** In words. */
const LONGEST_LABEL = 14;
const MEASURE = /^[\d.]+(?: ?(?:[-–]|to) ?[\d.]+)? ?(?:years?|yrs?\.?|months?|days?|million|billion)$/i;
export const ENDS_PROSE = /(?<!\b(?:Inc|Corp|Co|Ltd|[A-Z]))\.$|\bfollow(?:s|ing)\b/;
const DATE = /\b(?:19|20)\d\d\b|\d\/\d\d?\/\d|[a-z] \d\d?,/;
const TOUCHING_DATES = /^(?:[A-Z][a-z.]+ \d\d?, \d{4} ?){2,}$/;
const PAGE_NUMBER = /^\d{1,3}$/;
export const STARTS_MID_SENTENCE = /^\(?[a-z]+\b/;

function amountsOf({ phrases }: PhrasedLine): Phrase[] {
  return phrases.filter((phrase, index) => index > 0 && phrase.kind === 'amount');
}

/** Longer than any label that fits beside a figure, with no gap in it. */
function isProse({ words, phrases }: PhrasedLine): boolean {
  return words.length > LONGEST_LABEL && !phrases.some(({ apart }, index) => index > 0 && apart);
}

/** A whole sentence, such as leads into another table. */
function isSentence({ words, text }: PhrasedLine): boolean {
  return words.length > LONGEST_LABEL && (/[a-z]\.$/.test(text) || /\bas follows\b/.test(text));
}

/** The mark of "Shares (1)" or the digit of "Level 3" has wrapped, and stands among the words of the other headers. */
function holdsOnlyMark(line: PhrasedLine): boolean {
  const [only, ...others] = amountsOf(line);
  const headers = line.phrases.slice(1).filter(({ kind, apart }) => apart && kind !== 'amount');
  if (!only || others.length > 0 || headers.length < 2) return false;
  const { text } = textOf(only.words);
  return NUMBER_MARK.test(text) || (text.length === 1 && only.words[0]?.stack !== undefined);
}

/** A line with figures set off from its label. Justified prose has gaps too, but narrower ones. */
function isRow(line: PhrasedLine): boolean {
  if (line.phrases.length > MAX_CELLS || holdsOnlyMark(line)) return false;
  const amounts = amountsOf(line);
  if (amounts.some((amount) => amount.apart)) return true;
  const [label, ...values] = line.phrases;
  const isMeasure = ({ words, apart }: Phrase): boolean => apart && MEASURE.test(textOf(words).text);
  if (
    values.length > 0 &&
    values.every(isMeasure) &&
    label &&
    !isMeasure(label) &&
    !label.words[0]?.text.startsWith('(')
  )
    return true;
  const [before, last] = line.phrases.slice(-2);
  // The dash of 'Refer to "Note 3 –' ends a line of prose.
  if (isProse(line) && !/\d/.test(line.words.at(-1)?.text ?? '')) return false;
  return last?.kind === 'amount' && (before?.kind === 'amount' || before?.tail !== undefined);
}

/** A cell of two lines has its first above the row's label. */
function standsOverLabel({ phrases: [only, ...others], y, size }: PhrasedLine, next?: PhrasedLine): boolean {
  return only?.kind === 'amount' && others.length === 0 && !!next && next.y - y < 0.85 * size && next.right < only.left;
}

/** Whether a line holds nothing but parts of cells that another line is known to have more of. */
export function sharesCells({ words }: PhrasedLine, other?: PhrasedLine): boolean {
  return words.every(({ stack }) => stack !== undefined && other?.words.some((word) => word.stack === stack));
}

/** Where cells are set level at their feet, a cell of words starts above its row's label, and to the right of it. */
export function opensCellOf(line: PhrasedLine, row?: PhrasedLine): boolean {
  return !!row && line.left > row.left + 4 * line.size && sharesCells(line, row);
}

/** The word of scale that did not fit on the line of its figures. */
export function holdsScaleWords({ words }: PhrasedLine): boolean {
  return words.every(({ text }) => SCALE_WORD.test(text));
}

/** A row only by its company: a lone total, or one figure hard against its label, under a column. */
function followsAsRow(line: PhrasedLine, row: PhrasedLine): boolean {
  const [first, ...rest] = line.phrases;
  if (!first || line.y - row.y > 3 * line.size || (isProse(line) && line.y - row.y > 1.6 * line.size)) return false;
  const last = rest.at(-1) ?? first;
  const amount = last.kind === 'amount' ? last : last.tail;
  return !!amount && amountsOf(row).some((above) => Math.abs(above.right - amount.right) < 0.6 * line.size);
}

function isFooter(lines: PhrasedLine[], index: number): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!above || !line || index < lines.length - 1 || line.y - above.y < 2.5 * line.size) return false;
  return line.phrases.length <= 3 && amountsOf(line).length <= 1 && PAGE_NUMBER.test(line.words.at(-1)?.text ?? '');
}

/** Whether the lines between two rows are headings and wrapped labels, rather than prose or a new header. */
function continues(row: PhrasedLine, between: PhrasedLine[], next: PhrasedLine, valuesLeft: number): boolean {
  if (between.length > MAX_LINES_BETWEEN || between.some(isSentence)) return false;
  let above = row;
  for (const line of [...between, next]) {
    if (line.y - above.y > MAX_ROW_GAP * line.size) return false;
    above = line;
  }
  const crossing = between.filter((line) => line.right > valuesLeft + line.size && !holdsScaleWords(line));
  const isHeader = (line: PhrasedLine): boolean => {
    const overValues = line.phrases.filter(
      (phrase) => phrase.apart && phrase.right > valuesLeft && phrase.left > row.left,
    );
    // A labelled line that follows straight on is a row of words or ranges, such as credit ratings.
    const followsOn =
      line === between[0] && overValues.length < line.phrases.length && line.y - row.y < 1.9 * line.size;
    if (overValues.some(({ kind, words }) => kind === 'year' || TOUCHING_DATES.test(textOf(words).text))) return true;
    return overValues.length > 1 && (!followsOn || DATE.test(line.text));
  };
  if (crossing.length > 2 || crossing.some(isHeader)) return false;
  if (crossing.length === 0) return true;
  if (between.some(({ text }) => ENDS_PROSE.test(text))) return false;
  return amountsOf(next).some((amount) => amountsOf(row).some((other) => overlapOf(amount, other) > 0));
}

/** The runs of lines from a table's first row of figures to its last. */
export function findBodies(lines: PhrasedLine[]): LineRange[] {
  const bodies: LineRange[] = [];
  let row: PhrasedLine | undefined;
  let valuesLeft = Infinity;
  for (const [index, line] of lines.entries()) {
    const body = bodies.at(-1);
    const followsDirectly = row && body && index - body.end <= 1 && followsAsRow(line, row);
    if (!(isRow(line) || followsDirectly || standsOverLabel(line, lines[index + 1])) || isFooter(lines, index))
      continue;
    const above = index > (body?.end ?? 0) ? lines[index - 1] : undefined;
    const start = above && opensCellOf(above, line) ? index - 1 : index;
    const near = body && index - body.end <= MAX_LINES_BETWEEN;
    if (near && row && continues(row, lines.slice(body.end, index), line, valuesLeft)) body.end = index + 1;
    else {
      bodies.push({ start, end: index + 1 });
      valuesLeft = Infinity;
    }
    valuesLeft = Math.min(valuesLeft, amountsOf(line)[0]?.left ?? Infinity);
    row = line;
  }
  return bodies;
}
