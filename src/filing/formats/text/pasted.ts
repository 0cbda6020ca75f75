import type { Block, Cell } from '../../blocks/blocks';
import { ENDS_PROSE } from '../layout/bodies';
import { textOf } from '../layout/line';
import { readTypewritten, type SourceLine, wordsOf } from '../layout/typewritten';
import { blocksOfSheet } from '../sheets/sheet';
import { cellsOf, datedHeader, type PastedRow, rowOf } from './pastedRow';
import { withGroupsJoined } from './spacedGroups';

/** Headings and blank lines that may lie between two rows of one table, or between its header and its first row. */
const MAX_LINES_BETWEEN = 8;
const LONGEST_HEADING = 200;

function isProse({ text }: PastedRow): boolean {
  return text.length > LONGEST_HEADING || ENDS_PROSE.test(text.trimEnd());
}

function isHeader(row: PastedRow): boolean {
  if (isProse(row) || row.amounts > 0) return false;
  return (
    row.values.length > 0 || (row.text.startsWith('\t') && row.label.text !== '') || datedHeader(row) !== undefined
  );
}

function fieldsOf({ text, source }: SourceLine): Cell[] {
  let offset = source;
  return text.split('\t').map((field) => {
    const words = wordsOf({ text: field, source: offset });
    offset += field.length + 1;
    return { ...textOf(words), indent: words[0]?.left };
  });
}

function tableOf(rows: PastedRow[]): Block[] {
  // A spreadsheet keeps its blank cells, so all its rows have the same number of tabs.
  const tabCounts = new Set(
    rows.filter((row) => row.amounts > 0 || isHeader(row)).map(({ text }) => text.split('\t').length - 1),
  );
  if (tabCounts.size === 1 && !tabCounts.has(0)) return blocksOfSheet(rows.map(fieldsOf));
  const whole = withGroupsJoined(rows);
  const width = whole.reduce((most, { values, amounts }) => (amounts > 0 ? Math.max(most, values.length) : most), 0);
  return [{ kind: 'grid', rows: whole.map((row) => cellsOf(row, width)) }];
}

function endOfTable(rows: PastedRow[], first: number): number {
  let end = first + 1;
  for (let index = end; index - end <= MAX_LINES_BETWEEN; index++) {
    const row = rows[index];
    if (row?.amounts) end = index + 1;
    else if (!row || isHeader(row) || isProse(row)) break;
  }
  return end;
}

/** The first line of the header above a table's first figures, or that row itself where there is none. */
function startOfTable(rows: PastedRow[], first: number, earliest: number): number {
  let start = first;
  for (let index = first - 1; index >= Math.max(earliest, first - MAX_LINES_BETWEEN); index--) {
    const row = rows[index];
    if (row && isHeader(row)) start = index;
    else if (!row || isProse(row) || (start < first && row.text.trim() !== '')) break;
  }
  return start;
}

/** Reads text copied from a browser, a spreadsheet or a PDF, whose cells follow one another and line up with nothing. */
export function readPasted(lines: SourceLine[]): Block[] {
  const rows = lines.map(rowOf);
  const blocks: Block[][] = [];
  let done = 0;
  for (const [first, { amounts }] of rows.entries()) {
    if (amounts === 0 || first < done) continue;
    const [start, end] = [startOfTable(rows, first, done), endOfTable(rows, first)];
    if (end - start < 2) continue;
    blocks.push(readTypewritten(lines.slice(done, start)), tableOf(rows.slice(start, end)));
    done = end;
  }
  return [...blocks, readTypewritten(lines.slice(done))].flat();
}
