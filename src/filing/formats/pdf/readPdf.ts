import { createRequire } from 'node:module';
import path from 'node:path';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Refusal } from '../../../refusal';
import type { Task } from '../../../task';
import type { Block, Document } from '../../blocks/blocks';
import { refuseAbove } from '../../limits';
import { readRuledPage } from './readPage';
import { type Box, strokesOf } from './rules';
import type { FontUse, PageText } from './runs';
import { mendSplitWords } from './splitWords';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Pages, spread through the file, that are tried before it is declared a scan. */
const SAMPLE_PAGES = 12;
/** A stamp or a page number on a scanned page is shorter than this. */
const MIN_PAGE_CHARACTERS = 40;
const LEGIBLE = /[A-Za-z\d\s.,$()]/g;

/** The tables by which fonts made for East Asian text give their characters, minus signs included. */
function characterMaps(): string {
  return `${path.dirname(createRequire(__filename).resolve('pdfjs-dist/package.json'))}/cmaps/`;
}

async function open(bytes: Uint8Array): Promise<Pdf> {
  const options = {
    verbosity: 0,
    useSystemFonts: false,
    cMapUrl: characterMaps(),
    standardFontDataUrl: undefined,
    // Pictures are never decoded.
    maxImageSize: 0,
  };
  try {
    // PDF.js takes the buffer over, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), options);
  } catch (error) {
    if (error instanceof Error && error.name === 'PasswordException') {
      throw new Refusal('The PDF is encrypted with a password. Save a copy without one and open that.');
    }
    throw new Refusal('The PDF is damaged or incomplete. Download it again.', { cause: error });
  }
}

/** A damaged page reads as an empty one, and is named in a notice. */
async function extract(pdf: Pdf, number: number): Promise<PageText> {
  try {
    const page = await pdf.getPage(number);
    const { items, styles } = await page.getTextContent();
    page.cleanup();
    return { items: items.filter((item) => 'str' in item), styles };
  } catch {
    return { items: [], styles: {} };
  }
}

/** A page whose drawing is damaged is read from its text alone. */
async function strokesOn(pdf: Pdf, number: number): Promise<Box[]> {
  try {
    const page = await pdf.getPage(number);
    const drawing = await page.getOperatorList();
    page.cleanup();
    return strokesOf(drawing, (await getResolvedPDFJS()).OPS);
  } catch {
    return [];
  }
}

function charactersOf({ items }: PageText): string {
  return items.map((item) => item.str).join('');
}

/** Returns the pages that it had to extract. */
async function refuseScan(pdf: Pdf): Promise<Map<number, PageText>> {
  const samples = new Map<number, PageText>();
  let garbled = false;
  for (let sample = 0; sample < SAMPLE_PAGES; sample++) {
    const number = 1 + Math.floor((sample * pdf.numPages) / SAMPLE_PAGES);
    const page = samples.get(number) ?? (await extract(pdf, number));
    samples.set(number, page);
    const text = charactersOf(page);
    if (text.length < MIN_PAGE_CHARACTERS) continue;
    if ((text.match(LEGIBLE)?.length ?? 0) > 0.7 * text.length) return samples;
    garbled = true;
  }
  const problem = garbled
    ? "The PDF's text layer is not legible English"
    : 'The PDF has no text layer, so it is probably a scan';
  throw new Refusal(`${problem}. Run it through OCR, or open the filing's HTML from EDGAR.`);
}

function noticeOf(unread: number[]): string[] {
  if (unread.length === 0) return [];
  const listed = unread.slice(0, 10).join(', ') + (unread.length > 10 ? ` and ${unread.length - 10} more` : '');
  return [
    `No text was found on ${unread.length > 1 ? 'pages' : 'page'} ${listed}, which may be blank, scanned or damaged.`,
  ];
}

export async function readPdf(bytes: Uint8Array, { signal, progress }: Task): Promise<Document> {
  const pdf = await open(bytes);
  try {
    refuseAbove('pages', pdf.numPages);
    const samples = await refuseScan(pdf);
    const pages: Block[][] = [];
    const unread: number[] = [];
    const fonts: FontUse = new Map();
    for (let number = 1; number <= pdf.numPages; number++) {
      // PDF.js settles its promises without returning to the event loop, where a request to cancel is waiting.
      await new Promise((resolve) => setImmediate(resolve));
      signal?.throwIfAborted();
      progress?.(`Reading page ${number} of ${pdf.numPages}`, (number - 1) / pdf.numPages);
      const text = samples.get(number) ?? (await extract(pdf, number));
      const blocks = await readRuledPage(text, number, fonts, () => strokesOn(pdf, number));
      if (blocks.length === 0) unread.push(number);
      pages.push(blocks, [{ kind: 'page-break' }]);
    }
    return { format: 'pdf', blocks: mendSplitWords(pages.flat()), notices: noticeOf(unread) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
