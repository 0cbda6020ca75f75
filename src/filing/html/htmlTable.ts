import type { Block, Cell } from '../blocks';
import { joinTexts } from '../text';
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

function toCell({ blocks, colSpan, rowSpan }: HtmlCell): Cell {
  const [first] = blocks;
  if (!first) return { text: '', colSpan, rowSpan };
  const texts = blocks.flatMap((block) =>
    block.kind === 'grid' ? block.rows.flat() : block.kind === 'paragraph' ? block : [],
  );
  const { text, tags, superscripts, bold } = texts.length === 1 && texts[0] ? texts[0] : joinTexts(texts);
  return { text, colSpan, rowSpan, tags, superscripts, bold, indent: (first as Partial<IndentedParagraph>).indent };
}

/** A `<table>` as a grid or, where it only lays out a page, as the blocks inside it. */
export function blocksOfTable(rows: HtmlCell[][]): Block[] {
  if (rows.some((row) => row.some(holdsLayout))) return rows.flatMap((row) => row.flatMap((cell) => cell.blocks));
  return [{ kind: 'grid', rows: rows.map((row) => row.map(toCell)) }];
}
