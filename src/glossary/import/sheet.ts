import { CsvError, parse, type Options } from 'csv-parse/sync';
import { Refusal } from '../../refusal';
import { keyOf } from '../../text/nameWords';
import HEADINGS from './columns.json';

export type Column = keyof typeof HEADINGS;

/** One row of a glossary file. A column that the file lacks is empty. */
export type Entry = Record<Column, string> & { row: number };

interface Layout {
  delimiter: string;
  /** The number of rows above the first term. */
  skipped: number;
  /** The column at each position, where it is one that is read. */
  columns: (Column | undefined)[];
}

const COLUMNS = Object.keys(HEADINGS) as Column[];
const COLUMN_BY_HEADING = new Map(COLUMNS.flatMap((column) => HEADINGS[column].map((name) => [keyOf(name), column])));
const DELIMITERS = [',', ';', '\t', '|'];
/** How far down titles and notes may push the header. */
const ROWS_SEARCHED = 50;
const BRACKETED = /\(.*\)/;
/** A heading is shorter than this, and a definition is not. */
const WORDS_IN_A_DEFINITION = 3;

const CSV: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** The rows under the header, numbered as a spreadsheet numbers them. */
export function readSheet(text: string): Entry[] {
  const tops = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: parse(text, { ...CSV, delimiter, to: ROWS_SEARCHED, skip_records_with_error: true }),
  }));
  const layout = [headedLayout, twoColumnLayout]
    .flatMap((layoutOf) => tops.map(({ delimiter, rows }) => layoutOf(rows, delimiter)))
    .find((found) => found !== undefined);
  if (!layout) throw new Refusal('It needs a header row with a "Term" column and a "Definition" column.');

  return parseRows(text, layout.delimiter).flatMap((cells, at) =>
    at < layout.skipped || filledWidth(cells) === 0 || isHeader(columnsOf(cells)) ? [] : entryOf(cells, at + 1, layout),
  );
}

function columnsOf(cells: string[]): Layout['columns'] {
  const longestHeading = 40;
  return cells.map((cell) =>
    cell.length > longestHeading ? undefined : COLUMN_BY_HEADING.get(keyOf(cell.replace(BRACKETED, ''))),
  );
}

function isHeader(columns: Layout['columns']): boolean {
  return columns.includes('term') && (columns.includes('definition') || columns.includes('formula'));
}

function headedLayout(rows: string[][], delimiter: string): Layout | undefined {
  const headings = rows.map(columnsOf);
  const at = headings.findIndex(isHeader);
  return at < 0 ? undefined : { delimiter, skipped: at + 1, columns: headings[at]! };
}

/** Two columns can only be terms and their definitions, whether the header is missing or in another language. */
function twoColumnLayout(rows: string[][], delimiter: string): Layout | undefined {
  const isDefinition = ([term = '', definition = '']: string[]): boolean =>
    definition.trim().split(/\s+/).length >= WORDS_IN_A_DEFINITION && definition.length > term.length;
  const skipped = rows.findIndex(isDefinition);
  const body = rows.slice(skipped).filter((cells) => filledWidth(cells) > 0);
  if (skipped < 0 || body.some((cells) => filledWidth(cells) !== 2)) return undefined;
  return { delimiter, skipped, columns: ['term', 'definition'] };
}

function parseRows(text: string, delimiter: string): string[][] {
  try {
    return parse(text, { ...CSV, delimiter });
  } catch (cause) {
    if (!(cause instanceof CsvError) || cause.code !== 'CSV_QUOTE_NOT_CLOSED') throw cause;
    throw new Refusal(`Row ${Number(cause.records) + 1} opens a quotation mark that is never closed.`, { cause });
  }
}

function filledWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function entryOf(cells: string[], row: number, { columns, delimiter }: Layout): Entry {
  if (filledWidth(cells) > columns.length) {
    const fix = `Put quotation marks around text that contains ${JSON.stringify(delimiter)}.`;
    throw new Refusal(`Row ${row} has more cells than the header has columns. ${fix}`);
  }
  const cellsOf = (column: Column): string[] => cells.filter((_, at) => columns[at] === column);
  // A sheet may have both "Synonyms" and "Abbreviation". Of any other two columns, the first is meant.
  const valueOf = (column: Column): string =>
    column === 'aliases' ? cellsOf(column).join(';') : (cellsOf(column)[0] ?? '');
  const values = Object.fromEntries(COLUMNS.map((column) => [column, valueOf(column).trim()]));
  return { ...(values as Record<Column, string>), row };
}
