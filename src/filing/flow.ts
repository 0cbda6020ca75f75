import type { Block, Grid, Paragraph } from './blocks';
import { isListing, markContents } from './listings';
import { FOOT_OF_STATEMENT, joinTables, mendPageBreak } from './mending';
import { readPages } from './pages';
import { statementTitled } from './statementTitles';
import { isRange } from './table/amount';
import type { Entry } from './table/layout';
import { type Shape, shapeOf } from './table/shape';
import { joinTexts, sliceText } from './text';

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

/** One bare number, or dashes alone, are a footnote's mark or a list's bullets. */
function holdsAmounts({ rows }: Shape): boolean {
  let count = 0;
  const counts = ({ amount, content }: Entry): boolean =>
    amount
      ? !amount.dash && (++count > 1 || (amount.currencySign ?? amount.measure) !== undefined)
      : isRange(content.text) && ++count > 1;
  return rows.some(({ values }) => values.some((entry) => entry && counts(entry)));
}

function readGrid(grid: Grid): Flow {
  const listing = !grid.data && isListing(grid);
  const shape = listing ? undefined : shapeOf(grid);
  if (shape && (grid.data || holdsAmounts(shape)))
    return [{ kind: 'table', shape, pages: shape.rows.map(() => grid.page), above: [], data: grid.data }];
  return grid.rows.flatMap((row): Passage[] => {
    const cells = row.filter(({ text }) => text !== '');
    if (cells.length === 0) return [];
    const marked = cells.length === 2 && (cells[0]?.text.length ?? 0) < 10;
    const { text, bold, tags, superscripts, anchors } = joinTexts(cells, marked || listing ? ' ' : ' | ');
    return [{ kind: 'paragraph', text, bold, tags, superscripts, anchors, page: grid.page, listing }];
  });
}

const RUN_IN_HEADING =
  /^((?:NOTE|ITEM) \d{1,2}[A-C]?[.:]? [^a-z]{4,150}?[.:]) (?=[A-Z][a-z ])|^((?:Note|Item) \d{1,2}[A-C]?[.:] [^.]{4,100}\.) (?=[A-Z].{80})/;

/** Gives a heading that opens its own paragraph, as in "NOTE 3. DEBT. We owe…", a line to itself. */
function splitRunIn(paragraph: Paragraph): Passage[] {
  const [, capitals, heading = capitals] = paragraph.sentence ? [] : (RUN_IN_HEADING.exec(paragraph.text) ?? []);
  if (heading === undefined) return [paragraph];
  return [
    { ...paragraph, ...sliceText(paragraph, 0, heading.length), bold: true },
    { ...paragraph, ...sliceText(paragraph, heading.length + 1) },
  ];
}

/** How many paragraphs above a table may belong to it. */
const CAPTION_LINES = 6;
const PROSE_END = /[a-z][.:]$/;

/** The paragraphs since the last table or the last long paragraph of prose, which cuts off whatever stood above it. */
function linesAbove(flow: Flow, head: string[], pageStart: number): string[] {
  const above: string[] = [];
  for (let at = flow.length - 1; above.length < CAPTION_LINES; at--) {
    if (at === pageStart - 1 && head.some(isCaption)) return [...head, ...above];
    const part = flow[at];
    if (part?.kind !== 'paragraph') break;
    above.unshift(part.text);
    if (!part.sentence && part.text.length > 100 && PROSE_END.test(part.text) && !FOOT_OF_STATEMENT.test(part.text))
      break;
  }
  return above;
}

function isCaption(line: string): boolean {
  return statementTitled(line) !== undefined;
}

export function readFlow(blocks: Block[]): Flow {
  const flow: Flow = [];
  for (const page of readPages(blocks)) {
    const parts = page.blocks.flatMap((block): Flow => (block.kind === 'grid' ? readGrid(block) : splitRunIn(block)));
    const mended = mendPageBreak(flow, parts);
    const pageStart = flow.length;
    for (const part of parts.slice(mended)) {
      const last = flow.at(-1);
      const headless = part.kind === 'table' && part.shape.rows[0]?.band.headers.length === 0;
      if (headless && last?.kind === 'table' && joinTables(last, part)) continue;
      if (part.kind === 'table') part.above = linesAbove(flow, page.head, pageStart);
      flow.push(part);
    }
  }
  markContents(flow);
  return flow;
}
