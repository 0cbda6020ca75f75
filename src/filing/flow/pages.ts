import type { Block, Grid, Paragraph } from '../blocks/blocks';

/** How many blocks at the top and the foot of a page may be a running header or footer. */
const MARGIN_BLOCKS = 5;
const LONGEST_LINE = 160;
const FEWEST_REPEATS = 3;
const PAGE_NUMBER = /^(?:page )?[-–—]? ?(?:[a-z]{1,2} ?[-–] ?)?(?:\d{1,3}|[ivx]{1,5}) ?[-–—.]?(?: of \d+)?$/i;
const BACK_LINK =
  /^(?:\(?back to |return to )?(?:table of )?contents\)?$|^index to (?:consolidated )?financial statements$/i;
const OUTER_NUMBER = /^\d{1,3}\b|(?<!item |note )\b\d{1,3}$/g;
const FOOTNOTE_OR_PROSE = /^\(|[a-z]{3}\.$|:$/;
const ENDS_AS_FOOTER = /\d$|\bInc\.$/;
export const CONTINUED = /[([]cont(?:inued|['’]d|\.)[)\]]|[-–—,] ?continued$|^continued\b/i;

function lineOf(block: Block): string | undefined {
  if (block.kind === 'paragraph') return block.sentence || block.text.length > LONGEST_LINE ? undefined : block.text;
  if (block.kind !== 'grid' || block.data || block.rows.length > 4) return undefined;
  const filled = block.rows.map((row) => row.flatMap(({ text }) => text || []).join(' ')).filter((text) => text !== '');
  return filled.length <= 2 && filled.join(' ').length <= LONGEST_LINE ? filled.join(' ') : undefined;
}

/** Lines that differ only in their page number are the same line. */
function keyOf(line: string): string {
  return line.toLowerCase().replace(OUTER_NUMBER, '').trim();
}

function splitPages(blocks: Block[]): Page['blocks'][] {
  const pages: Page['blocks'][] = [[]];
  for (const block of blocks) {
    if (block.kind === 'page-break') pages.push([]);
    else if (block.kind === 'paragraph' || block.rows.some((row) => row.some(({ text }) => text !== '')))
      pages.at(-1)?.push(block);
  }
  return pages.filter((page) => page.length > 0);
}

function marginLines(blocks: Block[]): string[] {
  const lines: string[] = [];
  for (const block of blocks.slice(0, MARGIN_BLOCKS)) {
    const line = lineOf(block);
    if (line === undefined) break;
    lines.push(line);
  }
  return lines;
}

/** How many of each page's outermost lines are furniture. A running title is kept on the page where it first appears. */
function countFurniture(margins: string[][], keepFirst: boolean): number[] {
  const repeats = new Map<string, number>();
  const keys = margins.map((lines) => lines.map(keyOf));
  for (const key of keys.flatMap((page) => [...new Set(page)])) repeats.set(key, (repeats.get(key) ?? 0) + 1);
  return margins.map((lines, page) => {
    const content = lines.findIndex((line, at) => {
      if (PAGE_NUMBER.test(line) || BACK_LINK.test(line) || CONTINUED.test(line)) return false;
      const key = keys[page]?.[at] ?? '';
      const running = keys[page - 1]?.includes(key) === true || keys[page - 2]?.includes(key) === true;
      if (keepFirst) return !running || (repeats.get(key) ?? 0) < FEWEST_REPEATS || line.endsWith(':');
      return (repeats.get(key) ?? 0) < FEWEST_REPEATS || (FOOTNOTE_OR_PROSE.test(line) && !ENDS_AS_FOOTER.test(line));
    });
    return content < 0 ? lines.length : content;
  });
}

export interface Page {
  /** The lines of its running header, which may still hold a table's title and scale. */
  head: string[];
  /** The short lines at its foot, which may give the scale of everything on it. */
  foot: string[];
  blocks: (Paragraph | Grid)[];
}

/** Each page without its running header, footer and page number. */
export function readPages(blocks: Block[]): Page[] {
  const pages = splitPages(blocks);
  const bottoms = pages.map((page) => marginLines(page.slice(-MARGIN_BLOCKS).reverse()));
  if (pages.length === 1) return pages.map((page) => ({ head: [], foot: bottoms.flat(), blocks: page }));
  const tops = pages.map(marginLines);
  const heads = countFurniture(tops, true);
  const feet = countFurniture(bottoms, false);
  return pages.map((page, at) => ({
    head: tops[at]?.slice(0, heads[at]) ?? [],
    foot: bottoms[at] ?? [],
    blocks: page.slice(heads[at], page.length - (feet[at] ?? 0)),
  }));
}
