import type { Block, Grid, Paragraph } from './blocks';
import { readPages, runsOn } from './pages';
import { headerOf } from './table/headers';
import { type Shape, shapeOf } from './table/shape';
import { joinTexts } from './text';

export interface Passage extends Paragraph {
  /** A line of a contents page or an exhibit index: shown, but neither a heading nor a fact. */
  listing?: boolean;
  /** The offset at which the text passes on to the next page. */
  turnsAt?: number;
}

export interface ShapedTable {
  kind: 'table';
  shape: Shape;
  /** The page of each row of `shape`. */
  pages: (number | undefined)[];
  /** The paragraphs that lead up to it, nearest last. They may hold its title, period and scale. */
  above: string[];
  /** Its source guarantees that it is data, labels and all. */
  data?: boolean;
}

/** A filing's content in reading order, with the pages stitched together. */
export type Flow = (Passage | ShapedTable)[];

const CONTENTS_ENTRY = /^(?:item|part|note) ?[\divx]+/i;
const LISTING_HEADER = /^(?:page(?: no\.?| number|s|\(s\))?|exhibit(?: no\.?| number)?|incorporated by reference.*)$/i;

function rowTexts({ rows }: Grid): string[][] {
  return rows.map((row) => row.flatMap(({ text }) => text || [])).filter((row) => row.length > 0);
}

function isListing(rows: string[][]): boolean {
  if (rows.slice(0, 3).some((row) => row.some((text) => LISTING_HEADER.test(text)))) return true;
  const paged = rows.filter((row) => row.length > 1 && row.length < 4 && /^(?:F-)?\d{1,3}$/.test(row.at(-1) ?? ''));
  const entries = paged.filter(
    ([first = '']) =>
      CONTENTS_ENTRY.test(first) ||
      /^(?:consolidated )?(?:statements? of|balance sheets?)|^reports? of indep/i.test(first),
  );
  return (
    entries.length >= 3 ||
    rows.filter(([first = '', second = '']) => /^\d{1,3}\.\d{1,2}\W{0,3}$/.test(first) && second.length > 30).length >=
      3
  );
}

/** A number beside a long text is a footnote or a bullet, and a lone row with no label is a page's furniture. */
function holdsAmounts({ rows }: Shape): boolean {
  const amounts = rows.flatMap(({ values }) =>
    values.flatMap((entry) => (entry?.amount && !entry.amount.dash ? entry : [])),
  );
  return amounts.length > 1 || amounts.some(({ amount }) => amount?.currencySign ?? amount?.measure);
}

function readGrid(grid: Grid): Flow {
  const listing = !grid.data && isListing(rowTexts(grid));
  const shape = listing ? undefined : shapeOf(grid);
  if (shape && (grid.data || holdsAmounts(shape)))
    return [{ kind: 'table', shape, pages: shape.rows.map(() => grid.page), above: [], data: grid.data }];
  return grid.rows.flatMap((row): Passage[] => {
    const cells = row.filter(({ text }) => text !== '');
    if (cells.length === 0) return [];
    const marked = cells.length === 2 && (cells[0]?.text.length ?? 0) < 10;
    return [{ ...joinTexts(cells, marked || listing ? ' ' : ' | '), kind: 'paragraph', page: grid.page, listing }];
  });
}

function headersOf({ rows, width }: Shape, row: number): string {
  const headers = rows.at(row)?.band.headers ?? [];
  return Array.from({ length: width }, (_, column) => headerOf(headers, column)).join('|');
}

/** Joins the two halves of a table that a page break divides. One that starts its rows afresh is another table. */
function joinTables(before: ShapedTable, after: ShapedTable): boolean {
  const band = before.shape.rows.at(-1)?.band;
  const [first] = after.shape.rows;
  if (!band || !first || before.shape.width !== after.shape.width) return false;
  if (first.band.headers.length > 0) {
    if (headersOf(before.shape, -1) !== headersOf(after.shape, 0)) return false;
    if (first.band.corner !== '' && first.band.corner !== band.corner) return false;
    if (before.shape.rows[0]?.label.text === first.label.text) return false;
  }
  const offset = (before.shape.rows.at(-1)?.index ?? 0) + 1;
  for (const [at, row] of after.shape.rows.entries()) {
    before.shape.rows.push({ ...row, index: row.index + offset, band: row.band === first.band ? band : row.band });
    before.pages.push(after.pages[at]);
  }
  return true;
}

/** Mends what a page break cut in two, and says whether it did. */
function mend(flow: Flow, next: Flow[number]): boolean {
  const last = flow.at(-1);
  if (last?.kind === 'table' && next.kind === 'table') return joinTables(last, next);
  if (last?.kind !== 'paragraph' || next.kind !== 'paragraph' || last.listing || last.turnsAt || !runsOn(last, next))
    return false;
  flow[flow.length - 1] = { ...last, ...joinTexts([last, next]), turnsAt: last.text.length };
  return true;
}

/** How many paragraphs above a table may belong to it. */
const CAPTION_LINES = 6;

function attachCaptions(flow: Flow): void {
  let above: string[] = [];
  for (const part of flow) {
    if (part.kind === 'table') {
      part.above = above.slice(-CAPTION_LINES);
      above = [];
      continue;
    }
    // A paragraph of prose cuts a table off from whatever stood above that.
    if (!part.sentence && part.text.length > 100 && /[a-z][.:]$/.test(part.text)) above = [];
    above.push(part.text);
  }
}

export function readFlow(blocks: Block[]): Flow {
  const flow: Flow = [];
  for (const page of readPages(blocks)) {
    const parts = page.flatMap((block): Flow => (block.kind === 'grid' ? readGrid(block) : [block]));
    parts.forEach((part, at) => {
      if (at > 0 || !mend(flow, part)) flow.push(part);
    });
  }
  attachCaptions(flow);
  return flow;
}
