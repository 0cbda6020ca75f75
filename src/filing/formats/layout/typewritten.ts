import { allMatches } from '../../../text/matches';
import type { Block } from '../../blocks/blocks';
import { layOut } from './layOut';
import { isRule, type Line, WORD, type Word } from './line';

/** A line of a file, with its offset. */
export interface SourceLine {
  text: string;
  source: number;
}

const TAB_STOP = 8;
/** Positions are counted in characters, and type is about twice as tall as it is wide. */
const SIZE = 2;
const LEADING = 1.2 * SIZE;

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const PAGE_BREAK = /^\s*<PAGE>(?:\s*\d+\s*$)?|\f/i;
const TABLE_END = /<\/TABLE>|<FN>/i;
const EDGAR_TAG = /<\/?(?:TABLE|CAPTION|S|C|FN|PAGE|R|PRE)>/gi;
/** Privacy-enhanced mail puts "- " before a line that starts with a dash. */
const DASH_ESCAPE = /^- (?=-)/;
const LONG_RULE = /^[-=]{5,}$/;
const BOX_SIDE = /^ ?\||\|\s*$/g;

export function* sourceLines(text: string, offset = 0): Generator<SourceLine> {
  for (const { 0: whole, 1: line = '', index } of text.matchAll(LINE)) {
    if (whole !== '') yield { text: line, source: offset + index };
  }
}

/** A tab moves to the next tab stop, or always a `wide` step. */
export function wordsOf({ text, source }: SourceLine, tabs: 'stops' | 'wide' = 'stops'): Word[] {
  const words: Word[] = [];
  let column = 0;
  let done = 0;
  for (const { 0: word, index } of allMatches(text, WORD)) {
    const attached = index === done && index > 0;
    for (; done < index; done++)
      column += text[done] === '\t' ? TAB_STOP - (tabs === 'stops' ? column % TAB_STOP : 0) : 1;
    words.push({ text: word, left: column, right: (column += word.length), attached, source: source + index });
    done += word.length;
  }
  return words;
}

export function lineOf(words: Word[], y: number): Line {
  return { words, y, size: SIZE, space: 1 };
}

/** Blanks are put in place of markup, so that every column and offset still holds. */
function withoutMarkup(text: string): string {
  const blank = (markup: string): string => ' '.repeat(markup.length);
  return text.replace(PAGE_BREAK, blank).replace(EDGAR_TAG, blank).replace(DASH_ESCAPE, blank).replace(BOX_SIDE, blank);
}

/** Reads text whose columns are lined up with spaces and tab stops, as filings were until 2001. */
export function readTypewritten(sourceText: Iterable<SourceLine>): Block[] {
  const blocks: Block[][] = [];
  let lines: Line[] = [];
  let y = 0;
  for (const { text, source } of sourceText) {
    if (text === '') {
      y += LEADING;
      continue;
    }
    const newPage = PAGE_BREAK.test(text);
    if (newPage || TABLE_END.test(text)) {
      blocks.push(layOut(lines), newPage ? [{ kind: 'page-break' }] : []);
      lines = [];
    }
    const words = wordsOf({ text: withoutMarkup(text), source });
    // A rule under one header may share its line with the header of another column.
    const rules = isRule(words) ? words : words.filter((word) => LONG_RULE.test(word.text));
    const above = lines.at(-1);
    if (above?.y === y && rules.length > 0) above.underlines = rules;
    if (words.length === 0) y += text.includes('<') ? 0 : LEADING;
    else if (rules.length === words.length) y += LEADING / 2;
    else
      lines.push(
        lineOf(
          words.filter((word) => !LONG_RULE.test(word.text)),
          (y += LEADING),
        ),
      );
  }
  return [...blocks, layOut(lines)].flat();
}
