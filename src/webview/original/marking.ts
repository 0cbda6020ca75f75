/** Paper is white in every theme, so these colours are the same in all. The last is on top. */
const COLOURS = {
  passage: 'background: #fff1c2',
  pointed: 'background: #b8dcff',
  evidence: 'background: #ffe45c',
  target: 'background: #ffb84d; text-decoration: underline 2px #a84600',
  found: 'background: #c4f0cf',
  current: 'background: #5fdc8b',
};

export type Marker = keyof typeof COLOURS;

export const MARK_STYLES = Object.entries(COLOURS)
  .map(([name, colours]) => `::highlight(${name}) { ${colours} }`)
  .join('\n');

/** Colours ranges in place of those that this marker had. No element is added, so the filing's layout stays as it is. */
export function mark(marker: Marker, ranges: Range[]): void {
  const highlight = new Highlight(...ranges);
  highlight.priority = Object.keys(COLOURS).indexOf(marker);
  CSS.highlights.set(marker, highlight);
}
