import type { HeaderRow } from './headers';
import type { InterpretedRow } from './interpret';
import type { Entry } from './layout';
import type { Line } from './line';
import type { Band } from './shape';

/** A row as the reader shows it. */
export interface RenderedRow {
  row: InterpretedRow;
  /** The header lines that are printed just above it. */
  headers: string[];
  /** More than one line when its label is wrapped. */
  text: string;
  /** The offset in `text` of each value column's cell. */
  starts: number[];
}

/** The widths of a table's columns, in characters. */
interface Ruler {
  labelWidth: number;
  widths: number[];
  /** The right edge of each value column. */
  edges: number[];
}

/** One header over the columns `from` to `to` (excluded). */
interface Run {
  text: string;
  from: number;
  to: number;
}

const GAP = 3;
const INDENT = '  ';
const WIDEST_LABEL = 64;
const WIDEST_CORNER = 44;
const WIDEST_VALUE = 40;
/** A header wraps onto more lines sooner than it widens a column beyond this. */
const HEADER_WIDTH = 14;
/** Shorter words, such as "N/A", line up with the numbers. */
const SHORTEST_PHRASE = 8;
/** A figure is never broken across lines. */
const BETWEEN_WORDS = /(?<![$(]) (?!thousand|million|billion|percent|cents?\b|[%)])/;
const HANGS = /[)%x]$/;

function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 0);
}

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(BETWEEN_WORDS)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Markdown repeats a spanning header in every column, so a long text that repeats is also one run. */
function runsOf(row: HeaderRow): Run[] {
  const runs: Run[] = [];
  row.forEach((entry, column) => {
    if (!entry) return;
    const { text } = entry.content;
    const last = runs.at(-1);
    if (last?.to === column && last.text === text && (entry === row[column - 1] || text.length > HEADER_WIDTH))
      last.to++;
    else runs.push({ text, from: column, to: column + 1 });
  });
  return runs;
}

/** A closing bracket or "%" hangs to the right, so that digits line up. */
function widthOfCell({ content: { text } }: Entry): number {
  return text.length + (HANGS.test(text) ? 0 : 1);
}

function widthOfRun({ from, to }: Run, widths: number[]): number {
  return widths.slice(from, to).reduce((sum, each) => sum + each + GAP, -GAP);
}

function measureColumns(lines: Line[], width: number): Ruler {
  const widths = new Array<number>(width).fill(0);
  let labelWidth = 0;
  for (const { label, headings, values } of lines) {
    values.forEach((entry, column) => {
      if (!entry) return;
      widths[column] = Math.max(widths[column] ?? 0, Math.min(WIDEST_VALUE, widthOfCell(entry)));
      labelWidth = Math.max(labelWidth, Math.min(WIDEST_LABEL, headings.length * INDENT.length + label.text.length));
    });
  }
  for (const { corner, printed } of new Set(lines.map(({ band }) => band))) {
    if (corner.length <= WIDEST_CORNER) labelWidth = Math.max(labelWidth, corner.length);
    for (const run of printed.toReversed().flatMap(runsOf)) {
      const wanted = Math.min(WIDEST_VALUE, widest(wrap(run.text, HEADER_WIDTH))) + 1;
      widths[run.to - 1] = (widths[run.to - 1] ?? 0) + Math.max(0, wanted - widthOfRun(run, widths));
    }
  }
  let edge = labelWidth;
  return { labelWidth, widths, edges: widths.map((each) => (edge += GAP + each)) };
}

/** Headers sit on the bottom of their row: centred over several columns, and flush right over one. */
function renderHeaderRow(row: HeaderRow, { widths, edges }: Ruler): string[] {
  const wrapped = runsOf(row).map((run) => ({ run, parts: wrap(run.text, widthOfRun(run, widths) - 1) }));
  const lines = new Array<string>(wrapped.reduce((most, { parts }) => Math.max(most, parts.length), 0)).fill('');
  for (const { run, parts } of wrapped) {
    parts.forEach((part, index) => {
      const at = lines.length - parts.length + index;
      const slack = run.to - run.from > 1 ? Math.floor((widthOfRun(run, widths) - part.length) / 2) : 1;
      lines[at] = `${(lines[at] ?? '').padEnd((edges[run.to - 1] ?? 0) - slack - part.length - 1)} ${part}`;
    });
  }
  return lines;
}

function renderBand({ corner, printed }: Band, ruler: Ruler): string[] {
  const lines = printed.flatMap((row) => renderHeaderRow(row, ruler));
  const last = lines.at(-1);
  if (last?.slice(0, corner.length + 1).trim() === '') lines[lines.length - 1] = corner + last.slice(corner.length);
  else if (corner !== '') lines.unshift(corner);
  return lines.length === 0 ? [] : [...lines, '─'.repeat(ruler.edges.at(-1) ?? 0)];
}

function renderLine(
  { label, headings, values }: Line,
  { labelWidth, widths, edges }: Ruler,
): Pick<RenderedRow, 'text' | 'starts'> {
  const margin = INDENT.repeat(headings.length);
  let text = margin + label.text;
  let lineStart = 0;
  if (text.length > labelWidth && values.some(Boolean)) {
    text = margin + wrap(label.text, labelWidth - margin.length - INDENT.length).join(`\n${margin}${INDENT}`);
    lineStart = text.lastIndexOf('\n') + 1;
  }
  const starts = values.map((entry, column) => {
    if (!entry) return text.length;
    const flushRight = entry.amount !== undefined || entry.content.text.length < SHORTEST_PHRASE;
    const from = lineStart + (edges[column] ?? 0) - (flushRight ? widthOfCell(entry) : (widths[column] ?? 0));
    const start = Math.max(from, text.length + INDENT.length);
    text = text.padEnd(start) + entry.content.text;
    return start;
  });
  return { text, starts };
}

/** Lays a table out in aligned columns. A label too long for its column is wrapped above its values. */
export function renderTable(rows: InterpretedRow[], width: number): RenderedRow[] {
  const lines = rows.map(({ line }) => line);
  const ruler = measureColumns(lines, width);
  return rows.map((row, index) => {
    const { text, starts } = renderLine(row.line, ruler);
    const headers = row.line.band === lines[index - 1]?.band ? [] : renderBand(row.line.band, ruler);
    return { row, headers: index > 0 && headers.length > 0 ? ['', ...headers] : headers, text, starts };
  });
}
