import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { version } from '../../package.json';

/** A digest of the reader's sources, which the bundler supplies. Undefined when Tickmark is run from source. */
declare const READER_DIGEST: string | undefined;

const reader = typeof READER_DIGEST === 'string' ? READER_DIGEST : undefined;
/** The editor and the command line may run on different versions of V8, and an older one cannot read a newer one's. */
const WIRE_FORMAT = serialize(null).toString('hex');
const MOST_BYTES = 1024 ** 3;
/** The folder may be one of the user's own, in which nothing else is ever deleted. */
const OWN_FILE = /^[\da-f]{64}(?:\.entry)?$/;

/** Where Tickmark keeps what it can make again. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'tickmark');
}

/** Run from source, nothing tells that the reader has changed, so readings are kept only on request. */
export function readingsFolder(): string | undefined {
  return (process.env.TICKMARK_CACHE ?? (reader && join(cacheFolder(), 'readings'))) || undefined;
}

/** Names what this version of the reader makes of some content. `variant` is whatever else the reading depends on. */
export function cacheKey(content: Uint8Array | string, variant = ''): string {
  return createHash('sha256')
    .update(reader ? `${reader} ${WIRE_FORMAT} ${variant} ` : version)
    .update(content)
    .digest('hex');
}

/** What was kept under a key, if it is still there. */
export async function recall(key: string): Promise<Buffer | undefined> {
  const folder = readingsFolder();
  if (!folder) return undefined;
  const bytes = await readFile(join(folder, key)).catch(() => undefined);
  const now = new Date();
  if (bytes) await utimes(join(folder, key), now, now).catch(() => undefined);
  return bytes;
}

/** Deletes what was used longest ago until the rest fits. */
async function trim(folder: string, mostBytes: number): Promise<void> {
  const paths = (await readdir(folder)).filter((name) => OWN_FILE.test(name)).map((name) => join(folder, name));
  // Another process may be trimming too.
  const found = await Promise.allSettled(paths.map(async (path) => ({ path, stats: await stat(path) })));
  const files = found.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  let total = 0;
  for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    total += stats.size;
    if (total > mostBytes) await rm(path, { force: true });
  }
}

/** Whether the bytes were kept. A cache that is off, full or read-only is no failure. */
export async function remember(key: string, bytes: Buffer, mostBytes = MOST_BYTES): Promise<boolean> {
  const folder = readingsFolder();
  if (!folder) return false;
  try {
    // A reading holds the whole text of a document, which may not be public.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(join(folder, key), bytes, { fsync: false });
    if (!key.endsWith('.entry')) await trim(folder, mostBytes);
    return true;
  } catch {
    return false;
  }
}

/** Something in the cache that is unpacked long after it is fetched, when it is too late to find that it is damaged. */
export interface Kept {
  key: string;
  checksum: string;
}

export function keptAs(key: string, bytes: Buffer): Kept {
  return { key, checksum: createHash('sha256').update(bytes).digest('hex') };
}

export async function keepChecked(key: string, bytes: Buffer): Promise<Kept | undefined> {
  return (await remember(key, bytes)) ? keptAs(key, bytes) : undefined;
}

/** What was kept, if it is still there and whole. */
export async function recallChecked({ key, checksum }: Kept): Promise<Buffer | undefined> {
  const bytes = await recall(key);
  return bytes && keptAs(key, bytes).checksum === checksum ? bytes : undefined;
}
