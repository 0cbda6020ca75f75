import { periodName } from '../../period/name';
import { Refusal } from '../../refusal';
import type { Span } from '../../text/span';
import { firstLine, linesOf, readFirstLine } from './firstLine';
import { LineError } from './line';
import { readPath, valueText } from './quoting';
import type { Written } from './write';

/** About ten thousand questions. */
export const LARGEST_MEGABYTES = 5;
export const LARGEST_BYTES = LARGEST_MEGABYTES * 1024 * 1024;

const FILING_LINE = /(?<![^\r\n])[^\S\r\n]*filing[^\S\r\n]*:([^\r\n]*)/gi;

/** The edit that keeps results in a worksheet. */
export interface Addition {
  /** What goes at the end. */
  text: string;
  /** The number on the first line, and what it must become when the results need a newer format. */
  format?: { span: Span; text: string };
}

function formatOf(existing: string): ReturnType<typeof readFirstLine> | undefined {
  const { value: first } = linesOf(existing).next();
  try {
    return first && readFirstLine(first);
  } catch (error) {
    throw error instanceof LineError ? new Refusal(error.message) : error;
  }
}

/** What keeps results after `existing`, which may be empty. It follows the file's line endings. */
export function addition(existing: string, results: Written[]): Addition {
  const current = formatOf(existing);
  const needed = results.reduce((newest, { format }) => Math.max(newest, format), 1);
  const paragraphs = current ? [] : [[firstLine(needed)]];
  const lastNamed = [...existing.matchAll(FILING_LINE)].at(-1)?.[1];
  let named = lastNamed && readPath(lastNamed.trim());
  for (const { path, period, lines } of results) {
    if (path !== named)
      paragraphs.push([`filing: ${valueText(path)}`, ...(period ? [`period: ${periodName(period)}`] : [])]);
    paragraphs.push(lines);
    named = path;
  }
  const gap = existing === '' || /\n\r?\n$/.test(existing) ? '' : existing.endsWith('\n') ? '\n' : '\n\n';
  const body = paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n');
  const text = (gap + body).replaceAll('\n', existing.includes('\r\n') ? '\r\n' : '\n');
  if (Buffer.byteLength(existing) + Buffer.byteLength(text) > LARGEST_BYTES) {
    throw new Refusal(`This would take the worksheet past its limit of ${LARGEST_MEGABYTES} MB. Save to a new one.`);
  }
  return current && current.format < needed ? { text, format: { span: current.span, text: String(needed) } } : { text };
}
