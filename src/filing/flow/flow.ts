import type { Block, Grid, Paragraph } from '../blocks/blocks';
import { joinTexts, sliceText } from '../blocks/text';
import { isLooseAmount } from '../table/amount';
import type { Entry } from '../table/layout';
import { unfolded } from '../table/sideBySide';
import { isScaleNote, readScaleNote } from '../table/scaleNote';
import { headersOf, type Shape, shapeOf } from '../table/shape';
import { adoptDays, adoptYears, continueStatement, continueUnderHeadings } from './continuations';
import { isTitleLine, linesAbove } from './leadIn';
import { isListing, markContents, markIndexOfStatements } from './listings';
import { joinTables, mendPageBreak } from './mending';
import { readPages } from './pages';
import type { Flow, Passage } from './parts';

const ENDS_IN_YEAR = /\b(?:(?:[CF]Y)?(?:19|20)|[CF]Y ?'?|\d\d?\/\d\d?\/)\d\d[AE]?$/;

/** One bare number under no year, or dashes alone, are a footnote's mark or a list's bullets. */
function holdsAmounts(shape: Shape): boolean {
  const { rows } = shape;
  let count = Number(headersOf(shape).some((header) => ENDS_IN_YEAR.test(header)));
  const counts = ({ amount, content }: Entry): boolean =>
    amount
      ? !amount.dash && (++count > 1 || (amount.currencySign ?? amount.measure) !== undefined)
      : isLooseAmount(content.text) && ++count > 1;
  return rows.some(({ values }) => values.some((entry) => entry && counts(entry)));
}

function readGrid(grid: Grid): Flow {
  const listing = !grid.data && isListing(grid);
  const folded = listing ? undefined : shapeOf(grid);
  const shape = folded && !grid.data ? unfolded(folded) : folded;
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

const CAPITALS = String.raw`[A-Z]{2}[A-Z &,'’()/–—-]{3,70}(?<!\b(?:INC|CORP|CO|LTD|NO))`;
const RUN_IN_HEADING = new RegExp(
  [
    String.raw`^(?:NOTE|ITEM) \d{1,2}[A-C]?[.:]? [^a-z]{4,150}?[.:](?= [A-Z][a-z ])`,
    String.raw`^(?:Note|Item) \d{1,2}[A-C]?[.:] [^.]{4,100}\.(?= [A-Z].{80})`,
    String.raw`^${CAPITALS}(?:\.(?= [A-Z](?:[a-z ]|[A-Z]{1,3} [a-z]).{60})|(?= [–—] [a-z].{60}))`,
  ].join('|'),
);

/** Gives a heading that opens its own paragraph, as in "NOTE 3. DEBT. We owe…", a line to itself. */
function splitRunIn(paragraph: Paragraph): Passage[] {
  const heading = paragraph.sentence ? undefined : RUN_IN_HEADING.exec(paragraph.text)?.[0];
  if (heading === undefined) return [paragraph];
  return [
    { ...paragraph, ...sliceText(paragraph, 0, heading.length), bold: true },
    { ...paragraph, ...sliceText(paragraph, heading.length + 1) },
  ];
}

const BARE_NOTE = /^N(?:ote|OTE) \d{1,2}[.:]?$/;
const SENTENCE_BREAK = /(?<=[a-z]\.) /;

/** Joins "NOTE 3" to the title on the line below it. */
function joinNoteTitles(parts: Flow): Flow {
  const joined: Flow = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const untitled = last?.kind === 'paragraph' && !last.listing && BARE_NOTE.test(last.text);
    if (untitled && part.kind === 'paragraph' && isTitleLine(part.text) && !BARE_NOTE.test(part.text))
      joined[joined.length - 1] = { ...last, ...joinTexts([last, part]), bold: true };
    else joined.push(part);
  }
  return joined;
}

const OF_ALL_AMOUNTS =
  /^\(?(?:notes?: )?(?:the |all )?(?:above )?(?:\w+ )?(?:figures|amounts|values|numbers|dollars|financials)\b(?: (?:shown|above|in the (?:above )?table|are|stated|expressed|presented))* in\b[^.]{3,70}\.?$/i;
const LOOKS_UP = /^note|\babove\b/i;

/** A note under a table belongs to the next one, unless it says otherwise or no table follows. */
function takeNotesBelow(flow: Flow): void {
  const last = flow.findLastIndex(({ kind }) => kind === 'table');
  flow.forEach((part, at) => {
    const next = flow[at + 1];
    if (part.kind !== 'table' || next?.kind !== 'paragraph') return;
    const [text = ''] = next.text.split(/(?<=[a-zA-Z]{3}\.) (?=[A-Z][a-z]+ [a-z])/);
    const isNote = OF_ALL_AMOUNTS.test(text) || isScaleNote(text);
    if (isNote && (at === last || LOOKS_UP.test(text)) && readScaleNote(text)) part.below = text;
  });
}

export function readFlow(blocks: Block[]): Flow {
  const flow: Flow = [];
  for (const page of readPages(blocks)) {
    const parts = joinNoteTitles(
      page.blocks.flatMap((block): Flow => (block.kind === 'grid' ? readGrid(block) : splitRunIn(block))),
    );
    const mended = mendPageBreak(flow, parts);
    const pageStart = flow.length;
    for (const part of parts.slice(mended)) {
      if (part.kind === 'table') {
        const last = flow.at(-1);
        const headless = part.shape.rows[0]?.band.headers.length === 0;
        if (headless && last?.kind === 'table' && joinTables(last, part)) continue;
        part.above = linesAbove(flow, page.head, pageStart);
        part.below = page.foot.flatMap((line) => line.split(SENTENCE_BREAK)).find(isScaleNote);
        if (headless && !part.data) adoptYears(flow, part);
        adoptDays(flow, part);
        if (continueStatement(flow, part) || continueUnderHeadings(flow, part, pageStart)) continue;
      }
      flow.push(part);
    }
  }
  takeNotesBelow(flow);
  markContents(flow);
  markIndexOfStatements(flow);
  return flow;
}
