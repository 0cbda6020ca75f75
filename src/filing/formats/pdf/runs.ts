import { withPlainHyphens } from '../../blocks/text';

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
  return visible
    .filter((item) => angleOf(item) === angle)
    .map(({ str, transform: [, , c = 0, d = 0, x = 0, y = 0], width, fontName }) => {
      const left = x * cos + y * sin;
      const size = Math.abs(d * cos - c * sin) || 1;
      return {
        text: withPlainHyphens(str).replace(STRAY_LAST_LETTER, ''),
        left,
        right: left + width,
        y: x * sin - y * cos,
        size,
        bold: !regular.has(fontName),
        fixedPitch:
          styles[fontName]?.fontFamily === 'monospace' && Math.abs(width / str.length / size - FIXED_PITCH) < 0.03,
      };
    });
}
