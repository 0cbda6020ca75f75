import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Embedder } from './embedder';

/** Vectors by the hash of the text that they embed, so that an edited text is never served its old vector. */
export type StoredVectors = Map<string, Float32Array>;

const VERSION = 1;
const HASH_BYTES = 12;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest().toString('hex', 0, HASH_BYTES);
}

/** A file is this line, then one record for each text: its hash, and its vector in float32. */
function headerFor({ id, dimensions }: Embedder): Buffer {
  return Buffer.from(`tickmark vectors ${VERSION} ${id} ${dimensions}\n`);
}

/** Vectors can always be computed again, so a file that is absent or is another model's or version's holds none. */
export async function readVectorFile(path: string, embedder: Embedder): Promise<StoredVectors> {
  return vectorsIn(await readFile(path).catch(() => undefined), embedder);
}

export function vectorsIn(bytes: Buffer | undefined, embedder: Embedder): StoredVectors {
  const vectors: StoredVectors = new Map();
  const header = headerFor(embedder);
  if (!bytes?.subarray(0, header.length).equals(header)) return vectors;
  const recordSize = HASH_BYTES + embedder.dimensions * Float32Array.BYTES_PER_ELEMENT;
  // The copy starts at a multiple of four bytes, as a Float32Array needs.
  const { buffer } = new Uint8Array(bytes.subarray(header.length));
  for (let at = 0; at + recordSize <= buffer.byteLength; at += recordSize) {
    const hash = Buffer.from(buffer, at, HASH_BYTES).toString('hex');
    vectors.set(hash, new Float32Array(buffer, at + HASH_BYTES, embedder.dimensions));
  }
  return vectors;
}

export function bytesOf(vectors: StoredVectors, embedder: Embedder): Buffer {
  const records = [...vectors].flatMap(([hash, vector]) => [
    Buffer.from(hash, 'hex'),
    new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength),
  ]);
  return Buffer.concat([headerFor(embedder), ...records]);
}

export async function writeVectorFile(path: string, embedder: Embedder, vectors: StoredVectors): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, bytesOf(vectors, embedder));
}
