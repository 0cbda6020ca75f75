import type { Block, Cell, Text } from '../blocks';
import { joinTexts, textsOf } from '../text';
import type { IndentedParagraph } from './line';

/** A cell as HTML has it, which may hold anything up to a whole page. */
export interface HtmlCell {
  blocks: Block[];
  colSpan: number;
  rowSpan: number;
}

/** Several paragraphs this long in one cell are running text, not a wrapped label. */
const PROSE_LENGTH = 700;

function holdsLayout({ blocks }: HtmlCell): boolean {
  let length = 0;
  for (const block of blocks) {
    if (block.kind === 'grid' && block.rows.length > 1) return true;
    if (block.kind === 'paragraph') length += block.text.length;
  }
  return blocks.length > 2 && length > PROSE_LENGTH;
}

const BLANK: Text = { text: '' };

function flatten(blocks: Block[]): Text {
  return blocks.length === 0 ? BLANK : joinTexts(blocks.flatMap(textsOf));
}

function toCell({ blocks, colSpan, rowSpan }: HtmlCell): Cell {
  const [first] = blocks;
  const { text, tags, superscripts, bold } =
    blocks.length === 1 && first?.kind === 'paragraph' ? first : flatten(blocks);
  return {
    text,
    colSpan,
    rowSpan,
    tags,
    superscripts,
    bold,
    indent: (first as Partial<IndentedParagraph> | undefined)?.indent,
  };
}

/** A `<table>` as a grid or, where it only lays out a page, as the blocks inside it. */
export function blocksOfTable(rows: HtmlCell[][]): Block[] {
  if (rows.some((row) => row.some(holdsLayout))) return rows.flatMap((row) => row.flatMap((cell) => cell.blocks));
  return [{ kind: 'grid', rows: rows.map((row) => row.map(toCell)) }];
}
