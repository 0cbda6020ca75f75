import type { Document } from './blocks';
import type { Filing } from './filing';
import { readFlow } from './flow';
import { identify } from './identity';
import { noticesOf } from './notices';
import { Outline } from './outline';
import { splitSentences } from './prose/sentences';
import { Scales } from './scales';
import { type Candidate, markPrimaryStatements, statementTitled } from './statements';
import { interpret } from './table/interpret';
import { isScaleNote } from './table/scaleNote';
import { Writer } from './writer';

const ASIDE = /^\(.*\)$/;

function captionOf(above: string[]): string {
  const text = above.findLast((line) => !isScaleNote(line) && !ASIDE.test(line)) ?? '';
  return text.slice(splitSentences(text).at(-1)?.start);
}

/** Turns any format's blocks into sections, sentences, tables and figures. */
export function buildFiling(document: Document): Filing {
  const flow = readFlow(document.blocks);
  const { company, form, period, ...conventions } = identify(document, flow);
  const writer = new Writer(conventions);
  const outline = new Outline(flow);
  const scales = new Scales(flow, form !== undefined);
  const candidates: Candidate[] = [];

  flow.forEach((part, index) => {
    const next = flow[index + 1];
    if (part.kind === 'paragraph') {
      const heading = outline.recognise(part, next);
      if (heading) outline.enter(heading, writer.offset);
      scales.pass(part, index);
      if (heading ?? part.listing) writer.line(part.text);
      else writer.paragraph(part, outline.path, scales.implied);
    } else {
      const { above, shape } = part;
      const title = [...above, ...(shape.rows[0]?.band.titles ?? [])].findLast(statementTitled);
      const statement = title === undefined ? undefined : statementTitled(title);
      const caption = title ?? captionOf(above);
      const notes = scales.of(part, {
        statement: statement !== undefined || outline.inStatement,
        inNotes: outline.inNotes,
      });
      const rows = interpret(shape, { ...conventions, ...notes, caption, above, statement });
      const table = writer.table(part, rows, caption, outline.path);
      if (statement) candidates.push({ table, index: writer.tables.length - 1, statement, inNote: outline.inNote });
    }
    if (!(part.kind === 'paragraph' && part.listing && next?.kind === 'paragraph' && next.listing)) writer.line('');
  });

  const { text, facts, tables } = writer;
  outline.close(text.length);
  markPrimaryStatements(candidates, form);
  const filing = { format: document.format, company, form, period, text, sections: outline.sections, facts, tables };
  return { ...filing, notices: [...(document.notices ?? []), ...noticesOf(filing)] };
}
