import { isUtf8 } from 'node:buffer';
import { appendFile, open, readFile, rm, stat, truncate } from 'node:fs/promises';
import { lock } from 'proper-lockfile';
import type { Filing } from '../filing/filing';
import { Refusal } from '../refusal';
import type { FiledResult } from '../worksheet/filed';
import { addition } from '../worksheet/format/addition';
import { writeResult, type Written } from '../worksheet/format/write';
import { pathInWorksheet, refuseUnlessWorksheetSized } from './openWorksheet';
import { refuseIfReadOnly, writeFailure } from './writing';

/** Half a minute in all, which outlasts a lock that a killed process left behind. */
const WAITING = { retries: 300, minTimeout: 10, maxTimeout: 100, randomize: true };

type Open = (path: string) => Promise<Filing>;

/** Results as the worksheet at a path would keep them. Each filing is opened once. */
export async function writtenFor(sheet: string, results: FiledResult[], openFiling: Open): Promise<Written[]> {
  const filings = new Map<string, Filing>();
  const writing = {
    relative: (path: string) => pathInWorksheet(sheet, path),
    open: async (path: string) => filings.set(path, filings.get(path) ?? (await openFiling(path))).get(path)!,
  };
  const written: Written[] = [];
  for (const result of results) written.push(await writeResult(result, writing));
  return written;
}

async function overwrite(path: string, text: string, position: number): Promise<void> {
  const file = await open(path, 'r+');
  await file.write(text, position).finally(() => file.close());
}

async function append(sheet: string, written: Written[], isNew: boolean): Promise<void> {
  const stored = await readFile(sheet);
  if (!isUtf8(stored)) throw new Refusal(`${sheet} is not UTF-8 text, so nothing can be added to it.`);
  const existing = stored.toString();
  try {
    const { text, format } = addition(existing, written);
    await appendFile(sheet, text);
    if (format) await overwrite(sheet, format.text, Buffer.byteLength(existing.slice(0, format.span.start)));
  } catch (error) {
    await (isNew && stored.length === 0 ? rm(sheet) : truncate(sheet, stored.length));
    throw error;
  }
}

/**
 * Adds results to the end of a worksheet, which is created if need be: all of them, or on any failure none.
 * @param results See `filed`, which gives a result its paths.
 */
export async function saveResults(sheet: string, results: FiledResult[], openFiling: Open): Promise<void> {
  const written = await writtenFor(sheet, results, openFiling);
  const entry = await stat(sheet).catch(() => undefined);
  if (entry) {
    refuseUnlessWorksheetSized(sheet, entry);
    refuseIfReadOnly(sheet, entry);
  }
  try {
    await appendFile(sheet, '');
    // An entry belongs to the last `filing:` line above it, so nobody else may add between the reading and the writing.
    const release = await lock(sheet, { retries: WAITING });
    await append(sheet, written, entry === undefined).finally(release);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED')
      throw new Refusal(`Another program is saving to ${sheet}.`);
    throw writeFailure(sheet, error);
  }
}
