import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Filing } from '../filing/filing';
import { refuseAbove } from '../filing/limits';
import { readFiling, readFilingWithExhibit, type Stored } from '../filing/read';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import { cacheKey, readingsFolder, recall, remember } from './readingCache';

export interface Reading {
  filing: Filing;
  /** The filing as `node:v8` serialises it. */
  packed: Buffer;
  /** Under which the cache has `packed`. Absent if it could not be kept. */
  key?: string;
}

function unpack(packed: Buffer): Filing | undefined {
  try {
    const filing = deserialize(packed) as Filing;
    return Array.isArray(filing.facts) ? filing : undefined;
  } catch {
    return undefined;
  }
}

/** The ending of a name tells CSV and Markdown from plain text. */
function keyOf({ bytes, name }: Stored): string {
  return cacheKey(bytes, extname(name.toLowerCase().replace(/\.gz$/, '')));
}

async function cached(key: string, read: () => Promise<Filing>): Promise<Reading> {
  const stored = await recall(key);
  const known = stored && unpack(stored);
  if (known) return { filing: known, packed: stored, key };
  const filing = await read();
  const packed = serialize(filing);
  return { filing, packed, ...((await remember(key, packed)) && { key }) };
}

/** What the reader makes of a file's bytes, from the cache if they were read before. */
export function cachedReading(bytes: Uint8Array, name: string, task: Task = {}): Promise<Reading> {
  return cached(keyOf({ bytes, name }), () => readFiling(bytes, name, task));
}

async function storedAt(path: string, { signal }: Task): Promise<Stored> {
  const entry = await stat(path);
  if (entry.isDirectory()) throw new Refusal(`${path} is a folder. Choose the filing inside it.`);
  if (entry.isCharacterDevice() || entry.isBlockDevice()) throw new Refusal(`${path} is a device, not a file.`);
  refuseAbove('bytes', entry.size);
  return { bytes: await readFile(path, { signal }), name: basename(path) };
}

/** @param exhibit The file of a 10-K's Exhibit 13, to be read as part of it. */
export async function openReading(path: string, task: Task = {}, exhibit?: string): Promise<Reading> {
  const main = await storedAt(path, task);
  if (exhibit === undefined) return cachedReading(main.bytes, main.name, task);
  const report = await storedAt(exhibit, task);
  return cached(cacheKey(keyOf(main) + keyOf(report)), () => readFilingWithExhibit(main, report, task));
}

export async function openFiling(path: string, task: Task = {}): Promise<Filing> {
  if (readingsFolder()) return (await openReading(path, task)).filing;
  const { bytes, name } = await storedAt(path, task);
  return readFiling(bytes, name, task);
}
