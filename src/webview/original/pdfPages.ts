import type { PdfPages } from '../../server/original/protocol';
import { element } from '../elements';
import { once, type Page } from './page';
import { textOfItems } from './pdfText';

/** A canvas this wide is sharp at any zoom that is offered, and stays within a browser's limits. */
const WIDEST_CANVAS = 4096;

export async function pdfPages({ base64 }: PdfPages): Promise<Page[]> {
  const { getDocument, TextLayer } = await import('unpdf/pdfjs');
  // Only pages are drawn: a PDF's scripts, forms and links are never made part of the document.
  const fonts = { useSystemFonts: true, cMapUrl: document.body.dataset.files };
  const pdf = await getDocument({ data: atob(base64), verbosity: 0, useWasm: false, ...fonts }).promise;
  const usual = (await pdf.getPage(1)).getViewport({ scale: 1 });

  return Array.from({ length: pdf.numPages }, (_, index): Page => {
    const layer = element('div', 'text-layer');
    const paper = element('div', 'paper pdf', layer);
    const resize = ({ width, height }: typeof usual): void => {
      paper.style.setProperty('--width', String(width));
      paper.style.setProperty('--height', String(height));
    };
    resize(usual);
    const read = once(async () => {
      const page = await pdf.getPage(index + 1);
      const content = await page.getTextContent();
      return { page, content, ...textOfItems(content.items.filter((item) => 'str' in item)) };
    });
    let painting: { canvas: HTMLCanvasElement; cancel(): void } | undefined;

    return {
      element: paper,
      text: async () => (await read()).text,
      lay: once(async () => {
        const { page, content, starts } = await read();
        const viewport = page.getViewport({ scale: 1 });
        resize(viewport);
        const text = new TextLayer({ textContentSource: content, container: layer, viewport });
        await text.render();
        return text.textDivs.flatMap(({ firstChild: node }, at) =>
          node instanceof Text ? { node, start: starts[at]! } : [],
        );
      }),
      async paint() {
        const { page } = await read();
        const width = Math.min(WIDEST_CANVAS, Math.round(paper.clientWidth * devicePixelRatio));
        if (width === 0 || painting?.canvas.width === width) return;
        painting?.cancel();
        const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
        const canvas = Object.assign(element('canvas', ''), { width, height: Math.round(viewport.height) });
        const task = page.render({ canvas, viewport });
        painting = { canvas, cancel: () => task.cancel() };
        await task.promise.catch((error: Error) => {
          if (error.name !== 'RenderingCancelledException') throw error;
        });
        if (painting?.canvas !== canvas) return;
        paper.querySelector('canvas')?.remove();
        paper.prepend(canvas);
      },
      release() {
        painting?.cancel();
        painting = undefined;
        paper.querySelector('canvas')?.remove();
      },
    };
  });
}
