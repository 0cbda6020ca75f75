import { join } from 'node:path';
import type { Term } from '../glossary/term';
import type { Task } from '../task';
import type { Embedder } from './embedder';
import { hashOf, readVectorFile, writeVectorFile, type StoredVectors } from './vectorFile';

/** Where vectors that were computed earlier are found. */
export interface VectorFiles {
  /** A models folder, which may hold the built-in terms' vectors. */
  models?: string;
  /** A file that keeps any others between runs. */
  cache?: string;
}

/** Definitions embedded between two reports of progress. */
const CHUNK = 256;
/** A crash loses at most this many chunks. */
const CHUNKS_A_SAVE = 8;

export function builtInVectorFile(models: string): string {
  return join(models, 'definitions', 'glossary.vectors');
}

export function embeddedText({ term, definition }: Term): string {
  return `${term}: ${definition}`;
}

/** One vector for each term. Only those in neither file are computed, so a run that was stopped carries on. */
export async function definitionVectors(
  terms: readonly Term[],
  embedder: Embedder,
  files: VectorFiles,
  task: Task = {},
): Promise<Float32Array[]> {
  return (await vectorsAtHand(terms, embedder, files, Infinity, task)) as Float32Array[];
}

/** The same, except that with more than `mostToEmbed` missing, none is computed and they are left undefined. */
export async function vectorsAtHand(
  terms: readonly Term[],
  embedder: Embedder,
  { models, cache }: VectorFiles,
  mostToEmbed: number,
  task: Task,
): Promise<(Float32Array | undefined)[]> {
  const read = (path?: string): Promise<StoredVectors> =>
    path === undefined ? Promise.resolve(new Map<string, Float32Array>()) : readVectorFile(path, embedder);
  const [builtIn, cached] = await Promise.all([read(models && builtInVectorFile(models)), read(cache)]);

  const texts = terms.map(embeddedText);
  const hashes = texts.map(hashOf);
  const stored = (hash: string): Float32Array | undefined => builtIn.get(hash) ?? cached.get(hash);
  const missing = texts.filter((_, at) => !stored(hashes[at]!));
  if (missing.length > 0 && missing.length <= mostToEmbed) {
    const wanted = new Set(hashes);
    for (const hash of cached.keys()) if (!wanted.has(hash)) cached.delete(hash);
    const save = async (): Promise<void> => {
      // A full disk or a read-only home costs the next run its head start, but must not cost this one its answer.
      if (cache !== undefined) await writeVectorFile(cache, embedder, cached).catch(() => undefined);
    };
    await embedInto(cached, missing, embedder, save, task).finally(save);
  }
  return hashes.map(stored);
}

async function embedInto(
  vectors: StoredVectors,
  texts: string[],
  embedder: Embedder,
  save: () => Promise<void>,
  { signal, progress }: Task,
): Promise<void> {
  for (let from = 0; from < texts.length; from += CHUNK) {
    progress?.(`Indexing ${texts.length.toLocaleString('en-US')} definitions`, from / texts.length);
    if (from > 0 && from % (CHUNK * CHUNKS_A_SAVE) === 0) await save();
    const chunk = texts.slice(from, from + CHUNK);
    const embedded = await embedder.embed(chunk, signal);
    chunk.forEach((text, at) => vectors.set(hashOf(text), embedded[at]!));
  }
}
