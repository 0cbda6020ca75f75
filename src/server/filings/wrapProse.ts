import type { Filing } from '../../filing/filing';

function wrapLine(line: string, width: number): string {
  const lines: string[] = [];
  let start = 0;
  while (line.length - start > width) {
    const before = line.lastIndexOf(' ', start + width);
    const space = before > start ? before : line.indexOf(' ', start + width);
    if (space === -1) break;
    lines.push(line.slice(start, space));
    start = space + 1;
  }
  return [...lines, line.slice(start)].join('\n');
}

/**
 * The reader's text. The editor can only wrap every line or none, so it wraps none and prose is broken here.
 * A break takes the place of a space, which leaves every offset as it is in `Filing.text`.
 */
export function wrapProse({ text, tables }: Filing, width: number): string {
  if (width <= 0) return text;
  const wrap = (prose: string): string =>
    prose
      .split('\n')
      .map((line) => wrapLine(line, width))
      .join('\n');
  const parts: string[] = [];
  let offset = 0;
  for (const { span } of tables) {
    parts.push(wrap(text.slice(offset, span.start)), text.slice(span.start, span.end));
    offset = span.end;
  }
  return parts.join('') + wrap(text.slice(offset));
}
