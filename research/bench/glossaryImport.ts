import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { GlossaryStore } from '../../src/files/glossaryStore';
import { openGlossaryFile } from '../../src/files/loadGlossary';
import { createGlossary } from '../../src/glossary/glossary';
import { definitionVectors } from '../../src/inference/definitionVectors';
import { openEmbedder } from '../../src/inference/sentenceEmbedder';
import { createDefinitionRetriever } from '../../src/retrieval/definitions';

const ROWS = 13_000;
const models = resolve(__dirname, '../../models');

async function timed<Result>(stage: string, work: () => Promise<Result>): Promise<Result> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2).padStart(7)} s`;
  console.log(
    `${stage.padEnd(36)}${seconds(performance.now() - started)} elapsed${seconds((user + system) / 1000)} CPU`,
  );
  return result;
}

/** Repeats a smaller file's rows under new names until there are as many as in the whole of FinRAD. */
async function enlarged(sample: string): Promise<string> {
  const [header = [], ...rows] = parse(await readFile(sample));
  const copies = Array.from({ length: ROWS }, (_, at) => {
    const [term, ...rest] = rows[at % rows.length]!;
    return [at < rows.length ? term : `${term} ${Math.floor(at / rows.length)}`, ...rest];
  });
  return stringify([header, ...copies]);
}

/** Times an import of FinRAD's size, and what it adds to each later start. */
async function benchImport(sample: string | undefined): Promise<void> {
  if (!sample) throw new Error("Give the path of FinRAD's CSV, or of its public sample.");
  const folder = await mkdtemp(join(tmpdir(), 'tickmark-bench-'));
  try {
    const file = join(folder, 'FinRAD.csv');
    await writeFile(file, await enlarged(sample));
    const store = new GlossaryStore(join(folder, 'store'));
    const embedder = await openEmbedder(models);
    const files = { models, cache: store.vectorCache };

    const reading = await timed('Read and clean', () => openGlossaryFile(file));
    await timed(`Index ${reading.terms.length} terms`, () => definitionVectors(reading.terms, embedder, files));
    await timed('Store', () => store.save(reading));
    const glossary = await timed('Later start: load the terms', async () =>
      createGlossary((await store.imports(console.error)).flatMap(({ terms }) => terms)),
    );
    const retriever = await timed('Later start: load the index', () =>
      createDefinitionRetriever(glossary, embedder, files),
    );
    await timed('100 questions', async () => {
      for (let year = 1925; year < 2025; year++) await retriever.retrieve(`How much cash was returned in ${year}?`);
    });
    for (const name of await readdir(join(folder, 'store'))) {
      console.log(`${name}: ${((await stat(join(folder, 'store', name))).size / 1e6).toFixed(1)} MB`);
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}

void benchImport(process.argv[2]);
