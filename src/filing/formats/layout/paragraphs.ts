import type { Paragraph } from '../../blocks/blocks';
import { statementTitled } from '../../flow/statementTitles';
import { isScaleNote } from '../../table/scaleNote';
import { STARTS_MID_SENTENCE } from './bodies';
import { centreOf, extentOf, joinLines, textOf, type Word } from './line';
import type { PhrasedLine } from './phrases';

/** In font sizes: the most that lies between two lines of a paragraph, unless the page is set more widely. */
const LEADING = 1.7;
const LIST_MARK = /^(?:[•·▪■●◦\uf0b7\uf0a7]|\(\w{1,2}\) [A-Z])/;
const PROSE = /(?: [a-z]+,?){4}/;
const ENDS_SENTENCE = /[.:?!]["”’)]?$/;

const ITEM_HEADING = /^(?:item|note|part) [\dIV]+[A-C]?[.:]? *[-–—]? *(?:[A-Z]|$)/i;
/** Lines on each side whose widths show where the right margin is. */
const NEIGHBOURS = 6;
/** In font sizes: no column of prose is narrower, so a stack of short lines is not a paragraph. */
const MIN_MEASURE = 18;

function isBold({ words }: PhrasedLine): boolean {
  return words.every((word) => word.bold);
}

function isTitle({ text }: PhrasedLine): boolean {
  return /^[A-Z(]/.test(text) && ((text.startsWith('(') && isScaleNote(text)) || statementTitled(text) !== undefined);
}

/** The lines of a title block share a centre, and neither edge. */
function isCentred(above: PhrasedLine, line: PhrasedLine): boolean {
  return (
    Math.abs(centreOf(above) - centreOf(line)) < line.size &&
    Math.abs(above.left - line.left) > 0.2 * line.size &&
    above.words.length < 10
  );
}

/** A row of a table of words, with gaps that justified prose never has. */
function isSpreadOut({ phrases, size }: PhrasedLine): boolean {
  return phrases.some((phrase, index) => phrase.left - (phrases[index - 1]?.right ?? Infinity) > 3 * size);
}

/** Whether `line` carries on the paragraph that `above` is in. */
function continues(above: PhrasedLine, line: PhrasedLine, margin: number, leading: number): boolean {
  const { size } = line;
  const gap = (line.y - above.y) / size;
  if (gap < 0 || Math.abs(size - above.size) > 0.12 * size || LIST_MARK.test(line.text)) return false;
  const ended = ENDS_SENTENCE.test(above.text);
  const firstWord = (line.words[0]?.right ?? line.left) - line.left;
  const full = above.right + firstWord > margin - 0.2 * (margin - above.left) && above.words.length > 3;
  // Double-spaced text leaves a blank line inside a sentence.
  if (STARTS_MID_SENTENCE.test(line.text) && !ended) return gap < (full ? 2.6 : 1.7);
  if (
    gap > (ended ? LEADING : leading) ||
    !full ||
    isBold(above) !== isBold(line) ||
    (isCentred(above, line) && !ended)
  )
    return false;
  if (isTitle(above) || isTitle(line) || (isSpreadOut(above) && isSpreadOut(line))) return false;
  if (ended) return line.left < above.left + size && !ITEM_HEADING.test(line.text);
  return !line.phrases.some((phrase, index) => index > 1 && phrase.apart && phrase.kind !== 'text');
}

/** Pages mix measures, so the margin is taken from the prose nearby, and from the whole page only where there is none. */
function marginsOf(lines: PhrasedLine[], pageRight: number): number[] {
  const prose = lines.map(({ text }) => PROSE.test(text));
  return lines.map(({ size }, index) => {
    const [from, to] = [Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS];
    const { left, right } = extentOf(lines.slice(from, to));
    return Math.max(prose.slice(from, to).includes(true) ? right : pageRight, left + MIN_MEASURE * size);
  });
}

/** A line that starts in the middle of a sentence shows how widely the paragraphs are set. */
function leadingOf(lines: PhrasedLine[]): number {
  const gaps = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    return above && STARTS_MID_SENTENCE.test(line.text) ? (line.y - above.y) / line.size : [];
  });
  const usual = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  return usual < 2.2 ? Math.max(LEADING, usual * 1.02) : LEADING;
}

export function paragraphsOf(lines: PhrasedLine[], pageRight: number): Paragraph[] {
  const margins = marginsOf(lines, pageRight);
  const leading = leadingOf(lines);
  const paragraphs: Word[][][] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (above && continues(above, line, margins[index] ?? pageRight, leading)) paragraphs.at(-1)?.push(line.words);
    else paragraphs.push([line.words]);
  }
  return paragraphs.map((paragraph) => ({ kind: 'paragraph', ...textOf(joinLines(paragraph)) }));
}
