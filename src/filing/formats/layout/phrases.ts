import { asksForYears, namesAmount, runOn } from '../../table/falseYears';
import { type Extent, extentOf, type Line, textOf, type Word } from './line';
import { type Kind, kindOf, OPENER } from './wordKinds';

/** Words set close together: what a table cell would hold. */
export interface Phrase extends Extent {
  words: Word[];
  kind: Kind;
  /** Set off from the phrase before it by a dot leader, or by more space than justified text has. */
  apart: boolean;
  /** An amount that ends a text, and is a cell of its own if it stands in a column. */
  tail?: Phrase;
}

export interface PhrasedLine extends Line, Extent {
  phrases: Phrase[];
  text: string;
}

const CLOSER = /^(?:[%)]{1,2}|x|pts?\.?|bps?|\d{1,2}\/\d{1,2})$/;
/** "4.5 years" is a value, whereas "5 years" may well head a column. */
const TIME_UNIT = /^(?:years|yrs\.?|months|days)$/;
const LETTER_MARK = /^(?:\([a-z]\)|\*{1,3})$/;
/** Or else a small negative amount. */
export const NUMBER_MARK = /^\(\d\)$/;
const RANGE_JOINT = /^(?:[-–/]|to)$/;
export const SCALE_WORD = /^[mb]illion$/i;
const HEDGE = /^(?:approximately|approx\.|about|~)$/i;
/** The next three digits of a number that is grouped with spaces. */
const NEXT_GROUP = /^\d{3}(?:[.,]\d{1,2})?\)?$/;
const GROUP = /^[(\-−–]?[€£]?\d{1,3}$/;
const UNGROUPED = /^\W{0,3}(?!(?:19|20)\d\d\b)\d{4,}\)?$/;
const LEADER = /^[.…·]+$/;

/** In font sizes. */
const WIDE_GAP = 1.2;
/** In spaces. */
const PHRASE_GAP = 1.8;

function isClose(before: Phrase, after: Phrase, space: number): boolean {
  return !after.apart && after.left - before.right < PHRASE_GAP * space;
}

function absorb(phrase: Phrase, next: Phrase): void {
  for (const word of next.words) phrase.words.push(word);
  phrase.right = next.right;
}

function opens({ words, apart }: Phrase, amount: Phrase): boolean {
  const { text = '' } = words.at(-1) ?? {};
  return OPENER.test(text) || (apart && !amount.apart && amount.kind === 'amount' && HEDGE.test(text));
}

/** Whether the last three tokens are a range that stands apart, as "$67.0 to $70.0" does in a cell. */
function opensCell(tokens: Phrase[]): boolean {
  const [from, joint] = [tokens.at(-3), tokens.at(-2)];
  return from?.apart === true && from.kind === 'amount' && RANGE_JOINT.test(joint?.words[0]?.text ?? '');
}

/** "Cost of sales 2021 1998" holds amounts, since the years over columns follow one another. */
function withoutFalseYears(phrases: Phrase[], amongAmounts = false): Phrase[] {
  const [label, ...cells] = phrases;
  if (label?.kind !== 'text' || cells.length < 2 || !cells.every(({ kind, apart }) => kind === 'year' && apart))
    return phrases;
  const years = cells.map(({ words }) => parseInt(words[0]?.text ?? ''));
  const { text } = textOf(label.words);
  if ((runOn(years) && !(amongAmounts && namesAmount(text))) || asksForYears(text)) return phrases;
  return [label, ...cells.map((cell): Phrase => ({ ...cell, kind: 'amount' }))];
}

/** Next to a row that writes "5100" with no comma, even a run of years may be amounts. */
export function amongNeighbours(line: PhrasedLine, at: number, lines: PhrasedLine[]): PhrasedLine {
  if (line.phrases.at(-1)?.kind !== 'year') return line;
  const isUngrouped = (other?: PhrasedLine): boolean =>
    other?.phrases.some(({ kind, words }) => kind === 'amount' && UNGROUPED.test(textOf(words).text)) ?? false;
  const above = lines[at - 1];
  const isInTable = above?.phrases.at(-1)?.kind === 'amount' && line.y - above.y < 1.8 * line.size;
  return isInTable && [above, lines[at + 1]].some(isUngrouped)
    ? { ...line, phrases: withoutFalseYears(line.phrases, true) }
    : line;
}

/** One phrase for each word, but that an amount takes in its signs, brackets and marks, however far off they are. */
function tokensOf({ words, size, space }: Line): Phrase[] {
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
    const grouped =
      last?.apart && gap < 1.4 * space && NEXT_GROUP.test(text) && last.words.every((each) => GROUP.test(each.text));
    const scaled = !token.apart && SCALE_WORD.test(text) && (last?.apart === true || opensCell(tokens));
    const closes = last?.kind === 'amount' && (CLOSER.test(text) || measures || grouped || scaled) && gap < 2 * size;
    const isMark = LETTER_MARK.test(text) || (last?.kind === 'year' && NUMBER_MARK.test(text));
    const marks = word.raised ? gap < 3 * size : !token.apart && last?.kind !== 'text' && isMark;
    if (last && (closes || marks)) {
      last.words.push(word);
      if (closes) last.right = right;
    } else if (last?.kind === 'text' && token.kind !== 'text' && opens(last, token)) {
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

/** The last amount of "(shares held: 2024 - 1,652; 2023 - 1,647)" has the bracket of the label, and none of its own. */
function closesAside({ kind }: Phrase, { words }: Phrase): boolean {
  return kind === 'text' && /^[^(]*\)$/.test(textOf(words).text);
}

export function phrased(line: Line): PhrasedLine {
  const { words, y, size, space, underlines, borders } = line;
  const tokens = joinRanges(tokensOf(line), space);
  const phrases: Phrase[] = [];
  tokens.forEach((token, index) => {
    const phrase = phrases.at(-1);
    const next = tokens[index + 1];
    const afterValue = phrase?.kind !== 'text' || (token.kind === 'amount' && phrase.tail !== undefined);
    const beforeWord = next?.kind === 'text' && isClose(token, next, space);
    // One space is enough to part two values, though not inside a sentence.
    if (
      phrase &&
      isClose(phrase, token, space) &&
      (token.kind === 'text' || !afterValue || beforeWord || closesAside(phrase, token))
    ) {
      absorb(phrase, token);
      phrase.kind = 'text';
      phrase.tail = token.kind === 'amount' ? token : undefined;
    } else phrases.push(token);
  });
  const { left, right } = extentOf(words);
  return {
    words,
    y,
    size,
    space,
    underlines,
    borders,
    phrases: withoutFalseYears(phrases),
    text: textOf(words).text,
    left,
    right,
  };
}
