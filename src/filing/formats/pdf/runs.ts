import { withNarrowForms, withPlainHyphens } from '../../blocks/text';
import type { Box, Rule } from './rules';
import { markStacks } from './stacks';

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
  /** The same for every run of a cell that has several lines. */
  stack?: number;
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

/** How many characters each font has set on the pages so far. */
export type FontUse = Map<string, number>;

/**
 * Text extraction does not tell a font's weight, so whatever stands out from the body font counts as bold. A page of
 * tables may be mostly bold, so the body font is the file's, wherever the page has a fair share of it.
 */
function bodyFonts(items: TextItem[], use: FontUse): Set<string> {
  const onPage = charactersBy(items, ({ fontName }) => fontName);
  for (const [font, characters] of onPage) use.set(font, (use.get(font) ?? 0) + characters);
  const most = onPage[0]?.[1] ?? 0;
  const rivals = onPage.filter(([, characters]) => characters >= 0.15 * most);
  const mostUsed = Math.max(...rivals.map(([font]) => use.get(font) ?? 0));
  return new Set(rivals.flatMap(([font]) => ((use.get(font) ?? 0) >= 0.6 * mostUsed ? font : [])));
}

function visibleItems({ items }: PageText): TextItem[] {
  return items.filter(({ str }) => str.trim() !== '');
}

function mainAngle(items: TextItem[]): number {
  return charactersBy(items, angleOf)[0]?.[0] ?? 0;
}

/** The strokes that run the way the text does, placed as its runs are. */
export function uprightRules(text: PageText, strokes: Box[]): Rule[] {
  const angle = mainAngle(visibleItems(text));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return strokes.flatMap(([x1, y1, x2, y2]) => {
    const [from, to] = [x1 * cos + y1 * sin, x2 * cos + y2 * sin];
    const [one, other] = [x1 * sin - y1 * cos, x2 * sin - y2 * cos];
    if (Math.abs(to - from) < Math.abs(other - one) / 2) return [];
    return { left: Math.min(from, to), right: Math.max(from, to), y: (one + other) / 2 };
  });
}

/** Keeps the text that runs the way most of the page does, which leaves out watermarks and tabs in the margin. */
export function uprightRuns(text: PageText, use: FontUse): Run[] {
  const { styles } = text;
  const visible = visibleItems(text);
  const angle = mainAngle(visible);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const regular = bodyFonts(visible, use);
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
  markStacks(runs);
  return withoutPrintStamps(runs);
}
