import { type Handler, Parser } from 'htmlparser2';
import type { Block, Document } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { withoutCuts } from './cutLines';
import { HtmlTable } from './htmlTable';
import { InlineXbrl } from './inlineXbrl';
import { Line } from './line';
import { isFixedWidth, readStyle, type Style } from './style';
import { TypedLines } from './typedLines';

type Attributes = Partial<Record<string, string>>;

const BLOCK_ELEMENTS = new Set(
  'p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 hr table tr td th caption center blockquote pre section article body page'.split(
    ' ',
  ),
);
const UNSEEN_ELEMENTS = new Set('script style title noscript template svg ix:header ix:hidden'.split(' '));
const BOLD_ELEMENTS = new Set('b strong th h1 h2 h3 h4 h5 h6'.split(' '));
const OFTEN_UNCLOSED = new Set('font p b i u a center'.split(' '));
const DEEPEST_WELL_FORMED = 200;
const NO_STYLE = readStyle('');

/** An open element, with the formatting that it hands down to its content. */
interface Frame {
  hidden: boolean;
  bold: boolean;
  raised: boolean;
  indent: number;
  block: boolean;
  /** `pre` keeps its white space, and `fixed` is any other fixed-width type. */
  type?: 'pre' | 'fixed';
  onClose?: () => void;
}

const ROOT: Frame = { hidden: false, bold: false, raised: false, indent: 0, block: true };

function spanOf(attribute?: string): number {
  return (attribute && Number(attribute)) || 1;
}

class PageReader implements Partial<Handler> {
  readonly blocks: Block[] = [];
  private readonly line = new Line();
  private readonly typed = new TypedLines(this.blocks);
  /** Filings repeat a few hundred styles tens of thousands of times. */
  private readonly styles = new Map<string, Style>();
  private readonly outerFrames: Frame[] = [];
  private frame = ROOT;
  private table?: HtmlTable;
  private captured?: string;
  /** Whether so many elements are open that the page evidently never closes them. */
  leaking = false;

  constructor(private readonly xbrl: InlineXbrl) {}

  onopentag(name: string, attributes: Attributes): void {
    const outer = this.frame;
    refuseAbove('nesting', this.outerFrames.push(outer));
    const style = this.styleOf(attributes.style);
    const cell = name === 'td' || name === 'th';
    const hidden = outer.hidden || style.hidden || UNSEEN_ELEMENTS.has(name);
    const block = !hidden && BLOCK_ELEMENTS.has(name);
    const bold = style.bold ?? (outer.bold || BOLD_ELEMENTS.has(name));
    const raised = !block && (outer.raised || style.raised || name === 'sup');
    const fixed = style.fixedWidth ?? isFixedWidth(attributes.face) ?? outer.type === 'fixed';
    const type = name === 'pre' || outer.type === 'pre' ? 'pre' : fixed ? 'fixed' : undefined;
    const indent = (cell ? 0 : outer.indent) + style.indent;
    this.frame = { hidden, bold, raised, indent, block, type, onClose: undefined };

    if (block) this.openBlock(name, attributes, style);
    else if (name === 'br') this.breakLine(style);
    else if (name.includes(':')) this.openXbrl(name, attributes);
    else if (style.indent > 2) this.line.space();
  }

  ontext(data: string): void {
    this.leaking = this.outerFrames.length > DEEPEST_WELL_FORMED;
    if (this.captured !== undefined) this.captured += data;
    const { hidden, type } = this.frame;
    if (hidden) return;
    if (type && !this.table) this.typed.append(data, type === 'pre');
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
    const paragraph = this.line.take();
    if (paragraph) this.target.push(paragraph);
  }

  private breakLine(style: Style): void {
    this.typed.endLine(true);
    if (this.table) this.line.space();
    else this.endParagraph();
    if (style.breakBefore || style.breakAfter) this.breakPage();
  }

  private breakPage(): void {
    this.typed.finish();
    if (this.target.at(-1)?.kind !== 'page-break') this.target.push({ kind: 'page-break' });
  }

  private openBlock(name: string, attributes: Attributes, style: Style): void {
    this.endParagraph();
    if (style.breakBefore || name === 'page') this.breakPage();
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
  new LenientParser(reader).end(withoutCuts(html));
  return { format: 'html', blocks: reader.blocks, ...xbrl.finish() };
}
