import { type Handler, Parser } from 'htmlparser2';
import { readStyle } from '../../filing/formats/html/style';
import { BLOCKS } from './blocks';
import type { HtmlPages } from './protocol';

/** Characters of markup after which a page ends although the filing has no break there. */
const LONGEST_PAGE = { outsideTables: 120_000, anywhere: 600_000 };
/** Old filings leave thousands of tags open. A new page opens only the innermost again. */
const MOST_REOPENED = 30;
const UNSEEN = new Set('script title noscript template svg object iframe ix:header ix:hidden'.split(' '));
const VOID = new Set('br hr col img wbr'.split(' '));
/** They hold the page, or mark it up for machines, and their content stands without them. */
const WRAPPER = /:|^(?:html|head|body|meta|link|base|xbrl)$/;

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };
export const escapeHtml = (text: string): string => text.replace(/[&<"]/g, (character) => ESCAPES[character]!);

interface Open {
  name: string;
  /** Empty for an element that is left out. */
  tag: string;
  unseen: boolean;
  breaksAfter: boolean;
}

/** Links within the filing and their targets become data, which the viewer follows by itself. Images become gaps. */
function tagOf(name: string, attributes: Record<string, string>): string {
  if (name === 'img') return '<span data-image></span>';
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = escapeHtml(attributes[key]!);
    if (key === 'href') tag += value.startsWith('#') ? ` data-link="${value.slice(1)}"` : '';
    else tag += ` ${key === 'id' || key === 'name' ? 'data-anchor' : key}="${value}"`;
  }
  return `${tag}>`;
}

class Paginator implements Partial<Handler> {
  readonly pages: { markup: string; text: string }[] = [];
  readonly anchors = new Map<string, number>();
  readonly links = new Set<string>();
  css = '';
  private readonly open: Open[] = [];
  private page = { markup: '', text: '' };
  private hasText = false;
  private tables = 0;

  onopentag(name: string, attributes: Record<string, string>): void {
    const style = /break|none/i.test(attributes.style ?? '') ? readStyle(attributes.style!) : undefined;
    const unseen = !!this.open.at(-1)?.unseen || UNSEEN.has(name) || !!style?.hidden;
    const breaksAfter = !unseen && !!style?.breakAfter;
    if (!unseen && style?.breakBefore && this.tables === 0) this.endPage();
    const isOmitted = unseen || name === 'style' || WRAPPER.test(name) || (name === 'hr' && breaksAfter);
    const tag = isOmitted ? '' : tagOf(name, attributes);
    this.open.push({ name, tag: VOID.has(name) ? '' : tag, unseen, breaksAfter });
    this.page.markup += tag;
    if (name === 'table') this.tables++;
    if (BLOCKS.has(name)) this.page.text += '\n';
    const { id, name: anchor = id, href } = attributes;
    if (anchor) this.anchors.set(anchor, this.pages.length);
    if (href?.startsWith('#')) this.links.add(href.slice(1));
  }

  ontext(text: string): void {
    const inside = this.open.at(-1);
    if (inside?.name === 'style') this.css += text;
    if (inside?.name === 'style' || inside?.unseen) return;
    this.page.markup += escapeHtml(text);
    this.page.text += text;
    this.hasText ||= /\S/.test(text);
  }

  onclosetag(): void {
    const { name = '', tag, breaksAfter } = this.open.pop() ?? {};
    if (tag) this.page.markup += `</${name}>`;
    if (name === 'table') this.tables--;
    if (BLOCKS.has(name)) this.page.text += '\n';
    const longest = this.tables === 0 ? LONGEST_PAGE.outsideTables : LONGEST_PAGE.anywhere;
    const isFull = /^(?:p|div|pre|tr|table)$/.test(name) && this.page.markup.length > longest;
    if (isFull || (breaksAfter && this.tables === 0)) this.endPage();
  }

  endPage(): void {
    if (!this.hasText) return;
    const reopened = this.open.slice(-MOST_REOPENED).map(({ tag }) => tag);
    this.pages.push(this.page);
    this.page = { markup: reopened.join(''), text: '' };
    this.hasText = false;
  }
}

/**
 * Cuts documents at their page breaks, so that the viewer sanitises and lays out only the pages in sight: a whole 10-K
 * takes seconds. Inline XBRL is XML, where `<td/>` is a whole element, so every tag is written out again as HTML.
 */
export function paginate(documents: string[]): { pages: HtmlPages; texts: string[] } {
  const paginator = new Paginator();
  for (const document of documents) {
    new Parser(paginator, { recognizeSelfClosing: true }).end(document);
    paginator.endPage();
  }
  const { pages, css, links } = paginator;
  const anchors = [...paginator.anchors].filter(([name]) => links.has(name));
  return {
    pages: { kind: 'html', markup: pages.map(({ markup }) => markup), css, anchors },
    texts: pages.map(({ text }) => text),
  };
}
