/** Paper is white in every theme, so these colours are too. Each lets a PDF's ink show through. The last is on top. */
const COLOURS = {
  evidence: 'background: rgb(255 214 0 / 45%)',
  passage: 'background: rgb(255 170 0 / 22%)',
  target: 'background: rgb(255 140 0 / 50%); text-decoration: underline 2px rgb(170 70 0)',
  found: 'background: rgb(80 200 120 / 35%)',
  current: 'background: rgb(0 170 80 / 55%)',
  pointed: 'background: rgb(0 120 255 / 25%)',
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
