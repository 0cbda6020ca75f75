import { Parser } from 'htmlparser2';
import { getDocumentProxy } from 'unpdf';
import type { Figure, Filing } from '../../src/filing/filing';
import { BLOCKS } from '../../src/server/original/blocks';
import { markOf, originalOf } from '../../src/server/original/published';
import type { Span } from '../../src/text/span';
import { textOfItems } from '../../src/webview/original/pdfText';
import { placingOf } from '../../src/webview/original/placing';

/** A page's text, and the printed row at an offset of it: a `<tr>`, a PDF's baseline or a typed line. */
interface PageText {
  text: string;
  rowAt(offset: number): string;
}

export interface Placed {
  figures: number;
  /** Marked once, on the same digits, and in a table in a row with the same label and the same other figures. */
  right: number;
  unplaced: Figure[];
  misplaced: Figure[];
}

function htmlText(markup: string): PageText {
  let text = '';
  const rows: Span[] = [];
  const open: number[] = [];
  new Parser({
    onopentag(name) {
      if (name === 'tr') open.push(text.length);
      if (BLOCKS.has(name)) text += '\n';
    },
    ontext: (data) => void (text += data),
    onclosetag(name) {
      if (BLOCKS.has(name)) text += '\n';
      if (name === 'tr') rows.push({ start: open.pop()!, end: text.length });
    },
  }).end(markup);
  const lineAt = (at: number): Span => ({ start: text.lastIndexOf('\n', at) + 1, end: text.indexOf('\n', at) });
  return {
    text,
    rowAt(at) {
      const { start, end } = rows.find((row) => row.start <= at && at < row.end) ?? lineAt(at);
      return text.slice(start, end);
    },
  };
}

async function pdfTexts(base64: string): Promise<PageText[]> {
  const pdf = await getDocumentProxy(new Uint8Array(Buffer.from(base64, 'base64')), { verbosity: 0 });
  const pages: PageText[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const items = (await (await pdf.getPage(number)).getTextContent()).items.filter((item) => 'str' in item);
    const { text, starts } = textOfItems(items);
    const rowAt = (at: number): string => {
      const [a = 1, b = 0, , , x = 0, y = 0] = items[starts.findLastIndex((start) => start <= at)]!
        .transform as number[];
      const isLevel = ([, , , , left = 0, top = 0]: number[]): boolean =>
        Math.abs((top - y) * a - (left - x) * b) < 0.7 * (a * a + b * b);
      return items.flatMap((item) => (isLevel(item.transform as number[]) ? item.str : [])).join(' ');
    };
    pages.push({ text, rowAt });
  }
  await pdf.loadingTask.destroy();
  return pages;
}

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const digits = (text: string): string => text.replace(/\D/g, '');

/** Counts the figures that *Show in Original* would mark in the right place. A dash has no digits to mark. */
export async function placeFigures(bytes: Uint8Array, filing: Filing): Promise<Placed> {
  const original = originalOf(bytes, filing);
  const pages =
    original.pages.kind === 'pdf' ? await pdfTexts(original.pages.base64) : original.pages.markup.map(htmlText);
  const placings = pages.map(({ text }, page) => placingOf(original, page, text));
  const placed: Placed = { figures: 0, right: 0, unplaced: [], misplaced: [] };
  for (const { row, figures } of filing.facts) {
    for (const figure of figures.filter(({ printed }) => digits(printed) !== '')) {
      placed.figures++;
      const found = placings.flatMap((placing, page) =>
        placing.find(markOf(figure)).map((span) => ({ span, page: pages[page]! })),
      );
      const marked = found.map(({ span, page }) => page.text.slice(span.start, span.end)).join('');
      const [first] = found;
      const printedRow = first && row ? bare(first.page.rowAt(first.span.start)) : '';
      // A long label wraps, and its figures may be level with any line of it.
      const labelWords = row?.label.match(/\p{L}{3,}/gu)?.filter((word) => !/^total$/i.test(word)) ?? [];
      const hasLabel =
        labelWords.length === 0 ||
        !/\p{L}{3}/u.test(printedRow) ||
        labelWords.some((word) => printedRow.includes(bare(word)));
      const isInRow = !row || (hasLabel && figures.every(({ printed }) => printedRow.includes(digits(printed))));
      if (!first) placed.unplaced.push(figure);
      else if (digits(marked) === digits(figure.printed) && isInRow) placed.right++;
      else placed.misplaced.push(figure);
    }
  }
  return placed;
}
