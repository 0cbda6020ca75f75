import { gunzipSync } from 'node:zlib';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import type { Document } from './blocks/blocks';
import { buildFiling } from './build/build';
import type { Filing } from './filing';
import { readCsv } from './formats/csv';
import { decode } from './formats/decode';
import { readHtml } from './formats/html/readHtml';
import { readMarkdown } from './formats/markdown';
import { recogniseBytes, recogniseText, type TextFormat } from './formats/recognise';
import { readSubmission } from './formats/submission';
import { readText } from './formats/text';
import { refuseAbove } from './limits';

const TEXT_READERS: Record<TextFormat, (text: string) => Document> = {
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

/** Reads a file of any format. The PDF and workbook libraries are large, and are loaded only for a file that needs them. */
export async function readFiling(bytes: Uint8Array, name: string, task: Task = {}): Promise<Filing> {
  refuseAbove('bytes', bytes.length);
  task.signal?.throwIfAborted();
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return readFiling(gunzipSync(bytes), name.replace(/\.gz$/i, ''), task);
  switch (recogniseBytes(bytes)) {
    case 'pdf':
      return build(await (await import('./formats/pdf/readPdf')).readPdf(bytes, task));
    case 'xlsx':
      return build(await (await import('./formats/xlsx')).readXlsx(bytes));
    case 'text':
      return readFilingText(decode(bytes), name);
  }
}

/** Reads text as it stands in an editor. In plain text and Markdown, every `sourceSpan` is an offset into it. */
export function readFilingText(text: string, name: string): Filing {
  refuseAbove('bytes', text.length);
  if (!/\S/.test(text)) throw new Refusal('The file is empty.');
  const format = recogniseText(text, name);
  if (format !== 'html' && format !== 'submission') refuseAbove('text', text.length);
  return build(TEXT_READERS[format](text));
}
