import type { Grid, Text } from '../blocks';
import { findDates } from '../dates';
import { refuseAbove } from '../limits';
import { joinTexts, plainLabel } from '../text';
import { isRange } from './amount';
import { findColumns } from './columns';
import { type HeaderRow, placeHeaders, replaceHeaders } from './headers';
import { type Entry, type GridRow, layOut } from './layout';
import { isScaleNote } from './scaleNote';

/** Headers, and the text over the labels, that hold for a run of rows. */
export interface Band {
  headers: HeaderRow[];
  /** The header rows as printed at the start of this band. */
  printed: HeaderRow[];
  corner: string;
  /** Every text in the header rows, among which some filers put the table's title. */
  titles: string[];
}

export interface BodyRow {
  /** In the grid. */
  index: number;
  label: Text;
  indent: number;
  /** One for each value column. */
  values: (Entry | undefined)[];
  band: Band;
}

/** A grid sorted into headers, labels and values. */
export interface Shape {
  width: number;
  rows: BodyRow[];
  /** No cell spans columns, so a note printed over one column may be meant for all. */
  spanless: boolean;
}

const NO_VALUE = /^(?:n\/?[am]\.?|n\.[am]\.?|\*+|#)$/i;
/** A label in a later grid column is indented further than any style could set it. */
const INDENT_A_COLUMN = 1000;

/** Years, "$000" and "1 year" are found in headers; any other amount is a value. */
function isValue({ amount, content }: Entry): boolean {
  if (!amount) return isRange(content.text) && /[%$]|\d\.\d/.test(content.text);
  if (content.tags) return true;
  return !amount.yearLike && !/^\W*000/.test(content.text) && (!amount.word || amount.decimals > 0);
}

/** Labels end where the values of most rows begin. */
function firstValueColumn(rows: GridRow[]): number {
  let first = Infinity;
  let leading = 0;
  let valued = 0;
  const leftmost = rows.reduce((least, { entries }) => Math.min(least, entries[0]?.from ?? least), Infinity);
  for (const { entries } of rows) {
    const values = entries.filter(isValue);
    if (values.length === 0) continue;
    valued++;
    if (values[0]?.from === leftmost && (values[0].amount?.currencySign || entries.length === 1 || rows.length < 4))
      leading++;
    first = Math.min(first, values.find((value) => value.from > leftmost)?.from ?? Infinity);
  }
  const unlabelled = valued > 0 && leading === valued;
  return unlabelled ? leftmost : Math.min(first, firstHeadedColumn(rows, leftmost, first));
}

/** A column of words with its own header, such as "Maturity", is a column of values and no part of the label. */
function firstHeadedColumn(rows: GridRow[], leftmost: number, boundary: number): number {
  const firstBody = rows.findIndex(({ entries }) => entries.some(isValue));
  const body = rows.filter(({ entries }) => entries.some(isValue));
  const headed = rows
    .slice(0, firstBody)
    .flatMap(({ entries }) => entries.filter(({ from, to }) => from > leftmost && to <= boundary));
  const filled = ({ from, to }: Entry): boolean =>
    body.filter(({ entries: [label, next] }) => label && next && label.to <= from && next.from < to).length * 2 >
    body.length;
  return boundary === Infinity
    ? boundary
    : (headed
        .sort((a, b) => a.from - b.from)
        .slice(0, 3)
        .find(filled)?.from ?? boundary);
}

/** Where no amount decides it, as in a table of years or of "5 years", the second column starts the values. */
function fallbackValueColumn(rows: GridRow[]): number {
  const starts = rows.flatMap(({ entries }) => entries.find((entry, index) => index > 0 && entry.amount)?.from ?? []);
  return starts.reduce((least, from) => Math.min(least, from), Infinity);
}

interface SplitRow {
  index: number;
  left: Entry[];
  right: Entry[];
  header: boolean;
}

function looksLikeHeader({ left, right }: SplitRow): boolean {
  if (
    right.length === 0 ||
    right.some((entry) => isValue(entry) || NO_VALUE.test(entry.content.text) || /\d%/.test(entry.content.text))
  )
    return false;
  const label = left[0]?.content.text ?? '';
  const dated = right.filter((entry) => entry.content.text.length < 60 && findDates(entry.content.text).length > 0);
  if (label === '' || isScaleNote(label)) return true;
  return (
    dated.length * 2 > right.length &&
    new Set(right.map((entry) => entry.content.text)).size > 1 &&
    !/date|matur|expir|year that|trend rate|term/i.test(label)
  );
}

/** A first row of bare numbers over a blank corner, such as "1, 2, 3" or "2024, 2023, 5", still heads the table. */
function startsBody({ right }: SplitRow): boolean {
  const values = right.filter(isValue).length;
  return values > 0 && right.filter((entry) => entry.amount?.yearLike).length <= values;
}

/** Model numbers or levels over a blank corner, such as "737, 767, Total". */
function namesColumns({ left, right }: SplitRow, next?: SplitRow): boolean {
  const named =
    right.length > 1 && right.every(({ content }) => /^(?:\d{1,3}|.*[a-z].*)\W*$/i.test(content.text) && !content.tags);
  return left.length === 0 && named && Boolean(next?.left.length);
}

function splitRows(rows: GridRow[], boundary: number): SplitRow[] {
  const leftmost = rows.reduce((least, { entries }) => Math.min(least, entries[0]?.from ?? least), Infinity);
  const split = rows.map(({ index, entries }): SplitRow => {
    const isLeft = (entry: Entry): boolean =>
      entry.from < boundary &&
      (entry.to <= boundary ||
        entry.from === leftmost ||
        (entries.length === 1 && entry.to - boundary < boundary - entry.from));
    return { index, left: entries.filter(isLeft), right: entries.filter((entry) => !isLeft(entry)), header: false };
  });
  let firstBody = split.findIndex((row, at) => startsBody(row) && !namesColumns(row, split[at + 1]));
  if (firstBody < 0) firstBody = split.findIndex((row, at) => at > 0 && row.right.some((entry) => entry.amount));
  let lastHeader = split.findLastIndex((row, at) => at < firstBody && row.right.length > 0);
  // Rows of words between the headers and the first amount are body rows, if they have labels of their own.
  const firstDated = split.findIndex((row) =>
    row.right.some((entry) => findDates(entry.content.text).some(({ year }) => year)),
  );
  const firstWorded = split.findIndex(
    (row, at) => at > firstDated && at <= lastHeader && row.right.length > 0 && isWordedRow(row),
  );
  if (firstDated >= 0 && firstWorded >= 0)
    lastHeader = split.findLastIndex((row, at) => at < firstWorded && row.right.length > 0);
  split.forEach((row, at) => {
    const note = row.right.length === 0 && isScaleNote(row.left[0]?.content.text ?? '');
    const leadsToValues = split.slice(at + 1, at + 6).some(startsBody);
    row.header =
      at <= lastHeader || (at < firstBody && note) || (at > firstBody && leadsToValues && looksLikeHeader(row));
  });
  return split;
}

function isWordedRow(row?: SplitRow): boolean {
  if (!row || row.left.length === 0 || isScaleNote(row.left[0]?.content.text ?? '')) return false;
  return row.right.every(
    ({ content: { text } }) => NO_VALUE.test(text) || (/^\d/.test(text) && !/\d{4}|weeks/i.test(text)),
  );
}

/** The shape of a grid, or undefined when it holds no table of amounts. */
export function shapeOf(grid: Grid): Shape | undefined {
  const laidOut = layOut(grid.rows);
  let boundary = firstValueColumn(laidOut);
  if (boundary === Infinity && grid.data) boundary = fallbackValueColumn(laidOut);
  if (boundary === Infinity) return undefined;
  const split = splitRows(laidOut, boundary);
  const columns = findColumns(split.filter((row) => !row.header).map((row) => row.right));

  refuseAbove('cells', columns.list.length * split.length);

  const rows: BodyRow[] = [];
  let band: Band = { headers: [], printed: [], corner: '', titles: [] };
  let pending: SplitRow[] = [];
  for (const row of split) {
    if (row.header) {
      pending.push(row);
      continue;
    }
    if (pending.length > 0) {
      const printed = placeHeaders(
        pending.map(({ right }) => right),
        columns.list,
      );
      const corner = pending.flatMap(({ left }) => left.map((entry) => plainLabel(entry.content))).join(' ');
      const titles = pending.flatMap(({ left, right }) => [...left, ...right].map(({ content }) => content.text));
      band = { headers: replaceHeaders(band.headers, printed), printed, corner, titles };
      pending = [];
    }
    const values: BodyRow['values'] = columns.list.map(() => undefined);
    for (const entry of row.right) values[columns.indexOf.get(entry) ?? 0] = entry;
    const [first] = row.left;
    const label = row.left.length === 1 && first ? first.content : joinTexts(row.left.map((entry) => entry.content));
    rows.push({
      index: row.index,
      label,
      indent: first ? first.from * INDENT_A_COLUMN + first.indent : 0,
      values,
      band,
    });
  }
  const spanless = grid.rows.every((row) => row.every(({ colSpan = 1 }) => colSpan === 1));
  return rows.length > 0 ? { width: columns.list.length, rows, spanless } : undefined;
}
