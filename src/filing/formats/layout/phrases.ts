import { type Extent, extentOf, type Line, textOf, type Word } from './line';

/** Words set close together: what a table cell would hold. */
export interface Phrase extends Extent {
  words: Word[];
  kind: 'amount' | 'year' | 'text';
  /** Set off from the phrase before it by a dot leader, or by more space than justified text has. */
  apart: boolean;
  /** An amount that ends a text, and is a cell of its own if it stands in a column. */
  tail?: Phrase;
}

export interface PhrasedLine extends Line, Extent {
  phrases: Phrase[];
  text: string;
}

const CURRENCY = String.raw`(?:[A-Z]{0,3}[$€£¥₹]|RMB|CHF|Ps\.|Rs\.?)`;
const MINUS = '[-+−–]';
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{2,3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)`;
const MARK = String.raw`(?:\((?:\d|[a-z])\)|\*{1,3}|<F\d+>|-[a-z]\))`;
const NUMBER = new RegExp(`^[(]?${MINUS}?${CURRENCY}?[(]?${MINUS}?${DIGITS}[%)x¢]{0,2}${MARK}{0,2}$`);
const BLANK = new RegExp(`^${CURRENCY}?(?:[-–—−―]{1,3}%?|-0-|[Nn]/?[AaMm]|n\\.[am]\\.|[Nn]il|#)$`);
const YEAR = new RegExp(`^(?:19|20)\\d\\d${MARK}{0,2}$`);
const OPENER = new RegExp(`^(?:[(]?${CURRENCY}[(]?|[(])$`);
const CLOSER = /^(?:[%)]{1,2}|x|pts?\.?|bps?|\d{1,2}\/\d{1,2})$/;
/** "4.5 years" is a value, whereas "5 years" may well head a column. */
const TIME_UNIT = /^(?:years|yrs\.?|months|days)$/;
const LETTER_MARK = /^(?:\([a-z]\)|\*{1,3})$/;
const RANGE_JOINT = /^(?:[-–]|to)$/;
const LEADER = /^[.…·]+$/;

/** In font sizes. */
const WIDE_GAP = 1.2;
/** In spaces. */
const PHRASE_GAP = 1.8;

export function kindOf(text: string): Phrase['kind'] {
  if (YEAR.test(text)) return 'year';
  return NUMBER.test(text) || BLANK.test(text) ? 'amount' : 'text';
}

function absorb(phrase: Phrase, next: Phrase): void {
  for (const word of next.words) phrase.words.push(word);
  phrase.right = next.right;
}

/** One phrase for each word, but that an amount takes in its signs, brackets and marks, however far off they are. */
function tokensOf({ words, size }: Line): Phrase[] {
  const tokens: Phrase[] = [];
  let leader = false;
  for (const word of words) {
    const { text, left, right } = word;
    if (LEADER.test(text)) {
      leader = true;
      continue;
    }
    const last = tokens.at(-1);
    const gap = last ? left - last.right : Infinity;
    const token: Phrase = { words: [word], left, right, kind: kindOf(text), apart: leader || gap > WIDE_GAP * size };
    leader = false;
    const measures = !token.apart && TIME_UNIT.test(text) && last?.words.at(-1)?.text.includes('.') === true;
    const closes = last?.kind === 'amount' && (CLOSER.test(text) || measures) && gap < 2 * size;
    const marks = !token.apart && (word.raised ?? (last?.kind !== 'text' && LETTER_MARK.test(text)));
    if (last && (closes || marks)) {
      last.words.push(word);
      if (closes) last.right = right;
    } else if (last?.kind === 'text' && token.kind !== 'text' && OPENER.test(last.words.at(-1)?.text ?? '')) {
      absorb(last, token);
      last.kind = 'amount';
    } else tokens.push(token);
  }
  return tokens;
}

export function phrased(line: Line): PhrasedLine {
  const isClose = (a?: Phrase, b?: Phrase): boolean =>
    !!a && !!b && !b.apart && b.left - a.right < PHRASE_GAP * line.space;
  const tokens = tokensOf(line);
  const phrases: Phrase[] = [];
  let inRange = false;
  for (const [index, token] of tokens.entries()) {
    const phrase = phrases.at(-1);
    const previous = tokens[index - 1];
    const next = tokens[index + 1];
    const opensRange: boolean =
      phrase?.kind !== 'text' &&
      RANGE_JOINT.test(token.words[0]?.text ?? '') &&
      next?.kind === phrase?.kind &&
      isClose(previous, token) &&
      isClose(token, next);
    const bothValues = token.kind !== 'text' && (phrase?.kind !== 'text' || (token.kind === 'amount' && phrase.tail));
    if (phrase && (opensRange || inRange)) {
      absorb(phrase, token);
      // "2.5% - 3.0%" is a value, whereas "1 - 3" and "2024 - 2025" head columns.
      if (inRange && !/[.%$]/.test(textOf(phrase.words).text)) phrase.kind = 'text';
    } else if (phrase && isClose(phrase, token) && !bothValues) {
      absorb(phrase, token);
      phrase.kind = 'text';
      phrase.tail = token.kind === 'amount' ? token : undefined;
    } else phrases.push(token);
    inRange = opensRange && !inRange;
  }
  const { words } = line;
  return { ...line, phrases, text: textOf(words).text, left: words[0]?.left ?? 0, right: words.at(-1)?.right ?? 0 };
}

/** Parts headers that nearly touch, as in "December 31, December 31,", where the first word comes round again. */
export function splitRepeats(phrase: Phrase): Phrase[] {
  const { words } = phrase;
  const starts = words.flatMap(({ text }, index) => (text === words[0]?.text ? [index] : []));
  const parts = starts.map((start, index) => words.slice(start, starts[index + 1]));
  if (parts.length < 2 || parts.some(({ length }) => Math.abs(length - words.length / parts.length) > 0.5))
    return [phrase];
  return parts.map((part) => ({ words: part, ...extentOf(part), kind: kindOf(textOf(part).text), apart: true }));
}
