import type { Span } from '../../text/span';
import { NEWEST_FORMAT } from '../worksheet';
import { Line, LineError } from './line';

const ANY_LINE = /[^\r\n]+/g;

export const firstLine = (format: number): string => `tickmark worksheet ${format}`;

/** The lines that hold more than a comment. */
export function* linesOf(text: string): Generator<Line, undefined> {
  for (const match of text.matchAll(ANY_LINE)) {
    const line = new Line(match[0], match.index);
    if (!line.done) yield line;
  }
}

/** The format that a first line names, and where its number stands. Throws `LineError` unless it can be read. */
export function readFirstLine(line: Line): { format: number; span: Span } {
  const number = line.take(/tickmark +worksheet\b/i) && line.take(/[1-9]\d*/);
  if (!number || !line.done) {
    throw new LineError(`This is not a worksheet: one starts with the line "${firstLine(1)}".`, line.span);
  }
  const { text, ...span } = number;
  if (Number(text) <= NEWEST_FORMAT) return { format: Number(text), span };
  throw new LineError(`This worksheet is in format ${text}, which needs a newer Tickmark.`, line.span);
}
