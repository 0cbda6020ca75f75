import type { Paragraph } from '../../blocks';
import { STARTS_MID_SENTENCE } from './bodies';
import { centreOf, extentOf, textOf, type Word } from './line';
import type { PhrasedLine } from './phrases';

const LIST_MARK = /^(?:[•·▪■●◦\uf0b7\uf0a7]|\(\w{1,2}\) [A-Z])/;
const ENDS_SENTENCE = /[.:?!]["”’)]?$/;
const BROKEN_AT_HYPHEN = /\w-$/;
const ITEM_HEADING = /^(?:item|note|part) [\dIV]+[A-C]?[.:]? *[-–—]? *(?:[A-Z]|$)/i;
/** Lines on each side whose widths show where the right margin is. */
const NEIGHBOURS = 6;
/** In font sizes: no column of prose is narrower, so a stack of short lines is not a paragraph. */
const MIN_MEASURE = 18;

function isBold({ words }: PhrasedLine): boolean {
  return words.every((word) => word.bold);
}

/** The lines of a title block share a centre, and neither edge. */
function isCentred(above: PhrasedLine, line: PhrasedLine): boolean {
  return (
    Math.abs(centreOf(above) - centreOf(line)) < line.size &&
    Math.abs(above.left - line.left) > 0.2 * line.size &&
    above.words.length < 10
  );
}

/** Whether `line` carries on the paragraph that `above` is in. */
function continues(above: PhrasedLine, line: PhrasedLine, margin: number): boolean {
  const { size } = line;
  const gap = (line.y - above.y) / size;
  if (gap < 0 || Math.abs(size - above.size) > 0.12 * size || LIST_MARK.test(line.text)) return false;
  const ended = ENDS_SENTENCE.test(above.text);
  const firstWord = (line.words[0]?.right ?? line.left) - line.left;
  const full = above.right + firstWord > margin - 0.2 * (margin - above.left) && above.words.length > 3;
  // Double-spaced text leaves a blank line inside a sentence.
  if (STARTS_MID_SENTENCE.test(line.text) && !ended) return gap < (full ? 2.6 : 1.7);
  if (gap > 1.7 || !full || isBold(above) !== isBold(line) || (isCentred(above, line) && !ended)) return false;
  if (ended) return line.left < above.left + size && !ITEM_HEADING.test(line.text);
  return !line.phrases.some((phrase, index) => index > 1 && phrase.apart && phrase.kind !== 'text');
}

export function paragraphsOf(lines: PhrasedLine[]): Paragraph[] {
  const paragraphs: Word[][] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    const words = paragraphs.at(-1);
    const nearby = extentOf(lines.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS));
    const margin = Math.max(nearby.right, nearby.left + MIN_MEASURE * line.size);
    if (above && words && continues(above, line, margin)) {
      const attached = BROKEN_AT_HYPHEN.test(above.text) && !/^(?:and|or|to)\b/.test(line.text);
      for (const [place, word] of line.words.entries()) words.push(place === 0 ? { ...word, attached } : word);
    } else paragraphs.push([...line.words]);
  }
  return paragraphs.map((words) => ({ kind: 'paragraph', ...textOf(words) }));
}
