import { findDates } from '../../period/dates';
import { isValue, leftEdgeOf } from './boundary';
import type { Entry, GridRow } from './layout';
import { isScaleNote } from './scaleNote';

/** A row divided at the boundary between labels and values. */
export interface SplitRow {
  index: number;
  left: Entry[];
  right: Entry[];
  header: boolean;
}

const NO_VALUE = /^(?:n\/?[am]\.?|n\.[am]\.?|\*+|#)$/i;
const PERCENTAGE_OR_FRACTION = /\d%|\d \d\d?\/\d/;
const ASKS_FOR_DATES = /date|matur|expir|year that|trend rate|term/i;
const NAME_OR_SMALL_NUMBER = /^\d{1,3}\W*$|[a-z]|^[*†‡]+$/i;
const QUANTITY_IN_WORDS = /^(?!.*(?:\d{4}|weeks))\d/i;
/** Across the top of a table, this is said of every column. */
const BASIS = /^(?:(?:non-)?(?:gaap|ifrs)|adjusted)(?: results)?$/i;
const LONGEST_DATE = 60;
/** Headers partway down a table are followed by values within this many rows. */
const TALLEST_HEADER = 5;

function textOf(entry: Entry | undefined): string {
  return entry?.content.text ?? '';
}

function isDated(entry: Entry): boolean {
  return textOf(entry).length < LONGEST_DATE && findDates(textOf(entry)).length > 0;
}

/** A stray number among years, as in "2024, 2023, 5", does not make a row of values. */
function holdsValues({ right }: SplitRow): boolean {
  const values = right.filter(isValue).length;
  return values > 0 && right.filter(({ amount }) => amount?.yearLike).length <= values;
}

/** Model numbers or levels over a blank corner, such as "737, 767, Total". */
function namesColumns({ left, right }: SplitRow, next?: SplitRow): boolean {
  if (left.length > 0 || right.length < 2 || !next?.left.length) return false;
  return right.every(({ content }) => NAME_OR_SMALL_NUMBER.test(content.text) && !content.tags);
}

/** A labelled row of "N/A" or "5 years" belongs to the body, though it has no value. */
function answersInWords({ left, right }: SplitRow): boolean {
  if (left.length === 0 || right.length === 0 || isScaleNote(textOf(left[0]))) return false;
  return right.every((entry) => NO_VALUE.test(textOf(entry)) || QUANTITY_IN_WORDS.test(textOf(entry)));
}

function headsAfresh({ left, right }: SplitRow): boolean {
  const answers = (entry: Entry): boolean =>
    isValue(entry) || NO_VALUE.test(textOf(entry)) || PERCENTAGE_OR_FRACTION.test(textOf(entry));
  if (right.length === 0 || right.some(answers)) return false;
  const label = textOf(left[0]);
  if (label === '' || isScaleNote(label)) return true;
  return (
    right.filter(isDated).length * 2 > right.length &&
    new Set(right.map(textOf)).size > 1 &&
    !ASKS_FOR_DATES.test(label)
  );
}

function splitAt(boundary: number, edge: number, { index, entries }: GridRow): SplitRow {
  // A heading may run on over the first values, and a lone title goes with the side that holds most of it.
  const isLabel = ({ from, to, content }: Entry): boolean =>
    from < boundary &&
    !(index === 0 && to > boundary && BASIS.test(content.text)) &&
    (to <= boundary || from === edge || (entries.length === 1 && to - boundary < boundary - from));
  return { index, left: entries.filter(isLabel), right: entries.filter((entry) => !isLabel(entry)), header: false };
}

/** Divides each row into label and values, and tells header rows from the body without any help from markup. */
export function splitRows(gridRows: GridRow[], boundary: number): SplitRow[] {
  const edge = leftEdgeOf(gridRows);
  const rows = gridRows.map((row) => splitAt(boundary, edge, row));
  let firstValues = rows.findIndex((row, at) => holdsValues(row) && !namesColumns(row, rows[at + 1]));
  if (firstValues < 0) firstValues = rows.findIndex(({ right }, at) => at > 0 && right.some(({ amount }) => amount));

  const top = rows.slice(0, Math.max(0, firstValues));
  const firstWorded = top.findIndex(
    (row, at) =>
      answersInWords(row) && top.slice(Math.max(0, at - TALLEST_HEADER), at).some(({ right }) => right.some(isDated)),
  );
  const lastHeader = (firstWorded < 0 ? top : top.slice(0, firstWorded)).findLastIndex(({ right }) => right.length > 0);
  rows.forEach((row, at) => {
    if (at < firstValues) row.header = at <= lastHeader || (row.right.length === 0 && isScaleNote(textOf(row.left[0])));
    else row.header = headsAfresh(row) && rows.slice(at + 1, at + 1 + TALLEST_HEADER).some(holdsValues);
  });
  return rows;
}
