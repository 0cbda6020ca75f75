import MarkdownIt from 'markdown-it';
import type { Token } from 'markdown-it/index.js';
import type { Block, Cell, Document } from '../../blocks/blocks';
import { readHtml } from '../html/readHtml';
import { readTypewritten, sourceLines } from '../layout/typewritten';
import { InlineSource } from './markdownInline';
import { convertedRows } from './markdownTable';

const PAGE_COMMENT = /^\s*<!--\s*page/i;
const LINE_END = /\r\n?|\n/g;
const LEADING_SPACES = /^(?:&nbsp;|&#160;|&e[mn]sp;)*/;

function cellOf(token: Token, row: InlineSource): Cell {
  return { ...row.read(token.children ?? []), indent: LEADING_SPACES.exec(token.content)?.[0].length };
}

export function readMarkdown(markdown: string): Document {
  const lineStarts = [0, ...Array.from(markdown.matchAll(LINE_END), ({ 0: end, index }) => index + end.length)];
  const sourceOf = ([first, end]: number[]): [text: string, offset: number] => {
    const start = lineStarts[first ?? 0] ?? markdown.length;
    return [markdown.slice(start, lineStarts[end ?? 0]), start];
  };
  // Left unjoined, every text token is a literal piece of the file.
  const tokens = new MarkdownIt({ html: true }).disable('text_join').parse(markdown, {});

  const blocks: Block[][] = [];
  let rows: Cell[][] = [];
  let row: InlineSource | undefined;
  for (const [index, token] of tokens.entries()) {
    const { type, content } = token;
    const lines = token.map ?? [];
    if (type === 'tr_open') {
      row = new InlineSource(...sourceOf(lines));
      rows.push([]);
    } else if (type === 'table_close') {
      blocks.push([{ kind: 'grid', rows: convertedRows(rows) }]);
      [rows, row] = [[], undefined];
    } else if (type === 'inline' && row) rows.at(-1)?.push(cellOf(token, row));
    else if (type === 'inline') {
      const text = new InlineSource(...sourceOf(lines)).read(token.children ?? []);
      const opening = tokens[index - 1];
      const level = opening?.type === 'heading_open' ? Number(opening.tag.slice(1)) : undefined;
      if (text.text !== '') blocks.push([{ kind: 'paragraph', ...text, level }]);
    } else if (type === 'hr' || (type === 'html_block' && PAGE_COMMENT.test(content)))
      blocks.push([{ kind: 'page-break' }]);
    else if (type === 'html_block') blocks.push(readHtml(content).blocks);
    else if (type === 'code_block' || type === 'fence') {
      const typed = [...sourceLines(...sourceOf(lines))].filter(
        ({ text }) => type !== 'fence' || !text.includes(token.markup),
      );
      blocks.push(readTypewritten(typed));
    }
  }
  return { format: 'markdown', blocks: blocks.flat() };
}
