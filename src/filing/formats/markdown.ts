import type { Html, Nodes, PhrasingContent, Table, TableCell, Text as TextNode } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Block, Cell, Document, Text } from '../blocks';
import { readHtml } from '../html/readHtml';
import { textOf, type Word } from './layout/line';
import { convertedRows } from './markdownTable';
import { readTypewritten, sourceLines } from './typewritten';

const PAGE_COMMENT = /^<!--\s*page/i;
const ENTITY = /&#?\w{2,8};/y;
const SPACE = /[\s\u200b]/;

/** Gathers the words of inline content, each with its place in the file. */
class Inline {
  readonly words: Word[] = [];
  private spaced = true;
  private raised = false;

  constructor(private readonly markdown: string) {}

  add(nodes: PhrasingContent[], bold = false): this {
    for (const node of nodes) {
      if (node.type === 'text' || node.type === 'inlineCode') this.addText(node, bold);
      else if (node.type === 'html') this.addTag(node);
      else if ('children' in node) this.add(node.children, bold || node.type === 'strong' || node.type === 'emphasis');
      else this.spaced = true;
    }
    return this;
  }

  private addTag({ value }: Html): void {
    if (/^<\/?sup\b/i.test(value)) this.raised = value[1] !== '/';
    else if (/^<br\b/i.test(value)) this.spaced = true;
  }

  /** Escapes, entities and line prefixes make the source longer than the text, so the two are walked in step. */
  private addText({ value, position }: Pick<TextNode, 'value' | 'position'>, bold: boolean): void {
    const { markdown, words, raised } = this;
    const end = position?.end.offset ?? 0;
    let source = position?.start.offset ?? 0;
    let word: Word | undefined;
    for (const character of value) {
      const blank = SPACE.test(character);
      while (!blank && source < end && markdown[source] !== '&' && !markdown.startsWith(character, source)) source++;
      if (blank) this.spaced = true;
      else if (word && !this.spaced && (word.source ?? 0) + word.text.length === source) word.text += character;
      else words.push((word = { text: character, left: 0, right: 0, attached: !this.spaced, raised, bold, source }));
      this.spaced = blank;
      ENTITY.lastIndex = source;
      source += (markdown[source] === '&' ? ENTITY.exec(markdown)?.[0].length : undefined) ?? character.length;
    }
  }
}

function inlineText(nodes: PhrasingContent[], markdown: string): Text {
  return textOf(new Inline(markdown).add(nodes).words);
}

function cellOf({ children }: TableCell, markdown: string): Cell {
  const [first] = children;
  const indent = first?.type === 'text' ? first.value.length - first.value.trimStart().length : 0;
  return { ...inlineText(children, markdown), indent };
}

function gridOf(table: Table, markdown: string): Block {
  return {
    kind: 'grid',
    rows: convertedRows(table.children.map((row) => row.children.map((cell) => cellOf(cell, markdown)))),
  };
}

function blocksOf(node: Nodes, markdown: string): Block[] {
  const { start, end } = node.position ?? {};
  switch (node.type) {
    case 'heading':
    case 'paragraph': {
      const text = inlineText(node.children, markdown);
      return text.text === ''
        ? []
        : [{ kind: 'paragraph', ...text, ...(node.type === 'heading' && { level: node.depth }) }];
    }
    case 'table':
      return [gridOf(node, markdown)];
    case 'thematicBreak':
      return [{ kind: 'page-break' }];
    case 'html':
      return PAGE_COMMENT.test(node.value) ? [{ kind: 'page-break' }] : readHtml(node.value).blocks;
    case 'code':
      return readTypewritten(
        [...sourceLines(markdown.slice(start?.offset, end?.offset), start?.offset)].filter(
          ({ text }) => !/^\s*(?:```|~~~)/.test(text),
        ),
      );
    default:
      return 'children' in node ? node.children.flatMap((child) => blocksOf(child, markdown)) : [];
  }
}

export function readMarkdown(markdown: string): Document {
  const root = fromMarkdown(markdown, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  return { format: 'markdown', blocks: blocksOf(root, markdown) };
}
