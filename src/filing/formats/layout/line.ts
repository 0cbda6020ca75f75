import type { Text } from '../../blocks/blocks';

/** A stretch across the page, in any unit that the whole page shares. */
export interface Extent {
  left: number;
  right: number;
}

export interface Word extends Extent {
  text: string;
  /** Follows the word before it with no space between. */
  attached?: boolean;
  raised?: boolean;
  bold?: boolean;
  /** Offset in the file, for formats that are read in place. */
  source?: number;
  /** The same for every word of a cell that is known to have several lines. */
  stack?: number;
}

/** The words on one baseline, from left to right. Never empty. */
export interface Line {
  words: Word[];
  /** Grows down the page. */
  y: number;
  /** The font size, which is the yardstick for every distance. */
  size: number;
  /** The width of a space. */
  space: number;
  /** Typed rules directly below, which show how far a header reaches. */
  underlines?: Extent[];
  /** Drawn rules directly below, which may as well belong to the cells beneath. */
  borders?: Extent[];
}

/** Words end at white space, at a dot leader, and where an amount is typed hard against what precedes it. */
export const WORD = /\.{3,}|\S+?(?=\s|$|\.{3}|(?<=\))\d|(?<=[\d)%])\$)/g;

export function extentOf(items: readonly Extent[]): Extent {
  let left = Infinity;
  let right = -Infinity;
  for (const item of items) {
    left = Math.min(left, item.left);
    right = Math.max(right, item.right);
  }
  return { left, right };
}

export function centreOf({ left, right }: Extent): number {
  return (left + right) / 2;
}

/** Negative when the two lie apart, by the distance between them. */
export function overlapOf(a: Extent, b: Extent): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** The foot of the cell that some words are centred in. A line that only underscores them is none. */
export function borderOf(words: Extent, { borders, size }: Line): Extent | undefined {
  return borders?.find(
    (border) =>
      Math.abs(centreOf(border) - centreOf(words)) < size &&
      border.right - border.left > words.right - words.left + 0.5 * size,
  );
}

const RULE = /^[-=_+|]+$/;

/** A line drawn with dashes or underscores. A row of short dashes is a row of zeros. */
export function isRule(words: readonly Word[]): boolean {
  return words.every(({ text }) => RULE.test(text)) && words.some(({ text }) => text.length > 3 || /[=_]/.test(text));
}

const BROKEN_AT_HYPHEN = /\w-$/;
const AFTER_SUSPENDED_HYPHEN = /^(?:and|or|to)$/;

/** Runs wrapped lines together, closing up a word that is broken at its hyphen. */
export function joinLines(lines: readonly Word[][]): Word[] {
  const joined: Word[] = [];
  for (const words of lines) {
    const broken = BROKEN_AT_HYPHEN.test(joined.at(-1)?.text ?? '');
    for (const word of words) {
      const closesUp = word === words[0] && broken && !AFTER_SUSPENDED_HYPHEN.test(word.text);
      joined.push(closesUp ? { ...word, attached: true } : word);
    }
  }
  return joined;
}

export function textOf(words: readonly Word[]): Text {
  const result: Text = { text: '' };
  let drift: number | undefined;
  for (const { text, attached, raised, source } of words) {
    if (result.text !== '' && !attached) result.text += ' ';
    const at = result.text.length;
    result.text += text;
    if (raised) (result.superscripts ??= []).push({ start: at, end: at + text.length });
    if (source !== undefined && source - at !== drift) {
      (result.anchors ??= []).push({ at, source });
      drift = source - at;
    }
  }
  if (words.length > 0 && words.every((word) => word.bold)) result.bold = true;
  return result;
}
