import { readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { createGlossary, type Glossary } from '../glossary/glossary';
import { refuseGlossaryAbove } from '../glossary/import/limits';
import { readGlossary, type GlossaryReading } from '../glossary/import/readGlossary';
import type { Term } from '../glossary/term';
import { hashOf } from '../inference/vectorFile';
import { Refusal } from '../refusal';
import { cacheFolder } from './readingCache';

/** Fewer definitions than this take about as long to embed as to read back. */
const TERMS_WORTH_CACHING = 100;

export async function openGlossaryFile(path: string, earlier: readonly Term[] = []): Promise<GlossaryReading> {
  const name = basename(path);
  const entry = await stat(path);
  try {
    if (!entry.isFile() && !entry.isFIFO()) throw new Refusal('It is not a file.');
    refuseGlossaryAbove('bytes', entry.size);
    return readGlossary(await readFile(path), name, earlier);
  } catch (cause) {
    throw cause instanceof Refusal
      ? new Refusal(`Cannot read the glossary ${name}. ${cause.message}`, { cause })
      : cause;
  }
}

/** What `--glossary` gives the engine: the built-in terms with the file's, and where to keep the file's vectors. */
export async function loadGlossary(
  path: string | undefined,
  notify: (notice: string) => void,
): Promise<{ glossary: Glossary; vectorCache?: string }> {
  if (path === undefined) return { glossary: createGlossary() };
  const { terms, notices } = await openGlossaryFile(path);
  for (const notice of notices) notify(`${basename(path)}: ${notice}`);
  const vectorCache =
    terms.length < TERMS_WORTH_CACHING ? undefined : join(cacheFolder(), `${hashOf(resolve(path))}.vectors`);
  return { glossary: createGlossary(terms), vectorCache };
}
