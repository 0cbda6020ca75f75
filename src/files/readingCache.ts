import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { version } from '../../package.json';
import type { Filing } from '../filing/filing';

/** What `read` makes of some bytes, from the folder that `TICKMARK_CACHE` names if they were read before. */
export async function cachedReading(bytes: Uint8Array, read: () => Promise<Filing>): Promise<Filing> {
  const folder = process.env.TICKMARK_CACHE;
  if (!folder) return read();
  const file = join(folder, createHash('sha256').update(version).update(bytes).digest('hex'));
  try {
    return deserialize(await readFile(file)) as Filing;
  } catch {
    const filing = await read();
    await mkdir(folder, { recursive: true });
    await writeFileAtomic(file, serialize(filing), { fsync: false });
    return filing;
  }
}
