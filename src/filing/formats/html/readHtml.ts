import { type Handler, Parser } from 'htmlparser2';
import type { Block, Document } from '../../blocks/blocks';
import { joinTexts } from '../../blocks/text';
import { refuseAbove } from '../../limits';
import { withoutCuts } from './cutLines';
import { type Frame, frameOf, ROOT } from './frame';
import { HtmlTable } from './htmlTable';
import { InlineXbrl } from './inlineXbrl';
import { Line, runsOn } from './line';
import { type Position, withPlacedText } from './placedText';
import { readStyle, type Style } from './style';
import { TypedLines } from './typedLines';
import { withTypedTables } from './typedTables';

type Attributes = Partial<Record<string, string>>;

const OFTEN_UNCLOSED = new Set('font p b i u a center'.split(' '));
const DEEPEST_WELL_FORMED = 200;
/** Some filers tag a cover's check boxes on a word that is set in white. */
const CHECK_BOX = /:(?:fixed-|boolean)(?:true|false)$/;
const TRUE_OR_FALSE = /^\s*(?:true|false)\s*$/i;
const NO_STYLE = readStyle('');

function spanOf(attribute?: string): number {
  return (attribute && Number(attribute)) || 1;
}

class PageReader implements Partial<Handler> {
  readonly blocks: Block[] = [];
  readonly positions = new Map<Block, Position>();
  private readonly line = new Line();
  private readonly typed = new TypedLines(this.blocks);
  /** Filings repeat a few hundred styles tens of thousands of times. */
  private readonly styles = new Map<string, Style>();
  private readonly outerFrames: Frame[] = [];
  private frame = ROOT;
  private table?: HtmlTable;
  private captured?: string;
  private inCheckBox = false;
  /** Where the line being read is set, if at fixed coordinates. */
  private position?: Position;
  private lastPlace?: Style['placed'];
  /** The paragraph that a `<br>` has just ended. */
  private broken?: Block;
  /** Whether so many elements are open that the page evidently never closes them. */
  leaking = false;

  constructor(private readonly xbrl: InlineXbrl) {}

  onopentag(name: string, attributes: Attributes): void {
    const outer = this.frame;
    refuseAbove('nesting', this.outerFrames.push(outer));
    const style = this.styleOf(attributes.style);
    this.frame = frameOf(name, style, attributes.face, outer);

    if (this.frame.block) this.openBlock(name, attributes, style);
    else if (name === 'br') this.breakLine(style);
    else if (name.includes(':')) this.openXbrl(name, attributes);
    else if (style.indent > 2) this.line.space();
  }

  ontext(data: string): void {
    this.leaking = this.outerFrames.length > DEEPEST_WELL_FORMED;
    if (this.captured !== undefined) this.captured += data;
    const { hidden, type, placed, size } = this.frame;
    if (hidden || (this.inCheckBox && TRUE_OR_FALSE.test(data))) return;
    // Several blocks inside one placed element flow down from it, and so are not placed themselves.
    if (this.line.length === 0)
      this.position = placed && placed !== this.lastPlace && !this.table ? { ...placed, size } : undefined;
    if (placed && /\S/.test(data)) this.lastPlace = placed;
    if (type && !this.table && !placed) this.typed.append(data, type === 'pre');
    else if (!this.table && /\S/.test(data)) this.typed.finish();
    this.line.append(data, this.frame);
  }

  onclosetag(): void {
    if (this.frame.block) this.endParagraph();
    this.frame.onClose?.();
    this.frame = this.outerFrames.pop() ?? ROOT;
  }

  onend(): void {
    this.endParagraph();
    this.typed.finish();
  }

  /** Where finished blocks go. */
  private get target(): Block[] {
    return this.table?.content ?? this.blocks;
  }

  private styleOf(css?: string): Style {
    if (!css) return NO_STYLE;
    let style = this.styles.get(css);
    if (!style) this.styles.set(css, (style = readStyle(css)));
    return style;
  }

  private endParagraph(): void {
    this.typed.endLine(false);
    const [paragraph, broken] = [this.line.take(), this.broken];
    this.broken = undefined;
    if (!paragraph) return;
    const last = this.target.at(-1);
    if (last === broken && !this.frame.type && last?.kind === 'paragraph' && runsOn(last, paragraph))
      Object.assign(last, joinTexts([last, paragraph]));
    else this.target.push(paragraph);
    if (this.position) this.positions.set(paragraph, this.position);
  }

  private breakLine(style: Style): void {
    this.typed.endLine(true);
    if (this.table && !this.line.isHeading) this.line.space();
    else {
      const filled = this.line.length > 0;
      this.endParagraph();
      if (filled) this.broken = this.target.at(-1);
    }
    if (style.breakBefore || style.breakAfter) this.breakPage();
  }

  private breakPage(): void {
    this.typed.finish();
    if (this.target.at(-1)?.kind !== 'page-break') this.target.push({ kind: 'page-break' });
  }

  private openBlock(name: string, attributes: Attributes, style: Style): void {
    this.endParagraph();
    if (style.breakBefore || name === 'page' || (style.frames && this.position)) this.breakPage();
    if (name === 'table') this.openTable();
    else if (name === 'tr') this.table?.startRow();
    else if (name === 'td' || name === 'th')
      this.table?.startCell(spanOf(attributes.colspan), spanOf(attributes.rowspan));
    else if (style.breakAfter) this.frame.onClose = () => this.breakPage();
  }

  private openTable(): void {
    this.typed.finish();
    const outer = this.table;
    const table = (this.table = new HtmlTable());
    this.frame.onClose = () => {
      this.table = outer;
      for (const block of table.finish()) this.target.push(block);
    };
  }

  private openXbrl(name: string, attributes: Attributes): void {
    if (name === 'ix:nonfraction') {
      const from = this.line.length;
      if (!this.frame.hidden)
        this.frame.onClose = () => this.xbrl.addNumber(attributes, (tag) => this.line.tag(tag, from));
      return;
    }
    if (CHECK_BOX.test(attributes.format ?? '')) {
      this.inCheckBox = true;
      this.frame.onClose = () => (this.inCheckBox = false);
    }
    const receive = this.xbrl.open(name, attributes);
    if (!receive) return;
    const before = this.captured;
    this.captured = '';
    this.frame.onClose = () => {
      const text = this.captured ?? '';
      receive(text.replace(/\s+/g, ' ').trim());
      this.captured = before === undefined ? undefined : before + text;
    };
  }
}

/** Older filings leave thousands of `<font>` and `<p>` tags open, which is untidy but no deep nesting. */
class LenientParser extends Parser {
  constructor(private readonly reader: PageReader) {
    super(reader, { recognizeSelfClosing: true });
  }

  protected override isVoidElement(name: string): boolean {
    return super.isVoidElement(name) || (this.reader.leaking && OFTEN_UNCLOSED.has(name));
  }
}

/** Reads EDGAR HTML, with or without inline XBRL. Scripts, styles and links are passed over. An exhibit shares
 * its main document's `xbrl`, since either of the two may define the contexts of both. */
export function readHtml(html: string, xbrl = new InlineXbrl()): Document {
  const reader = new PageReader(xbrl);
  new LenientParser(reader).end(withTypedTables(withoutCuts(html)));
  const stated = xbrl.finish();
  return { format: 'html', blocks: withPlacedText(reader.blocks, reader.positions), ...stated };
}
