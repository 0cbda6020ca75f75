import type { HeaderRow } from './headers';
import type { Line } from './hierarchy';
import type { Entry } from './layout';

/** One line of a table in the reader, and the offset in it at which each value column's text starts. */
export interface RenderedLine {
  text: string;
  starts: number[];
}

/** A body line, after the header lines that are printed just above it. */
export interface RenderedRow extends RenderedLine {
  headers: string[];
}

const GAP = 3;
const INDENT = 2;
const WIDEST_LABEL = 64;
const WIDEST_VALUE = 40;
/** Headers wrap onto more lines sooner than they widen a column beyond this. */
const HEADER_WIDTH = 14;

/** A figure is never broken across lines. */
const BETWEEN_WORDS = /(?<![$(]) (?!thousand|million|billion|percent|cents?\b|[%)])/;

interface Run {
  text: string;
  from: number;
  to: number;
}

function runsOf(row: HeaderRow): Run[] {
  const runs: Run[] = [];
  row.forEach((entry, column) => {
    const last = runs.at(-1);
    if (
      last &&
      entry &&
      last.to === column &&
      last.text === entry.content.text &&
      (entry === row[column - 1] || entry.content.text.length > 12)
    )
      last.to++;
    else if (entry) runs.push({ text: entry.content.text, from: column, to: column + 1 });
  });
  return runs;
}

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(BETWEEN_WORDS)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** How much of a value hangs to the right of its last digit, so that digits can line up. */
function overhang({ amount, content }: Entry): number {
  if (!amount) return 0;
  const printed = content.text.slice(0, amount.end);
  return Math.min(1, /[^\d\-−–—]*$/.exec(printed)?.[0].length ?? 0);
}

/** Lays a table out in aligned columns. A label too long for its column is wrapped above its values. */
export function renderTable(lines: Line[], width: number): RenderedRow[] {
  const valued = lines.filter((line) => line.values.some(Boolean));
  const labelOf = (line: Line): string => ' '.repeat(line.headings.length * INDENT) + line.label.text;
  const bands = [...new Set(lines.map((line) => line.band))];
  const longest = (lengths: number[]): number => lengths.reduce((most, length) => Math.max(most, length), 0);
  const labelWidth = Math.min(
    WIDEST_LABEL,
    longest([...valued.map((line) => labelOf(line).length), ...bands.map(({ corner }) => Math.min(corner.length, 30))]),
  );

  const cellOf = (entry?: Entry): string => (entry ? entry.content.text + (overhang(entry) ? '' : ' ') : '');
  const widths = Array.from({ length: width }, (_, column) =>
    Math.min(WIDEST_VALUE, longest(valued.map((line) => cellOf(line.values[column]).length))),
  );
  const widthOf = ({ from, to }: Run): number => widths.slice(from, to).reduce((sum, each) => sum + each + GAP, -GAP);
  for (const run of bands.flatMap(({ printed }) => printed.flatMap(runsOf))) {
    const wanted = Math.min(WIDEST_VALUE, longest(wrap(run.text, HEADER_WIDTH).map((part) => part.length))) + 1;
    widths[run.to - 1] = (widths[run.to - 1] ?? 0) + Math.max(0, wanted - widthOf(run));
  }
  const edges: number[] = [];
  for (const each of widths) edges.push((edges.at(-1) ?? labelWidth) + GAP + each);

  const headerLines = (row: HeaderRow): string[] => {
    const wrapped = runsOf(row).map((run) => ({ run, parts: wrap(run.text, widthOf(run) - 1) }));
    const height = longest(wrapped.map(({ parts }) => parts.length));
    return Array.from({ length: height }, (_, at) =>
      wrapped
        .reduce((text, { run, parts }) => {
          const part = parts[at - (height - parts.length)] ?? '';
          const slack = run.to - run.from > 1 ? Math.floor((widthOf(run) - part.length) / 2) : 1;
          return `${text.padEnd((edges[run.to - 1] ?? 0) - slack - part.length - 1)} ${part}`;
        }, '')
        .trimEnd(),
    );
  };

  return lines.map((line, index) => {
    const headers: string[] = [];
    if (line.band !== lines[index - 1]?.band && (line.band.printed.length > 0 || line.band.corner !== '')) {
      const { corner, printed } = line.band;
      headers.push(...printed.flatMap(headerLines));
      const last = headers.at(-1);
      if (last !== undefined && corner.length <= labelWidth)
        headers[headers.length - 1] = corner + last.slice(corner.length);
      else if (corner !== '') headers.unshift(corner);
      if (index > 0) headers.unshift('');
      headers.push('─'.repeat(edges.at(-1) ?? 0));
    }
    let text = labelOf(line);
    if (text.length > labelWidth && line.values.some(Boolean)) {
      const margin = ' '.repeat(line.headings.length * INDENT);
      const parts = wrap(line.label.text, labelWidth - margin.length - INDENT).map(
        (part, at) => margin + (at > 0 ? ' '.repeat(INDENT) : '') + part,
      );
      text = parts.join('\n');
    }
    const lineStart = text.lastIndexOf('\n') + 1;
    const starts = line.values.map((entry, column) => {
      if (!entry) return text.length;
      const from =
        (edges[column] ?? 0) -
        (entry.amount || entry.content.text.length < 8 ? cellOf(entry).length : (widths[column] ?? 0));
      text = `${text.padEnd(lineStart + from - 2)}  `;
      const start = text.length;
      text += entry.content.text;
      return start;
    });
    return { headers, text, starts };
  });
}
