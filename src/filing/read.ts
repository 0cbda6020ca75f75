import { Refusal } from '../refusal';
import type { Task } from '../task';
import type { Document } from './blocks/blocks';
import { textsOf } from './blocks/text';
import { buildFiling } from './build/build';
import type { Filing } from './filing';
import { decode } from './formats/decode';
import { unpacked } from './formats/gzip';
import { InlineXbrl } from './formats/html/inlineXbrl';
import { readHtml } from './formats/html/readHtml';
import { readMarkdown } from './formats/markdown/markdown';
import { recogniseBytes, recogniseText, type TextFormat } from './formats/recognise';
import { readCsv } from './formats/sheets/csv';
import { exhibitHeading, readSubmission } from './formats/submission';
import { readText } from './formats/text/text';
import { ANNUAL_REPORT_EXHIBIT } from './forms';
import { refuseAbove } from './limits';

const TEXT_READERS: Record<TextFormat, (text: string, xbrl?: InlineXbrl) => Document> = {
  html: readHtml,
  submission: readSubmission,
  markdown: readMarkdown,
  csv: readCsv,
  text: readText,
};

function build(document: Document): Filing {
  const filing = buildFiling(document);
  if (filing.text.trim() === '') throw new Refusal('The file has no text to read.');
  return filing;
}

function documentOfText(text: string, name: string, xbrl?: InlineXbrl): Document {
  refuseAbove('bytes', text.length);
  if (!/\S/.test(text)) throw new Refusal('The file is empty.');
  const format = recogniseText(text, name);
  if (format !== 'html' && format !== 'submission') refuseAbove('text', text.length);
  return TEXT_READERS[format](text, xbrl);
}

/** A file's content, gzipped or not. */
export interface Stored {
  bytes: Uint8Array;
  name: string;
}

/** The PDF and workbook libraries are large, and are loaded only for a file that needs them. */
async function documentOf(file: Stored, task: Task, xbrl?: InlineXbrl): Promise<Document> {
  refuseAbove('bytes', file.bytes.length);
  task.signal?.throwIfAborted();
  const bytes = unpacked(file.bytes);
  switch (recogniseBytes(bytes)) {
    case 'pdf':
      return (await import('./formats/pdf/readPdf')).readPdf(bytes, task);
    case 'xlsx':
      return (await import('./formats/sheets/xlsx')).readXlsx(bytes);
    case 'text':
      return documentOfText(decode(bytes), file.name.replace(/\.gz$/i, ''), xbrl);
  }
}

/** Reads a file of any format. */
export async function readFiling(bytes: Uint8Array, name: string, task: Task = {}): Promise<Filing> {
  return build(await documentOf({ bytes, name }, task));
}

/** Reads a 10-K and its Exhibit 13 as the one filing that they are. It has the 10-K's identity. */
export async function readFilingWithExhibit(main: Stored, exhibit: Stored, task: Task = {}): Promise<Filing> {
  const xbrl = new InlineXbrl();
  const form = await documentOf(main, task, xbrl);
  const report = await documentOf(exhibit, task, xbrl);
  // Places in the file are the form's, so the exhibit's would point at the wrong text.
  for (const text of report.blocks.flatMap(textsOf)) delete text.anchors;
  return build({
    ...form,
    period: form.period ?? report.period,
    blocks: [...form.blocks, ...exhibitHeading(ANNUAL_REPORT_EXHIBIT), ...report.blocks],
    notices: [...(form.notices ?? []), ...(report.notices ?? [])],
  });
}

/** Reads text as it stands in an editor. In plain text and Markdown, every `sourceSpan` is an offset into it. */
export function readFilingText(text: string, name: string): Filing {
  return build(documentOfText(text, name));
}
