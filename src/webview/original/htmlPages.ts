import DOMPurify, { type Config } from 'dompurify';
import { BLOCKS } from '../../server/original/blocks';
import type { HtmlPages } from '../../server/original/protocol';
import { element } from '../elements';
import { once, type Page, type Piece } from './page';
import { MARK_STYLES } from './marking';

/** Text and its layout, and nothing that has an address, takes input or runs. The content policy stands behind this. */
const HARMLESS = {
  ALLOWED_TAGS: [
    ...BLOCKS,
    ...'a b big code col colgroup del dl em font i ins nobr ol s section small span strike strong'.split(' '),
    ...'sub sup tbody tfoot thead tt u ul wbr'.split(' '),
  ],
  ALLOWED_ATTR: [
    ...'align bgcolor border cellpadding cellspacing class color colspan dir face height lang noshade nowrap'.split(
      ' ',
    ),
    ...'rowspan size span start style type valign width data-anchor data-image data-link data-markdown'.split(' '),
  ],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true,
} as const satisfies Config;

/** A shadow tree keeps the filing's styles from our page, and the editor's from the filing. */
const PAPER_STYLES = `
  :host { all: initial; display: flow-root; color: #000; font-family: 'Times New Roman', serif; }
  pre { font-size: 12px; }
  /* Older filings are written for a browser's quirks mode, which drops these margins. */
  :where(td, th) > p:first-child { margin-top: 0; }
  :where(td, th) > p:last-child { margin-bottom: 0; }
  [data-link] { color: #00e; cursor: pointer; }
  [data-image]::before { content: 'Image not shown'; padding: 2px 8px; border: 1px dashed #999; color: #666; font: 11px sans-serif; }
  [data-markdown] table { border-collapse: collapse; font-size: 13px; }
  [data-markdown] :is(td, th) { padding: 2px 6px; border: 1px solid #ccc; }
  ${MARK_STYLES}`;

function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Its text, with a line break at the edges of each block and cell. */
function readText(content: Node): { text: string; pieces: Piece[] } {
  let text = '';
  const pieces: Piece[] = [];
  const visit = (node: Node): void => {
    const edge = BLOCKS.has(node.nodeName.toLowerCase()) ? '\n' : '';
    if (node instanceof Text) pieces.push({ node, start: text.length });
    text += node instanceof Text ? node.data : edge;
    node.childNodes.forEach(visit);
    text += edge;
  };
  visit(content);
  return { text, pieces };
}

export function htmlPages({ markup, css }: HtmlPages): Page[] {
  const styles = [styleSheet(PAPER_STYLES), styleSheet(css)];
  return markup.map((html) => {
    const host = element('div', '');
    const paper = element('div', 'paper html blank', host);
    const read = once(() => {
      const content = DOMPurify.sanitize(html, HARMLESS) ?? new DocumentFragment();
      return { content, ...readText(content) };
    });
    return {
      element: paper,
      text: () => Promise.resolve(read().text),
      lay: once(() => {
        const root = host.attachShadow({ mode: 'open' });
        root.adoptedStyleSheets = styles;
        root.append(read().content);
        paper.classList.remove('blank');
        return Promise.resolve(read().pieces);
      }),
    };
  });
}
