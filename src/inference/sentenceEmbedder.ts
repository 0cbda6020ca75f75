import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inBatches, wordInputs } from './batch';
import type { Embedder } from './embedder';
import { openModel } from './model';
import { modelFile } from './modelFile';
import { openVocabulary } from './vocabulary';

const GRAPH = 'embedder.onnx';
const LONGEST_TEXT = 128;
const BATCH = 16;

export async function openEmbedder(models: string): Promise<Embedder> {
  const folder = join(models, 'definitions');
  const [vocabulary, model, bytes] = await Promise.all([
    openVocabulary(folder),
    openModel<'vectors'>(folder, GRAPH),
    readFile(modelFile(folder, GRAPH)),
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
    id: createHash('sha256').update(bytes).digest('hex').slice(0, 16),
    dimensions: width,
    embed: (texts, signal) => inBatches(texts.map(tokenize), BATCH, embedBatch, signal),
  };
}
