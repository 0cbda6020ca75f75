import { type Line, WORD, type Word } from '../layout/line';

/** A run of text as PDF.js reports it. */
export interface TextItem {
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
interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  raised?: boolean;
}

/** Widths in font sizes, to place the words inside a run, of which only the whole width is known. */
const SPACE = 0.27;
const FIXED_PITCH = 0.6;
const NARROW = new Set(" .,:;'’!|()[]-/ijlftrI");
const WIDE = new Set('mwMW%—');

/** A link anchor before the last letter of a title prints as a space: "Balance Shee t". */
const STRAY_LAST_LETTER = /(?<=[A-Za-z]{3}) (?=[b-uwyz](?:$|[ .:,])|a\.$)/g;

function widthOf(character: string): number {
  if (NARROW.has(character)) return 0.29;
  if (WIDE.has(character)) return 0.85;
  return character >= 'A' && character <= 'Z' ? 0.68 : 0.5;
}

function charactersBy<T, K>(items: T[], keyOf: (item: T) => K, lengthOf: (item: T) => number): Map<K, number> {
  const counts = new Map<K, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + lengthOf(item));
  return counts;
}

function commonest<K>(counts: Map<K, number>): K | undefined {
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Keeps the text that runs the way most of the page does, which leaves out watermarks and tabs in the margin. */
function uprightRuns(items: TextItem[]): Run[] {
  const degreesOf = ({ transform: [a = 1, b = 0] }: TextItem): number =>
    (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360;
  const visible = items.filter(({ str }) => str.trim() !== '');
  const degrees = commonest(charactersBy(visible, degreesOf, ({ str }) => str.length)) ?? 0;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return visible
    .filter((item) => degreesOf(item) === degrees)
    .map(({ str, transform: [, , c = 0, d = 0, x = 0, y = 0], width, fontName }) => {
      const left = x * cos + y * sin;
      const size = Math.abs(d * cos - c * sin) || 1;
      return {
        text: str.replace(STRAY_LAST_LETTER, ''),
        left,
        right: left + width,
        y: x * sin - y * cos,
        size,
        font: fontName,
      };
    });
}

interface Baseline {
  runs: Run[];
  y: number;
  size: number;
}

function baselineOf(runs: Run[]): Baseline {
  const main = runs.reduce((longest, run) =>
    run.text.length * run.size ** 4 > longest.text.length * longest.size ** 4 ? run : longest,
  );
  return { runs, y: main.y, size: main.size };
}

function baselinesOf(runs: Run[]): Baseline[] {
  const groups: Run[][] = [];
  for (const run of runs.sort((a, b) => a.y - b.y)) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const level =
      group?.[0] && last && run.y - last.y < 0.3 * Math.min(run.size, last.size) && run.y - group[0].y < 0.6 * run.size;
    if (level) group.push(run);
    else groups.push([run]);
  }
  const baselines: Baseline[] = [];
  for (const baseline of groups.map(baselineOf)) {
    const above = baselines.at(-1);
    const isMark = ({ text, size }: Run): boolean => text.length <= 12 && size < 0.9 * baseline.size;
    if (above && baseline.y - above.y < 0.65 * baseline.size && above.runs.every(isMark)) {
      baselines.pop();
      baseline.runs.push(...above.runs);
    }
    for (const run of baseline.runs)
      run.raised = isMark(run) && baseline.y - run.y > 0.12 * baseline.size && run.text !== '$';
    baselines.push(baseline);
  }
  return baselines;
}

function wordsOf({ text, left, right, raised }: Run, fixedPitch: boolean, bold: boolean): Word[] {
  const offsets = [0];
  let total = 0;
  for (let index = 0; index < text.length; index++)
    offsets.push((total += fixedPitch ? 1 : widthOf(text.charAt(index))));
  const placeOf = (index: number): number => left + ((right - left) * (offsets[index] ?? total)) / total;
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: word,
    left: placeOf(index),
    right: placeOf(index + word.length),
    attached: index > 0 && text[index - 1] !== ' ',
    raised: raised === true ? true : undefined,
    bold,
  }));
}

const STANDS_ALONE = /^[.…]{2,}|^[$€£¥]/;

/** Appends a run's words. A word that the PDF draws in several pieces is put together again. */
function append(words: Word[], added: Word[], size: number): void {
  const [last, first] = [words.at(-1), added[0]];
  if (last && first && first.left - last.right < 0.12 * size && first.left > last.left) {
    const separate =
      last.raised !== first.raised ||
      STANDS_ALONE.test(first.text) ||
      (first.text === '.' && last.text.endsWith('.')) ||
      last.text.endsWith('..');
    if (separate) first.attached = true;
    else {
      last.text += first.text;
      last.right = first.right;
      added.shift();
    }
  }
  for (const word of added) words.push(word);
}

/** The lines of a page from top to bottom, whatever order the PDF draws its text in. */
export function pageLines({ items, styles }: PageText): Line[] {
  const runs = uprightRuns(items);
  // Text extraction does not tell a font's weight, so whatever stands out from the body font counts as bold.
  const fonts = charactersBy(
    runs,
    (run) => run.font,
    (run) => run.text.length,
  );
  const bodyFont = commonest(fonts) ?? '';
  const isBold = (font: string): boolean => (fonts.get(font) ?? 0) < 0.6 * (fonts.get(bodyFont) ?? 0);
  const isFixedPitch = (run: Run): boolean =>
    styles[run.font]?.fontFamily === 'monospace' &&
    Math.abs((run.right - run.left) / run.text.length / run.size - FIXED_PITCH) < 0.03;

  return baselinesOf(runs).map(({ runs: onLine, y, size }) => {
    const words: Word[] = [];
    let previous: Run | undefined;
    for (const run of onLine.sort((a, b) => a.left - b.left)) {
      // Some printers make bold type by drawing the text twice.
      if (run.text === previous?.text && run.left - previous.left < 0.1 * size) continue;
      append(words, wordsOf(run, isFixedPitch(run), isBold(run.font)), size);
      previous = run;
    }
    return { words, y, size, space: size * (onLine.every(isFixedPitch) ? FIXED_PITCH : SPACE) };
  });
}
