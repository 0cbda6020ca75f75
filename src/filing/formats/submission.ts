import type { Block, Document } from '../blocks/blocks';
import { LIMITS } from '../limits';
import { InlineXbrl } from './html/inlineXbrl';
import { readHtml } from './html/readHtml';
import { readTypewritten, sourceLines } from './layout/typewritten';
import { isHtml } from './recognise';

/** One `<DOCUMENT>` of a submission: the form itself, or an exhibit. */
interface Part {
  type: string;
  text: string;
  offset: number;
}

/** XBRL data, EDGAR's own renderings of it, the old data schedules, and files that are not text. */
const NOT_FOR_READING = /^(?:EX-(?:27|10[01]\.[A-Z]+)|XML|JSON|GRAPHIC|ZIP|EXCEL|PDF)\b/i;
const ENCODED = /^\s*(?:<PDF>|begin [0-7]{3} )/i;
const PART_TYPE = /<TYPE>([^\r\n<]*)/i;
const COMPANY = /COMPANY CONFORMED NAME:[ \t]*(.+)/;
const CIK = /CENTRAL INDEX KEY:\s*(\d+)/;
const HEADER_LENGTH = 8000;

function* partsOf(submission: string): Generator<Part> {
  const tags = /<(DOCUMENT|TEXT|\/TEXT)>/gi;
  let type = '';
  let offset: number | undefined;
  for (const { 0: tag, 1: name = '', index } of submission.matchAll(tags)) {
    const kind = name.toUpperCase();
    if (kind === 'DOCUMENT') type = PART_TYPE.exec(submission.slice(index, index + 200))?.[1]?.trim() ?? '';
    else if (kind === 'TEXT') offset ??= index + tag.length;
    else if (offset !== undefined) {
      yield { type, text: submission.slice(offset, index), offset };
      offset = undefined;
    }
  }
  // A download that was cut short ends inside a document.
  if (offset !== undefined) yield { type, text: submission.slice(offset), offset };
}

function isForReading({ type, text }: Part): boolean {
  return !NOT_FOR_READING.test(type) && !ENCODED.test(text.slice(0, 200));
}

/** The form, and each exhibit that is text. */
export function partsForReading(submission: string): Part[] {
  return [...partsOf(submission)].filter(isForReading);
}

function lengthOf(block: Block): number {
  if (block.kind === 'grid') return block.rows.flat().reduce((sum, { text }) => sum + text.length, 0);
  return block.kind === 'paragraph' ? block.text.length : 0;
}

function exhibitTitle(type: string): string {
  return type.replace(/^EX-/i, 'Exhibit ');
}

/** What stands between a form and an exhibit that is read with it. */
export function exhibitHeading(type: string): Block[] {
  return [{ kind: 'page-break' }, { kind: 'paragraph', text: exhibitTitle(type), level: 1 }];
}

/** Reads an EDGAR full submission: the form, then each exhibit that is text under a heading of its own. */
export function readSubmission(submission: string, xbrl = new InlineXbrl()): Document {
  const parts = partsForReading(submission);
  const blocks: Block[][] = [];
  const notices: string[] = [];
  let main: Document | undefined;
  let room: number = LIMITS.text;
  for (const [index, { type, text, offset }] of parts.entries()) {
    const title = exhibitTitle(type);
    const html = isHtml(text);
    const document: Document = html
      ? readHtml(text, xbrl)
      : { format: 'text', blocks: readTypewritten(sourceLines(text.slice(0, room), offset)) };
    if (main) blocks.push(exhibitHeading(type));
    main ??= document;
    blocks.push(document.blocks);
    notices.push(...(document.notices ?? []));
    room -= html ? document.blocks.reduce((sum, block) => sum + lengthOf(block), 0) : text.length;
    if (room > 0) continue;
    if (!html || index < parts.length - 1)
      notices.push(
        `The submission has too much text to read it all. Reading stopped at ${title}, document ${index + 1} of ${parts.length}.`,
      );
    break;
  }
  return {
    format: 'submission',
    blocks: blocks.flat(),
    company: main?.company ?? COMPANY.exec(submission.slice(0, HEADER_LENGTH))?.[1]?.trim(),
    ticker: main?.ticker,
    cik: main?.cik ?? CIK.exec(submission.slice(0, HEADER_LENGTH))?.[1],
    form: main?.form ?? parts[0]?.type,
    period: main?.period,
    notices,
  };
}
