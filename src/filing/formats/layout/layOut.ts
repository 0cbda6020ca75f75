import type { Grid, Paragraph } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { findBodies, type LineRange, STARTS_MID_SENTENCE } from './bodies';
import { assignColumns, findColumns } from './columns';
import { findHeader, type Frame } from './headerLines';
import { headerRows } from './headers';
import { centreOf, type Extent, extentOf, type Line } from './line';
import { paragraphsOf } from './paragraphs';
import { amongNeighbours, phrased, type PhrasedLine } from './phrases';
import { bodyRows, partLine, releaseTail, startOfValues } from './rows';
import type { TableLine } from './wrapping';

function frameOf(rows: TableLine[], size: number): Frame {
  const filled = rows.filter(({ cells }) => cells.some((cell) => cell.kind !== 'text') || cells.length > 1);
  const digits = findColumns(
    filled.map((row) => row.cells),
    size,
  );
  const columns = digits.map((column): Extent => ({ ...column }));
  for (const { cells } of filled) {
    for (const [index, place] of assignColumns(cells, digits).entries()) {
      const [column, cell] = [columns[place], cells[index]];
      if (column && cell)
        column.left = Math.max(
          Math.min(column.left, cell.left),
          Math.min(column.left, digits[place - 1]?.right ?? -Infinity),
        );
    }
  }
  const [first = { left: 0, right: 0 }, second] = columns;
  // A header can be much wider than the figures below it.
  const width = second ? second.right - first.right : 7 * size;
  const edge = Math.min(first.left, first.right - Math.min(width, 9 * size));
  return { columns, edge, centre: centreOf(extentOf(rows.map((row) => row.line))) };
}

/** Takes in the rest of the last row's label, where its figures are level with the first line of it. */
function endOfLastRow(lines: PhrasedLine[], end: number, { edge }: Frame): number {
  for (let index = end; ; index++) {
    const [above, line] = [lines[index - 1], lines[index]];
    if (!above || !line || line.right > edge + 2 * line.size) return index;
    const gap = (line.y - above.y) / line.size;
    if (gap > 0.85 && !(gap < 1.5 && STARTS_MID_SENTENCE.test(line.text))) return index;
  }
}

/** The table around a body of rows, using no line outside `free`. A lone row with no header is not a table. */
function readTable(lines: PhrasedLine[], body: LineRange, free: LineRange): (LineRange & { grid: Grid }) | undefined {
  const bodyLines = lines.slice(body.start, body.end);
  const [firstRow] = bodyLines;
  if (!firstRow) return undefined;
  const valuesLeft = startOfValues(bodyLines);
  const frame = frameOf(
    bodyLines.map((line) => partLine(line, valuesLeft)),
    firstRow.size,
  );
  const { header, headings } = findHeader(lines.slice(free.start, body.start), firstRow, frame);
  if (frame.columns.length === 0 || (header.length === 0 && bodyLines.length === 1 && frame.columns.length === 1))
    return undefined;
  refuseAbove('cells', frame.columns.length * bodyLines.length);

  const end = Math.min(free.end, endOfLastRow(lines, body.end, frame));
  const rows = lines.slice(body.start - headings.length, end).map((line) => partLine(line, valuesLeft));
  for (const row of rows) releaseTail(row, frame.columns);
  const grid: Grid = {
    kind: 'grid',
    rows: [...headerRows(header, frame), ...bodyRows(rows, frame.columns, firstRow.size)],
  };
  return { start: body.start - headings.length - header.length, end, grid };
}

/** Finds the tables and paragraphs in one column of a page, from the positions of its words alone. */
export function layOut(pageLines: Line[]): (Paragraph | Grid)[] {
  const lines = pageLines.map(phrased).map(amongNeighbours);
  const bodies = findBodies(lines);
  const { right } = extentOf(lines);
  const blocks: (Paragraph | Grid)[][] = [];
  let done = 0;
  for (const [index, body] of bodies.entries()) {
    const table = readTable(lines, body, { start: done, end: bodies[index + 1]?.start ?? lines.length });
    if (!table) continue;
    blocks.push(paragraphsOf(lines.slice(done, table.start), right), [table.grid]);
    done = table.end;
  }
  return [...blocks, paragraphsOf(lines.slice(done), right)].flat();
}
