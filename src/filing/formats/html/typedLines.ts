import type { Block } from '../../blocks/blocks';
import { textsOf } from '../../blocks/text';
import { readTypewritten, sourceLines } from '../layout/typewritten';

const ALIGNED_AMOUNT = /\S\s{3,}[$(]*\s*[\d-]/;
const TYPED_WIDTH = 140;
const FEWEST_ALIGNED = 3;
const FEWEST_TYPED = 8;

function withoutAnchors(block: Block): Block {
  for (const text of textsOf(block)) delete text.anchors;
  return block;
}

/** Follows a run of fixed-width text, which some filers use as a typewriter: a line a paragraph, spaced into columns. */
export class TypedLines {
  private lines: string[] = [];
  private current = '';
  private preformatted = false;
  /** The number of blocks on the page when the run began. */
  private from?: number;

  constructor(private readonly page: Block[]) {}

  append(data: string, preformatted: boolean): void {
    if (this.from === undefined && data.trim() === '' && !data.includes('\u00a0') && !preformatted) return;
    this.from ??= this.page.length;
    this.preformatted ||= preformatted;
    this.current += preformatted ? data : data.replace(/[ \t\r\n]+/g, ' ');
  }

  /** `forced` is a `<br>`, which ends even an empty line. */
  endLine(forced: boolean): void {
    if (this.from === undefined || (!forced && /^ *$/.test(this.current))) return;
    const flowing = !this.preformatted && this.current.length > TYPED_WIDTH;
    this.lines.push(flowing ? `\n${this.current}\n` : this.current);
    this.current = '';
  }

  /** Ends the run. If it was typed, its paragraphs on the page give way to the tables and prose that it spells out. */
  finish(): void {
    const { lines, from, preformatted } = this;
    if (from === undefined) return;
    Object.assign(this, { lines: [], current: '', preformatted: false, from: undefined });
    const aligned = lines.filter((line) => ALIGNED_AMOUNT.test(line)).length >= FEWEST_ALIGNED;
    const lineByLine = lines.length >= FEWEST_TYPED && lines.every((line) => line.length <= TYPED_WIDTH);
    if (!preformatted && !aligned && !lineByLine) return;
    this.page.length = from;
    for (const block of readTypewritten(sourceLines(lines.join('\n')))) this.page.push(withoutAnchors(block));
  }
}
