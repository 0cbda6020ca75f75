import type { Document } from '../blocks/blocks';
import type { Filing } from '../filing';
import { readFlow } from '../flow/flow';
import { printedPagesOf } from '../flow/pageNumbers';
import type { Flow, Passage, ShapedTable } from '../flow/parts';
import { titleOf } from '../flow/statementTitles';
import { identify } from '../identity/identity';
import { Contexts } from '../structure/contexts';
import { recogniseHeading } from '../structure/headings';
import { noticesOf } from '../structure/notices';
import { Outline } from '../structure/outline';
import { hasUnreadScale } from '../structure/scaleEvidence';
import { Scales } from '../structure/scales';
import { type Candidate, isSummary, markPrimaryStatements, statementByRows } from '../structure/statements';
import { interpret } from '../table/interpret';
import { captionOf } from '../table/setting';
import { filingId, Ids } from './ids';
import { Writer } from './writer';

/** A primary statement shows no more. */
const MOST_YEARS = 3;
/** A heading such as "Tools (37% of sales)" is a fact as well. */
const HOLDS_FIGURE = /\d%|[$€£] ?(?!000)\d/;

function isListed(part: Flow[number] | undefined): boolean {
  return part?.kind === 'paragraph' && part.listing === true;
}

/** Turns any format's blocks into sections, sentences, tables and figures. */
export function buildFiling({ blocks, notices = [], ...stated }: Document): Filing {
  const flow = readFlow(blocks);
  const { company, ticker, cik, form, period, conventions } = identify(stated, flow);
  const id = filingId({ company, form, period });
  const writer = new Writer(conventions, new Ids(id), printedPagesOf(blocks));
  const outline = new Outline(flow, conventions.release);
  const scales = new Scales(flow, period && form);
  const candidates: Candidate[] = [];
  const contexts = new Contexts(conventions);

  function addPassage(passage: Passage, index: number): void {
    const heading = recogniseHeading(passage, flow[index + 1], outline);
    if (heading) outline.enter(heading, passage, writer.offset);
    if (heading) contexts.enter(outline.path);
    scales.pass(passage, index);
    if (heading ? !HOLDS_FIGURE.test(passage.text) : passage.listing) writer.line(passage.text);
    else
      writer.paragraph(passage, outline.path, {
        ...contexts.pass(passage.text),
        impliedScale: scales.implied,
        roundInFull: scales.roundInFull,
      });
  }

  function addTable(shaped: ShapedTable): void {
    const { above, shape, data } = shaped;
    const { inNote, inNotes, inStatement, path } = outline;
    const titled = titleOf(shaped);
    const caption = titled?.title ?? captionOf(shaped, writer.tables.at(-1));
    const resembled = titled?.statement ?? (data || inNote ? undefined : statementByRows(shaped));
    // A summary with the same rows may set quarters beside years, or balances below flows.
    const statement =
      titled || (shape.width <= MOST_YEARS && !isSummary([...path.slice(-2), caption])) ? resembled : undefined;
    const { note, standingNote } = scales.of(shaped, {
      statement: inStatement || titled !== undefined,
      inNotes: inNotes || (conventions.release === true && !inStatement && !titled),
    });
    outline.pastTable = true;
    const rows = interpret(shape, {
      conventions,
      caption,
      above,
      note,
      standingNote,
      scaleUnread: !note && hasUnreadScale(shaped),
      statement,
      context: contexts.current,
    });
    const table = writer.table(shaped, rows, caption, path);
    const index = writer.tables.length - 1;
    if (resembled)
      candidates.push({ table, index, statement: resembled, titled: titled !== undefined, inNote, shaped });
  }

  flow.forEach((part, index) => {
    if (part.kind === 'table') addTable(part);
    else addPassage(part, index);
    if (!isListed(part) || !isListed(flow[index + 1])) writer.line('');
  });
  const { text, facts, tables } = writer;
  outline.close(text.length);
  markPrimaryStatements(candidates, form);
  const filing = {
    id,
    format: stated.format,
    company,
    ticker,
    cik,
    form,
    period,
    text,
    sections: outline.sections,
    facts,
    tables,
  };
  return { ...filing, notices: [...notices, ...noticesOf(filing)] };
}
