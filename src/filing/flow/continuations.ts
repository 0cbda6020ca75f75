import { findDates } from '../../period/dates';
import type { Span } from '../../text/span';
import type { Text } from '../blocks/blocks';
import type { HeaderRow } from '../table/headers';
import { isScaleNote } from '../table/scaleNote';
import { headersOf } from '../table/shape';
import { isComplete } from './completeness';
import { isTitleLine } from './leadIn';
import { FOOT_OF_STATEMENT, joinTables } from './mending';
import type { Flow, Passage, ShapedTable } from './parts';
import { statementTitled, titleOf } from './statementTitles';

/** Parts of one printed table that the file keeps apart. */

/** How many lines may stand between the two parts of a statement: its footnotes, and its title again. */
const LINES_BETWEEN = 8;
/** How many headings may stand between a table and the line of its years. */
const LINES_BELOW_YEARS = 3;
const HEADINGS_BETWEEN = 3;
const OPENS_TABLE = /\b(?:follow(?:s|ing)|table|(?:19|20)\d\d)\b|^(?:note|item) \d|^\d+\. /i;
const LISTS_YEARS = /\band\b|\d{4},/;
const PART_HEADING = /^(?!.*\b(?:inc|corp\w*|company|subsidiaries)\b)[^\d(]+$/i;

/** The paragraphs at the end of the flow, if there are no more than `most` since the last table. */
function lastLines(flow: Flow, most: number): Passage[] {
  const tail = flow.slice(-most);
  return tail.slice(tail.findLastIndex(({ kind }) => kind === 'table') + 1).filter((part) => part.kind === 'paragraph');
}

function headerRow(line: string, dates: Span[]): HeaderRow {
  return dates.map(({ start, end }, at) => ({
    content: { text: line.slice(start, end) },
    from: at,
    to: at + 1,
    indent: 0,
  }));
}

/** Gives a table with no headers the years on a line above it, which a page break or a table of their own set apart. */
export function adoptYears(flow: Flow, { shape }: ShapedTable): void {
  const band = shape.rows[0]?.band;
  const lines = lastLines(flow, LINES_BELOW_YEARS).map(({ text }) => text);
  const line = lines.findLast((text) => /\d{4}$/.test(text)) ?? '';
  const dates = findDates(line).filter(({ year }) => year !== undefined);
  if (!band || shape.width < 2 || dates.length !== shape.width || LISTS_YEARS.test(line)) return;
  if (!lines.slice(lines.lastIndexOf(line)).every(isTitleLine)) return;
  band.headers = band.printed = [headerRow(line, dates)];
}

/** Gives a table that is headed by years alone the days on a line above it, which a page break set apart. */
export function adoptDays(flow: Flow, { shape }: ShapedTable): void {
  const band = shape.rows[0]?.band;
  const years = headersOf(shape);
  if (!band || !years.every((header) => /^\d{4}$/.test(header)) || new Set(years).size === years.length) return;
  for (const { text } of lastLines(flow, LINES_BELOW_YEARS)) {
    const days = findDates(text).filter(({ day, year }) => day !== undefined && year === undefined);
    if (days.length === shape.width && isTitleLine(text))
      band.headers = band.printed = [headerRow(text, days), ...band.headers];
  }
}

function withHeading(table: ShapedTable, label: Text): ShapedTable {
  const { shape, pages } = table;
  const [first] = shape.rows;
  if (!first) return table;
  const heading = { ...first, label, values: first.values.map(() => undefined) };
  const rows = [heading, ...shape.rows.map((row) => ({ ...row, index: row.index + 1 }))];
  return { ...table, shape: { ...shape, rows }, pages: [pages[0], ...pages] };
}

/** Joins a table with no headers to the one on the page before, where only headings of its own rows stand between them. */
export function continueUnderHeadings(flow: Flow, table: ShapedTable, pageStart: number): boolean {
  const between = lastLines(flow, HEADINGS_BETWEEN);
  const at = flow.length - between.length - 1;
  const before = flow[at];
  if (before?.kind !== 'table' || at >= pageStart || table.data || table.shape.width < 2) return false;
  const isHeading = ({ text }: Passage): boolean =>
    isTitleLine(text) && !OPENS_TABLE.test(text) && !FOOT_OF_STATEMENT.test(text) && !statementTitled(text);
  if (table.shape.rows[0]?.band.headers.length !== 0 || !between.every(isHeading)) return false;
  if (!joinTables(before, between.reduceRight(withHeading, table))) return false;
  flow.length = at + 1;
  return true;
}

/** Joins a table to the primary statement that it carries on, as the liabilities do the assets. */
export function continueStatement(flow: Flow, table: ShapedTable): boolean {
  const between = lastLines(flow, LINES_BETWEEN);
  const before = flow.at(-between.length - 1);
  if (before?.kind !== 'table' || table.data) return false;
  const statement = titleOf(before)?.statement;
  if (!statement || (titleOf(table)?.statement ?? statement) !== statement) return false;
  const headless = table.shape.rows[0]?.band.headers.length === 0 && between.every(({ text }) => isTitleLine(text));
  const completes = statement !== 'income' && !isComplete(statement, before) && isComplete(statement, table);
  if (!headless && !completes) return false;

  const last = between.at(-1);
  const heads =
    last &&
    isTitleLine(last.text) &&
    PART_HEADING.test(last.text) &&
    !isScaleNote(last.text) &&
    !statementTitled(last.text) &&
    !FOOT_OF_STATEMENT.test(last.text);
  if (!joinTables(before, heads ? withHeading(table, last) : table)) return false;
  const footnotes = between.filter(({ text }) => !isTitleLine(text));
  flow.splice(flow.length - between.length, between.length, ...footnotes);
  return true;
}
