import type { Document } from './blocks';
import type { Filing } from './filing';
import { type Flow, type Passage, readFlow, type ShapedTable } from './flow';
import { recogniseHeading } from './headings';
import { identify } from './identity';
import { noticesOf } from './notices';
import { Outline } from './outline';
import { Scales } from './scales';
import { type Candidate, markPrimaryStatements } from './statements';
import { findStatementTitle } from './statementTitles';
import { interpret } from './table/interpret';
import { captionOf } from './table/setting';
import { Writer } from './writer';

function isListed(part: Flow[number] | undefined): boolean {
  return part?.kind === 'paragraph' && part.listing === true;
}

/** Turns any format's blocks into sections, sentences, tables and figures. */
export function buildFiling({ blocks, notices = [], ...stated }: Document): Filing {
  const flow = readFlow(blocks);
  const { company, form, period, conventions } = identify(stated, flow);
  const writer = new Writer(conventions);
  const outline = new Outline(flow);
  const scales = new Scales(flow, form !== undefined && period !== undefined);
  const candidates: Candidate[] = [];

  function addPassage(passage: Passage, index: number): void {
    const heading = recogniseHeading(passage, flow[index + 1], outline);
    if (heading) outline.enter(heading, writer.offset);
    scales.pass(passage, index);
    if (heading ?? passage.listing) writer.line(passage.text);
    else writer.paragraph(passage, outline.path, scales.implied);
  }

  function addTable(shaped: ShapedTable): void {
    const { above, shape, data } = shaped;
    const { title, statement } = findStatementTitle([...above, ...(shape.rows[0]?.band.titles ?? [])]) ?? {};
    const caption = title ?? captionOf(above);
    const { inNote, inNotes, inStatement } = outline;
    const { note, standingNote } = scales.of(shaped, { statement: inStatement || statement !== undefined, inNotes });
    const rows = interpret(shape, { conventions, caption, above, note, standingNote, statement });
    const table = writer.table(shaped, rows, caption, outline.path);
    if (statement ?? !data) candidates.push({ table, index: writer.tables.length - 1, titled: statement, inNote });
  }

  flow.forEach((part, index) => {
    if (part.kind === 'table') addTable(part);
    else addPassage(part, index);
    if (!isListed(part) || !isListed(flow[index + 1])) writer.line('');
  });
  const { text, facts, tables } = writer;
  outline.close(text.length);
  markPrimaryStatements(candidates, form);
  const filing = { format: stated.format, company, form, period, text, sections: outline.sections, facts, tables };
  return { ...filing, notices: [...notices, ...noticesOf(filing)] };
}
