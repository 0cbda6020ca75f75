import { borderOf, type Extent, type Line, extentOf, textOf, type Word } from './line';
import type { Phrase } from './phrases';
import { kindOf } from './wordKinds';

/** Headers with these words span columns as a rule. */
const OF_A_PERIOD = /\d|^(?:ended|ending|quarter|years?)$/i;

/** Where the first word comes round again at even steps, as in "December 31, December 31,". */
function repeatStarts(words: Word[]): number[] {
  const starts = words.flatMap(({ text }, index) => (text === words[0]?.text ? [index] : []));
  const step = words.length / starts.length;
  return starts.every((start, index) => Math.abs(start - index * step) <= 0.5) ? starts : [0];
}

/** After each word that ends flush with a column, when the last word does so too. */
function flushStarts(words: Word[], columns: Extent[], size: number): number[] {
  const isFlush = (word?: Word): boolean =>
    !!word && columns.some(({ right }) => Math.abs(right - word.right) < 0.4 * size);
  if (!isFlush(words.at(-1)) || words.some(({ text }) => OF_A_PERIOD.test(text))) return [0];
  return words.flatMap((word, index) => (index === 0 || (!word.attached && isFlush(words[index - 1])) ? [index] : []));
}

/** Parts the headers of neighbouring columns that have no more than a space between them. */
export function partTouching(phrase: Phrase, columns: Extent[], line: Line): Phrase[] {
  const { words } = phrase;
  if (words[0]?.stack !== undefined) return [phrase];
  const repeats = repeatStarts(words);
  const starts = repeats.length > 1 || borderOf(phrase, line) ? repeats : flushStarts(words, columns, line.size);
  if (starts.length < 2) return [phrase];
  return starts.map((start, index) => {
    const part = words.slice(start, starts[index + 1]);
    return { words: part, ...extentOf(part), kind: kindOf(textOf(part).text), apart: true };
  });
}
