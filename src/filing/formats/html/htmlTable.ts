import type { Block, Cell } from '../../blocks/blocks';
import { joinTexts, textsOf } from '../../blocks/text';
import type { IndentedParagraph } from './line';

/** Several paragraphs this long in one cell are running text, not a wrapped label. */
const PROSE_LENGTH = 700;

function isLayout(blocks: Block[]): boolean {
  let length = 0;
  for (const block of blocks) {
    if (block.kind === 'grid' && block.rows.length > 1) return true;
    if (block.kind === 'paragraph') length += block.text.length;
  }
  return blocks.length > 2 && length > PROSE_LENGTH;
}

/** A `<table>` being read. A cell runs until the next one starts, so closing tags make no difference. */
export class HtmlTable {
  /** The content of every cell so far, in order. */
  readonly content: Block[] = [];
  private readonly rows: Cell[][] = [];
  private cell?: Cell;
  private cellStart = 0;
  /** How much of the content stands before the first cell, as a caption does. */
  private captionLength?: number;
  /** Some cell holds prose or another table, so this one only lays out the page. */
  private layout = false;

  startRow(): void {
    this.rows.push([]);
  }

  startCell(colSpan: number, rowSpan: number): void {
    this.fillCell();
    if (this.rows.length === 0) this.startRow();
    this.cell = { text: '', colSpan, rowSpan, indent: 0, bold: false, tags: undefined, superscripts: undefined };
    this.rows.at(-1)?.push(this.cell);
    this.cellStart = this.content.length;
    this.captionLength ??= this.cellStart;
  }

  /** The table as a grid or, where it only lays out a page, as the blocks inside it. */
  finish(): Block[] {
    this.fillCell();
    if (this.layout || !this.cell) return this.content;
    return [...this.content.slice(0, this.captionLength), { kind: 'grid', rows: this.rows }];
  }

  private fillCell(): void {
    const { cell, content, cellStart } = this;
    const first = content[cellStart];
    if (!cell || !first) return;
    const single = content.length === cellStart + 1 && first.kind === 'paragraph';
    this.layout ||= !single && isLayout(content.slice(cellStart));
    if (this.layout) return;
    const { text, bold, tags, superscripts } = single ? first : joinTexts(content.slice(cellStart).flatMap(textsOf));
    cell.text = text;
    cell.bold = bold;
    cell.tags = tags;
    cell.superscripts = superscripts;
    cell.indent = (first as Partial<IndentedParagraph>).indent;
  }
}
