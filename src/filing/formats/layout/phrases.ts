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
/** Most of a page, and quick to tell. */
const PLAIN_WORD = /^[A-MO-Za-mo-z][a-z](?!\.)/;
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
  if (PLAIN_WORD.test(text)) return 'text';
  if (YEAR.test(text)) return 'year';
  return NUMBER.test(text) || BLANK.test(text) ? 'amount' : 'text';
}

function isClose(before: Phrase, after: Phrase, space: number): boolean {
  return !after.apart && after.left - before.right < PHRASE_GAP * space;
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
    const kind = word.raised ? 'text' : kindOf(text);
    const token: Phrase = { words: [word], left, right, kind, apart: leader || gap > WIDE_GAP * size };
    leader = false;
    const measures = !token.apart && TIME_UNIT.test(text) && last?.words.at(-1)?.text.includes('.') === true;
    const closes = last?.kind === 'amount' && (CLOSER.test(text) || measures) && gap < 2 * size;
    const marks = word.raised ? gap < 3 * size : !token.apart && last?.kind !== 'text' && LETTER_MARK.test(text);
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

/** Joins the ends of a range. "2.5% - 3.0%" is a value, whereas "1 - 3" and "2024 - 2025" head columns. */
function joinRanges(tokens: Phrase[], space: number): Phrase[] {
  const joined: Phrase[] = [];
  for (const token of tokens) {
    const [from, joint] = [joined.at(-2), joined.at(-1)];
    const isJoint = joint?.words.length === 1 && RANGE_JOINT.test(joint.words[0]?.text ?? '');
    if (
      from &&
      isJoint &&
      token.kind !== 'text' &&
      from.kind === token.kind &&
      isClose(from, joint, space) &&
      isClose(joint, token, space)
    ) {
      joined.pop();
      absorb(from, joint);
      absorb(from, token);
      if (!/[.%$]/.test(textOf(from.words).text)) from.kind = 'text';
    } else joined.push(token);
  }
  return joined;
}

export function phrased(line: Line): PhrasedLine {
  const { words, y, size, space, underlines } = line;
  const tokens = joinRanges(tokensOf(line), space);
  const phrases: Phrase[] = [];
  tokens.forEach((token, index) => {
    const phrase = phrases.at(-1);
    const next = tokens[index + 1];
    const afterValue = phrase?.kind !== 'text' || (token.kind === 'amount' && phrase.tail !== undefined);
    const beforeWord = next?.kind === 'text' && isClose(token, next, space);
    // One space is enough to part two values, though not inside a sentence.
    if (phrase && isClose(phrase, token, space) && (token.kind === 'text' || !afterValue || beforeWord)) {
      absorb(phrase, token);
      phrase.kind = 'text';
      phrase.tail = token.kind === 'amount' ? token : undefined;
    } else phrases.push(token);
  });
  const { left, right } = extentOf(words);
  return { words, y, size, space, underlines, phrases, text: textOf(words).text, left, right };
}
