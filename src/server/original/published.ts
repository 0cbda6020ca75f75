import MarkdownIt from 'markdown-it';
import type { Filing, Place } from '../../filing/filing';
import { decode } from '../../filing/formats/decode';
import { unpacked } from '../../filing/formats/gzip';
import { isHtml } from '../../filing/formats/recognise';
import { partsForReading } from '../../filing/formats/submission';
import { Refusal } from '../../refusal';
import type { Span } from '../../text/span';
import { align } from './align';
import { escapeHtml, paginate } from './paginate';
import type { Mark, Original } from './protocol';

const PAGE_BREAK = /<PAGE>.*|\f/i;
/** What EDGAR's plain-text filings put around a table and over its columns. */
const TABLE_MARKS = /<\/?(?:TABLE|CAPTION|FN|F\d+|S|C)>/gi;

function typewritten(text: string): string[] {
  const blank = (mark: string): string => (/\d/.test(mark) ? mark : ' '.repeat(mark.length));
  return text.split(PAGE_BREAK).map((page) => `<pre>${escapeHtml(page.replace(TABLE_MARKS, blank))}</pre>`);
}

function documentsOf(text: string, { format }: Filing): string[] {
  if (format === 'html') return [text];
  if (format === 'markdown') return [`<div data-markdown>${new MarkdownIt({ html: true }).render(text)}</div>`];
  if (format === 'text') return typewritten(text);
  return partsForReading(text).flatMap((part) => (isHtml(part.text) ? [part.text] : typewritten(part.text)));
}

/** Each page runs from the last word that an earlier page has to the first that a later one has. */
function spansBetween(own: (Span | undefined)[], length: number): Span[] {
  const spans = own.map(() => ({ start: 0, end: length }));
  for (let page = 1, start = 0; page < own.length; page++) {
    start = own[page - 1]?.end ?? start;
    spans[page]!.start = Math.min(start, own[page]?.start ?? start);
  }
  for (let page = own.length - 2, end = length; page >= 0; page--) {
    end = own[page + 1]?.start ?? end;
    spans[page]!.end = Math.max(end, own[page]?.end ?? end);
  }
  return spans;
}

function widen(own: (Span | undefined)[], page: number, { start, end }: Span): void {
  own[page] = { start: Math.min(start, own[page]?.start ?? start), end: Math.max(end, own[page]?.end ?? end) };
}

/** HTML has no page numbers in the reader, so its pages are found by their words. */
function htmlSpans(texts: string[], filing: Filing): Span[] {
  const own = Array.from<Span | undefined>({ length: texts.length });
  let [page, pageEnd] = [-1, 0];
  for (const match of align(filing.text, texts.join('\n'))) {
    while (match.page.start >= pageEnd) pageEnd += texts[++page]!.length + 1;
    widen(own, page, match.reader);
  }
  return spansBetween(own, filing.text.length);
}

function pdfSpans({ facts, text }: Filing): Span[] {
  const own: (Span | undefined)[] = [];
  // A sentence may end on the next page, so only its start is surely on its own.
  const places = facts.flatMap(({ kind, span, page, figures }): Place[] => [
    { page, span: kind === 'row' ? span : { start: span.start, end: span.start } },
    ...figures,
  ]);
  for (const { page, span } of places) if (page) widen(own, page - 1, span);
  const spans = spansBetween([...own, undefined], text.length);
  const sentenceEnds = new Map(facts.map(({ page, span }) => [page, span.end]));
  return spans.map(({ start, end }, page) => ({ start, end: Math.max(end, sentenceEnds.get(page + 1) ?? 0) }));
}

export function markOf(place: Place): Mark {
  const { span, page } = place;
  return page !== undefined && 'factId' in place ? { ...span, page: page - 1 } : { start: span.start, end: span.end };
}

/** A file's own pages, tied to the reading of it. */
export function originalOf(stored: Uint8Array, filing: Filing): Omit<Original, 'version'> {
  if (filing.format === 'csv' || filing.format === 'xlsx') {
    throw new Refusal('A spreadsheet has no pages to show. Open the file in Excel, or stay in the reader.');
  }
  const bytes = unpacked(stored);
  const shared = { text: filing.text, figures: filing.facts.flatMap(({ figures }) => figures.map(markOf)) };
  if (filing.format === 'pdf') {
    return {
      ...shared,
      pages: { kind: 'pdf', base64: Buffer.from(bytes).toString('base64') },
      spans: pdfSpans(filing),
    };
  }
  const { pages, texts } = paginate(documentsOf(decode(bytes), filing));
  return { ...shared, pages, spans: htmlSpans(texts, filing) };
}
