import type { Cell } from '../../blocks/blocks';
import { STARTS_MID_SENTENCE } from './bodies';
import { type Frame, overValues, SCALE_NOTE } from './headerLines';
import { type Extent, extentOf, joinLines, overlapOf, textOf, type Word } from './line';
import type { Phrase, PhrasedLine } from './phrases';
import { type ColumnRange, type HeadedColumn, spansOf, widen } from './spans';
import { unstacked } from './stacked';
import { partTouching } from './touching';
import { ENDS_MID_SENTENCE } from './wrapping';

interface Header extends ColumnRange {
  words: Word[];
  /** Rows up from the bottom of the header. */
  level: number;
}

/** "2024 vs. 2023" often heads both an amount and a percentage, and stands over only one of them. */
function coverBareColumns(headers: Header[], columns: Extent[]): void {
  const lowest = headers.filter(({ level }) => level === 0);
  for (const [index, column] of columns.entries()) {
    if (lowest.some(({ first, last }) => first <= index && index <= last)) continue;
    const [nearest] = lowest
      .filter(({ first, last }) => last === index - 1 || (first === index + 1 && index > 0))
      .sort((a, b) => overlapOf(extentOf(b.words), column) - overlapOf(extentOf(a.words), column));
    if (!nearest) continue;
    nearest.first = Math.min(nearest.first, index);
    nearest.last = Math.max(nearest.last, index);
  }
}

/** The header that a phrase is the upper line of, where their words run on: "Accrued" over "liabilities". */
function wrappedInto(phrase: Phrase, span: ColumnRange, headers: Header[]): Header | undefined {
  const topmost = headers.filter(
    (header) =>
      header.first >= span.first &&
      header.last <= span.last &&
      !headers.some(({ level, first, last }) => level > header.level && first <= header.last && last >= header.first),
  );
  const [below, ...others] = topmost.filter(({ words }) => overlapOf(extentOf(words), phrase) > 0);
  if (!below || others.length > 0 || below.first === below.last) return undefined;
  const [upper, lower] = [textOf(phrase.words).text, textOf(below.words).text];
  // "Years ended December 31," runs on into every year below it, and not just the one in the middle.
  const runsOn = STARTS_MID_SENTENCE.test(lower) || (ENDS_MID_SENTENCE.test(upper) && !/^\d/.test(lower));
  return runsOn ? below : undefined;
}

/** The spanning header that a phrase is typed flush left over, in a line of several such. */
function flushOver(phrase: Phrase, headers: Header[], { phrases, size }: PhrasedLine): Header | undefined {
  const top = Math.max(...headers.map(({ level }) => level));
  const under = ({ left }: Phrase): Header | undefined =>
    headers.find(
      ({ level, first, last, words }) =>
        level === top && first < last && Math.abs(extentOf(words).left - left) < size / 4,
    );
  return phrases.length > 1 && phrases.every(under) ? under(phrase) : undefined;
}

/** Each phrase of a line of them stands between a pair of the years above it, and so is said of both. */
function isBetweenYears(phrases: Phrase[], above: Phrase[], width: number): boolean {
  const years = above.slice(-width);
  const isBetween = ({ left, right }: Phrase, at: number): boolean =>
    years[2 * at]!.right < left && right < years[2 * at + 1]!.left;
  const arePaired =
    width === 2 * phrases.length && years.length === width && years.every(({ kind }) => kind === 'year');
  return arePaired && phrases.every(isBetween);
}

function rowOf(headers: Header[], width: number): Cell[] {
  const cells: Cell[] = [];
  for (let column = 0; column < width;) {
    const header = headers.find(({ first }) => first === column);
    const colSpan = header ? header.last - header.first + 1 : 1;
    cells.push({ ...textOf(header?.words ?? []), ...(colSpan > 1 && { colSpan }) });
    column += colSpan;
  }
  return cells;
}

/** The header of a grid. Lines are taken from the bottom up, since what a header spans shows in the headers below it. */
export function headerRows(lines: PhrasedLine[], frame: Frame): Cell[][] {
  const columns = frame.columns.map((column): HeadedColumn => ({ ...column, header: '', top: Infinity }));
  const headers: Header[] = [];
  const corner: Word[] = [];
  const upwards = unstacked(lines).toReversed();
  for (const [at, line] of upwards.entries()) {
    const over = SCALE_NOTE.test(line.text) && line.phrases.length === 1 ? [] : overValues(line, frame);
    const phrases = over.flatMap((phrase) =>
      over.length > 1 || /\d/.test(line.text) ? partTouching(phrase, frame.columns, line) : phrase,
    );
    corner.unshift(...line.phrases.slice(0, line.phrases.length - over.length).flatMap((phrase) => phrase.words));
    const flush = phrases.map((phrase) => flushOver(phrase, headers, line));
    const spans = isBetweenYears(phrases, upwards[at + 1]?.phrases ?? [], columns.length)
      ? phrases.map((_, pair) => ({ first: 2 * pair, last: 2 * pair + 1 }))
      : spansOf(phrases, line, columns);
    for (const [index, span] of spans.entries()) {
      const phrase = phrases[index];
      if (!phrase) continue;
      const { first, last } = flush[index] ?? wrappedInto(phrase, span, headers) ?? span;
      const beneath = headers.filter((header) => header.first <= last && header.last >= first);
      const level = Math.max(-1, ...beneath.map((header) => header.level));
      const same = beneath.find((header) => header.level === level && header.first === first && header.last === last);
      if (!same) headers.push({ first, last, words: [...phrase.words], level: level + 1 });
      else if (same.words.some((word) => phrases[index - 1]?.words.includes(word))) same.words.push(...phrase.words);
      else same.words = joinLines([phrase.words, same.words]);
      for (const column of columns.slice(first, last + 1)) {
        column.header = `${textOf(phrase.words.filter((word) => !word.raised)).text} ${column.header}`.trim();
        column.top = line.y;
        if (first === last) widen(column, phrase);
      }
    }
  }
  coverBareColumns(headers, frame.columns);
  const depth = Math.max(-1, ...headers.map((header) => header.level)) + 1;
  return Array.from({ length: depth }, (_, row) => {
    const level = depth - 1 - row;
    return [
      textOf(level === 0 ? corner : []),
      ...rowOf(
        headers.filter((header) => header.level === level),
        columns.length,
      ),
    ];
  });
}
