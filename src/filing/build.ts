import type { Document } from './blocks';
import type { Filing } from './filing';
import { type Passage, readFlow, type ShapedTable } from './flow';
import { identify } from './identity';
import { Outline } from './outline';
import { splitSentences } from './prose/sentences';
import type { Conventions } from './reading';
import { type Candidate, markPrimaryStatements, statementTitled } from './statements';
import { interpret } from './table/interpret';
import { isScaleNote, type ScaleNote } from './table/scaleNote';
import { Writer } from './writer';

/** How many paragraphs above a table may hold its title, period and scale. */
const CAPTION_LINES = 5;

function captionOf(above: string[]): string {
  const text = above.findLast((line) => !isScaleNote(line) && !/^\(.*\)$/.test(line)) ?? '';
  return text.slice(splitSentences(text).at(-1)?.start);
}

class Builder {
  readonly writer = new Writer();
  readonly outline = new Outline();
  readonly candidates: Candidate[] = [];
  /** The paragraphs since the last table. */
  private above: string[] = [];
  private standingNote?: ScaleNote;

  constructor(private readonly conventions: Conventions) {}

  addPassage(passage: Passage): void {
    const { writer, outline } = this;
    const heading = outline.recognise(passage);
    if (heading) outline.enter(heading, writer.offset);
    if (heading ?? passage.listing) writer.line(passage.text);
    else writer.paragraph(passage, outline.path, this.conventions);
    if (!passage.listing) writer.line('');
    // A paragraph of prose cuts a table off from whatever stood above that.
    if (!passage.sentence && /[a-z][.:]$/.test(passage.text) && passage.text.length > 100) this.above = [];
    this.above = [...this.above.slice(1 - CAPTION_LINES), passage.text];
  }

  addTable(part: ShapedTable): void {
    const { writer, outline, above, standingNote } = this;
    const corner = part.shape.rows[0]?.band.corner ?? '';
    const title = [...above, corner].findLast(statementTitled);
    const statement = title === undefined ? undefined : statementTitled(title);
    const interpretation = interpret(part.shape, { ...this.conventions, above, standingNote, statement });
    const table = writer.table(part, interpretation, title ?? captionOf(above), outline.path);
    writer.line('');
    if (title && statement)
      this.candidates.push({ table, index: writer.tables.length - 1, statement, title, inNote: outline.inNote });
    if (interpretation.note?.amounts !== undefined && (statement ?? !standingNote))
      this.standingNote = interpretation.note;
    this.above = [];
  }
}

/** Turns any format's blocks into sections, sentences, tables and figures. */
export function buildFiling(document: Document): Filing {
  const flow = readFlow(document.blocks);
  const { company, form, period, ...conventions } = identify(document, flow);
  const builder = new Builder(conventions);
  for (const part of flow) {
    if (part.kind === 'table') builder.addTable(part);
    else builder.addPassage(part);
  }
  const { text, facts, tables } = builder.writer;
  builder.outline.close(text.length);
  markPrimaryStatements(builder.candidates, form);
  const notices = document.notices ?? [];
  return {
    format: document.format,
    company,
    form,
    period,
    text,
    sections: builder.outline.sections,
    facts,
    tables,
    notices,
  };
}
