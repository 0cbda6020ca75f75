import { withNarrowForms, withPlainHyphens } from '../../blocks/text';

/** A run of text as PDF.js reports it. */
interface TextItem {
  str: string;
  transform: number[];
  width: number;
  fontName: string;
}

export interface PageText {
  items: TextItem[];
  styles: Record<string, { fontFamily: string }>;
}

/** An item placed on a page that has been turned so that its text reads from left to right. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  bold: boolean;
  fixedPitch: boolean;
  raised?: boolean;
  /** Where its text starts, among all the text of a web page that is laid out as a PDF is. */
  source?: number;
}

/** The width of every character of a typewriter font, in font sizes. */
export const FIXED_PITCH = 0.6;

/** A link anchor before the last letter of a title prints as a space: "Balance Shee t". */
const STRAY_LAST_LETTER = /(?<=[A-Za-z]{3}) (?=[b-uwyz](?:$|[ .:,])|a\.$)/g;

/** A ligature is an item of its own, so "existing o" is no title's end when "ff" comes next. */
const LIGATURE = /^f[fil]/;
const WEB_ADDRESS = /(?:https?|file):\/\//;
const TIME_OF_PRINTING = /\d[/.-]\d\d?[/.-]\d{1,4},? ?\d\d?:\d\d/;

/** A browser prints the page's address in one margin and the time in the other, with a title or a page count. */
function withoutPrintStamps(runs: Run[]): Run[] {
  const lineAt = (y: number): Run[] => runs.filter((run) => Math.abs(run.y - y) < run.size / 2);
  const heights = runs.map(({ y }) => y).sort((a, b) => a - b);
  const margins = [...lineAt(heights[0] ?? 0), ...lineAt(heights.at(-1) ?? 0)];
  const printed = margins.map(({ text }) => text).join('');
  const isStamped = WEB_ADDRESS.test(printed) && TIME_OF_PRINTING.test(printed);
  return isStamped ? runs.filter((run) => !margins.includes(run)) : runs;
}

/** How many characters the items with each key hold, most first. */
function charactersBy<Key>(items: TextItem[], keyOf: (item: TextItem) => Key): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + item.str.length);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** To the nearest ten degrees. */
function angleOf({ transform: [a = 1, b = 0] }: TextItem): number {
  return (((Math.round((Math.atan2(b, a) * 18) / Math.PI) + 36) % 36) * Math.PI) / 18;
}

/** Text extraction does not tell a font's weight, so whatever stands out from the page's body font counts as bold. */
function bodyFonts(items: TextItem[]): Set<string> {
  const fonts = charactersBy(items, ({ fontName }) => fontName);
  const most = fonts[0]?.[1] ?? 0;
  return new Set(fonts.flatMap(([font, characters]) => (characters >= 0.6 * most ? font : [])));
}

/** Keeps the text that runs the way most of the page does, which leaves out watermarks and tabs in the margin. */
export function uprightRuns({ items, styles }: PageText): Run[] {
  const visible = items.filter(({ str }) => str.trim() !== '');
  const angle = charactersBy(visible, angleOf)[0]?.[0] ?? 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const regular = bodyFonts(visible);
  const runs = visible
    .filter((item) => angleOf(item) === angle)
    .map(({ str, transform: [, , c = 0, d = 0, x = 0, y = 0], width, fontName }, at, upright) => {
      const left = x * cos + y * sin;
      const size = Math.abs(d * cos - c * sin) || 1;
      return {
        text: withPlainHyphens(
          withNarrowForms(LIGATURE.test(upright[at + 1]?.str ?? '') ? str : str.replace(STRAY_LAST_LETTER, '')),
        ),
        left,
        right: left + width,
        y: x * sin - y * cos,
        size,
        bold: !regular.has(fontName),
        fixedPitch:
          styles[fontName]?.fontFamily === 'monospace' && Math.abs(width / str.length / size - FIXED_PITCH) < 0.03,
      };
    });
  return withoutPrintStamps(runs);
}
