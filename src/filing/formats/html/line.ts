import type { Span } from '../../../text/span';
import type { Paragraph, Tag } from '../../blocks/blocks';
import { withPlainHyphens } from '../../blocks/text';

const INVISIBLE = /[\u200b-\u200d\u2060\ufeff\u00ad]/g;
const IRREGULAR = /[\t-\r\u00a0\u00ad\u2000-\u200d\u2010\u2011\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]| {2}/;
const LEADING_HARD_SPACES = /^[ \r\n]*([\u00a0\u2002\u2003][\u00a0\u2002\u2003 ]*)/;
const POINTS_A_SPACE = 2.5;
const WORD_CHARACTER = /[\p{L}\d]/u;
/** Past this, lines that start in lower case are a list or data, and no sentence. */
const LONGEST_RUN = 3000;
const LONGEST_MARK = 12;
const LONGEST_HEADING = 150;
const LEADS_TO_NUMBER = / (?:and|of|to|in|was|were|from|with|by|totall?ed|approximately)$/;
const OPENS_SECTION = /^(?:item|note) \d{1,2}[A-C]?\b.{4,}|^part [IV]+$/i;

/** A paragraph together with how far it is set in from the left, in points. */
export interface IndentedParagraph extends Paragraph {
  indent: number;
}

/** Whether a line break falls in the middle of a sentence. */
export function runsOn(above: Paragraph, below: Paragraph): boolean {
  if (above.text.length >= LONGEST_RUN) return false;
  if (/^[$€£\d]/.test(below.text)) return LEADS_TO_NUMBER.test(above.text.slice(-16));
  return /[a-z\d,]/.test(above.text.slice(-1)) && /^[a-z]{2}/.test(below.text);
}

/** Gathers the character data between two block boundaries into a paragraph. */
export class Line {
  private text = '';
  private spacePending = false;
  private indent = 0;
  private bold = true;
  private tags?: Tag[];
  private superscripts?: Span[];

  get length(): number {
    return this.text.length;
  }

  /** So far it could be a heading, which the next line is no part of. */
  get isHeading(): boolean {
    return this.text.length < LONGEST_HEADING && OPENS_SECTION.test(this.text);
  }

  append(data: string, format: { bold: boolean; raised: boolean; indent: number }): void {
    const spaced = IRREGULAR.test(data) ? withPlainHyphens(data).replace(INVISIBLE, '').replace(/\s+/g, ' ') : data;
    const words = spaced.trim();
    if (this.text === '' && spaced !== data)
      this.indent += (LEADING_HARD_SPACES.exec(data)?.[1]?.length ?? 0) * POINTS_A_SPACE;
    if (words === '') {
      this.spacePending ||= spaced !== '';
      return;
    }
    if (this.text === '') this.indent += format.indent;
    else if (this.spacePending || spaced.startsWith(' ')) this.text += ' ';
    const start = this.text.length;
    this.text += words;
    this.spacePending = spaced.endsWith(' ');
    if (format.raised && words.length <= LONGEST_MARK)
      (this.superscripts ??= []).push({ start, end: this.text.length });
    else if (this.bold && !format.bold && WORD_CHARACTER.test(words)) this.bold = false;
  }

  space(): void {
    this.spacePending = true;
  }

  /** Attaches a tag to everything appended since the line was `from` long, and returns that text. */
  tag(tag: Tag, from: number): string {
    tag.start = this.text[from] === ' ' ? from + 1 : from;
    tag.end = this.text.length;
    if (tag.end > tag.start) (this.tags ??= []).push(tag);
    return this.text.slice(tag.start);
  }

  /** The finished paragraph, if there is any text. The line then starts afresh. */
  take(): IndentedParagraph | undefined {
    const { text, indent, bold, tags, superscripts } = this;
    this.indent = 0;
    if (text === '') return undefined;
    this.text = '';
    this.spacePending = false;
    this.bold = true;
    this.tags = this.superscripts = undefined;
    return { kind: 'paragraph', text, indent, bold, tags, superscripts };
  }
}
