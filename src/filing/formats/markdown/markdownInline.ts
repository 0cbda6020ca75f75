import type { Token } from 'markdown-it/index.js';
import type { Text } from '../../blocks/blocks';
import { textOf, type Word } from '../layout/line';

const WORD = /[^\s\u200b]+/g;
const EMPHASIS = /^(?:strong|em)_/;
const SUPERSCRIPT = /^<\/?sup\b/i;
const LINE_BREAK = /^<br\b/i;

/** The source of a paragraph or a table row. The parser gives no offsets inside one, so each piece is looked for in turn. */
export class InlineSource {
  private cursor = 0;

  constructor(
    private readonly source: string,
    private readonly offset: number,
  ) {}

  /** Moves past the next occurrence of a piece, and returns its offset in the file. */
  private pass(piece: string): number {
    const found = this.source.indexOf(piece, this.cursor);
    if (found < 0) return this.offset + this.cursor;
    this.cursor = found + piece.length;
    return this.offset + found;
  }

  /** Link targets and images are passed over, and emphasis of either kind counts as bold. */
  read(tokens: Token[]): Text {
    const words: Word[] = [];
    let emphasis = 0;
    let raised = false;
    let spaced = true;
    for (const { type, content, markup, nesting } of tokens) {
      if (type === 'text' || type === 'text_special' || type === 'code_inline') {
        // An escape or an entity is longer in the file, and its last character stands for it.
        const source = type === 'text_special' ? this.pass(markup) + markup.length - 1 : this.pass(content);
        for (const { 0: text, index } of content.matchAll(WORD)) {
          words.push({
            text,
            left: 0,
            right: 0,
            attached: index === 0 && !spaced,
            raised,
            bold: emphasis > 0,
            source: source + index,
          });
        }
        if (content !== '') spaced = /[\s\u200b]$/.test(content);
      } else if (EMPHASIS.test(type)) emphasis += nesting;
      else if (type === 'html_inline') {
        this.pass(content);
        if (SUPERSCRIPT.test(content)) raised = !content.startsWith('</');
        spaced ||= LINE_BREAK.test(content);
      } else if (type === 'link_close' && this.source.startsWith('](', this.cursor)) this.pass(')');
      else if (type === 'softbreak' || type === 'hardbreak') spaced = true;
    }
    return textOf(words);
  }
}
