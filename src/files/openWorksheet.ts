import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { decode } from '../filing/formats/decode';
import { Refusal } from '../refusal';
import { LARGEST_BYTES, LARGEST_MEGABYTES } from '../worksheet/format/addition';
import { entriesOf } from '../worksheet/format/parse';
import type { Entry, Source } from '../worksheet/worksheet';

export function refuseUnlessWorksheetSized(path: string, entry: Stats): void {
  if (!entry.isFile()) throw new Refusal(`${path} is not a file.`);
  if (entry.size > LARGEST_BYTES) {
    throw new Refusal(`${path} is over ${LARGEST_MEGABYTES} MB, which is the limit for a worksheet.`);
  }
}

export async function openWorksheet(path: string): Promise<Entry[]> {
  refuseUnlessWorksheetSized(path, await stat(path));
  return entriesOf(decode(await readFile(path)), path);
}

/** How a worksheet names a filing, the same on every system. */
export function pathInWorksheet(sheetPath: string, filingPath: string): string {
  return relative(dirname(sheetPath), filingPath).replaceAll(sep, '/');
}

export function pathOfSource(sheetPath: string, { path }: Source): string {
  return resolve(dirname(sheetPath), path);
}
