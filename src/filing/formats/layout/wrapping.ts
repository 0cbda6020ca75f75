import type { Text } from '../../blocks/blocks';
import { headsRowsByDay } from '../../table/hierarchy';
import { holdsScaleWords, sharesCells, STARTS_MID_SENTENCE } from './bodies';
import { extentOf, textOf, type Word } from './line';
import type { Phrase, PhrasedLine } from './phrases';
import { kindOf } from './wordKinds';

/** A line of a table, parted into the words of its label and the cells to their right. */
export interface TableLine {
  line: PhrasedLine;
  label: Word[];
  cells: Phrase[];
}

interface Measures {
  /** Where a label has to wrap. */
  labelsRight: number;
  /** The usual distance from one row to the next. */
  pitch: number;
}

export const ENDS_MID_SENTENCE =
  /(?:[,;&/]|[a-z]-|\b(?:and|or|of|to|for|in|on|at|by|from|with|before|after|the|under|per|(?:in|ex)cluding))$/i;
const CAPITALS = /^[^a-z]*[A-Z]{5}[^a-z]*$/;
const ENDS_IN_LOWER_CASE = / [a-z]{4,}$/;
const IN_SENTENCE_CASE = /^[A-Z][a-z]+(?:$| [a-z])/;
const STARTS_WITH_DETAIL = /^\([$\d]|^\((?:see )?notes? /i;

function hasAmounts({ cells }: TableLine): boolean {
  return cells.some((cell) => cell.kind === 'amount');
}

function startsMidLabel(line?: TableLine): boolean {
  const { text } = textOf(line?.label ?? []);
  return STARTS_MID_SENTENCE.test(text) || STARTS_WITH_DETAIL.test(text);
}

function standsOut({ text, bold }: Text): boolean {
  return bold === true || CAPITALS.test(text);
}

function isYear(line?: TableLine): boolean {
  return kindOf(textOf(line?.label ?? []).text) === 'year';
}

function measuresOf(lines: TableLine[]): Measures {
  const valuesLeft = extentOf(lines.flatMap(({ cells }) => cells)).left;
  const widest = extentOf(lines.flatMap(({ cells, label }) => (cells.length > 0 ? label : []))).right;
  const gaps = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    return above && hasAmounts(above) && hasAmounts(line) ? line.line.y - above.line.y : [];
  });
  return {
    labelsRight: Math.max(widest, valuesLeft - 2 * (lines[0]?.line.size ?? 0)),
    pitch: gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? 0,
  };
}

/** A row that is set in under a heading starts afresh with a capital, or has another row set in like it. */
function heads({ line, label }: TableLine, lower: TableLine, next?: TableLine): boolean {
  const { left, size } = lower.line;
  if (!hasAmounts(lower)) return false;
  const startsAfresh = ENDS_IN_LOWER_CASE.test(textOf(label).text) && IN_SENTENCE_CASE.test(textOf(lower.label).text);
  if (left < line.left + 0.4 * size) return startsAfresh && lower.label.length > 2;
  if (startsAfresh) return true;
  return !!next && hasAmounts(next) && next.label.length > 0 && Math.abs(next.line.left - left) < 0.15 * size;
}

/** Whether the label on `lower` carries on the one in `row`. */
function wraps(
  row: TableLine[],
  lower: TableLine,
  next: TableLine | undefined,
  { labelsRight, pitch }: Measures,
): boolean {
  const upper = row.at(-1) ?? lower;
  const { size, space } = lower.line;
  const gap = lower.line.y - upper.line.y;
  // Figures centred on a label of two lines fall between them.
  if (gap < 0.85 * size) return true;
  const above = textOf(row.flatMap(({ label }) => label));
  if (above.text === '' || gap > 1.9 * size) return false;
  const inBrackets = above.text.lastIndexOf('(') > above.text.lastIndexOf(')');
  if (above.text.endsWith(':') && !inBrackets) return false;
  const [first] = lower.label;
  const complete = row.some(hasAmounts);
  if (!first) return !complete;
  // "Years ending December 31," heads a list of years, whereas "Balance at December 31," wraps before its year.
  if ((isYear(lower) && isYear(next)) || (!inBrackets && headsRowsByDay(above.text, first.text))) return false;
  if (complete && sharesCells(lower.line, upper.line)) return true;
  if (inBrackets || ENDS_MID_SENTENCE.test(above.text) || startsMidLabel(lower)) return true;
  if (standsOut(above) !== standsOut(textOf(lower.label)) || first.left < upper.line.left - space) return false;
  if (!complete && heads(upper, lower, next)) return false;
  const reach = extentOf(upper.label).right + space + first.right - first.left;
  // Rows are padded, and the lines within one are not.
  const nearerAbove = !complete || !next || next.line.y - lower.line.y > 1.05 * gap;
  if (gap < 0.85 * pitch && nearerAbove) return reach > upper.line.left + 0.6 * (labelsRight - upper.line.left);
  const twoRows = lower.cells.length > 0 && row.some(({ cells }) => cells.length > 0);
  return !complete && !twoRows && reach > labelsRight;
}

/** Gathers the lines of each row. A row has figures on one line only, which may be any of them. */
export function joinWrapped(lines: TableLine[]): TableLine[][] {
  const measures = measuresOf(lines);
  const rows: TableLine[][] = [];
  for (const [index, line] of lines.entries()) {
    const row = rows.at(-1);
    const twoRows = hasAmounts(line) && row?.some(hasAmounts);
    const textOnly = line.label.length === 0 && !hasAmounts(line);
    const qualifies = holdsScaleWords(line.line) || /^\((?:previous|prior)/i.test(line.line.text);
    const wrapsCell = qualifies || row?.at(-1)?.cells.some((cell) => cell.kind === 'text');
    const [above, next] = [row?.at(-1), lines[index + 1]];
    const opensRow = sharesCells(line.line, next?.line) && !sharesCells(line.line, above?.line);
    const isOpened = above?.label.length === 0 && sharesCells(above.line, line.line);
    const follows = row && (isOpened || (textOnly ? wrapsCell && !opensRow : wraps(row, line, next, measures)));
    if (follows && !twoRows) row.push(line);
    else rows.push([line]);
  }
  return rows;
}
