import { Refusal } from '../refusal';
import type { Task } from '../task';
import { buildFiling } from './build';
import type { Filing } from './filing';
import { decode } from './formats/decode';
import { readSubmission } from './formats/submission';
import { readTypewritten, sourceLines } from './formats/typewritten';
import { readHtml } from './html/readHtml';
import { refuseAbove } from './limits';

export async function readFiling(bytes: Uint8Array, name: string, task: Task = {}): Promise<Filing> {
  refuseAbove('bytes', bytes.length);
  task.signal?.throwIfAborted();
  if (Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-')) {
    const { readPdf } = await import('./formats/pdf/readPdf');
    return buildFiling(await readPdf(bytes, task));
  }
  return readFilingText(decode(bytes), name);
}

export function readFilingText(text: string, name: string): Filing {
  if (text.trim() === '') throw new Refusal(`${name} is empty.`);
  const opening = text.slice(0, 8000);
  if (/<SEC-DOCUMENT>/.test(opening)) return buildFiling(readSubmission(text));
  if (/<(?:html|body|div|p|tr)[\s>]/i.test(opening)) return buildFiling(readHtml(text));
  return buildFiling({ format: 'text', blocks: readTypewritten(sourceLines(text)) });
}
