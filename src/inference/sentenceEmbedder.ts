import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { inBatches, wordInputs } from './batch';
import type { Embedder } from './embedder';
import { COMPACT, openModel } from './model';
import { modelFile } from './modelFile';
import { openVocabulary } from './vocabulary';

const GRAPH = 'embedder.onnx';
const LONGEST_TEXT = 128;
const BATCH = 16;

async function fingerprint(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(modelFile(folder, GRAPH))) hash.update(chunk as Buffer);
  return hash.digest('hex').slice(0, 16);
}

export async function openEmbedder(models: string): Promise<Embedder> {
  const folder = join(models, 'definitions');
  const [vocabulary, model, id] = await Promise.all([
    openVocabulary(folder),
    openModel<'vectors'>(folder, GRAPH, 'cpu', COMPACT),
    fingerprint(folder),
  ]);
  const { start, separator, width } = vocabulary;

  function tokenize(text: string): number[] {
    const words = text.split(/\s+/, LONGEST_TEXT);
    return [start, ...words.flatMap((word) => vocabulary.tokenize(word)).slice(0, LONGEST_TEXT), separator];
  }

  async function embedBatch(batch: number[][]): Promise<Float32Array[]> {
    const { vectors } = await model.run(wordInputs(batch, vocabulary));
    return batch.map((_, row) => vectors.data.slice(row * width, (row + 1) * width));
  }

  return {
    id,
    dimensions: width,
    embed: (texts, signal) => inBatches(texts.map(tokenize), BATCH, embedBatch, signal),
  };
}
