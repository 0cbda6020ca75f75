import type { Embedder } from '../../src/inference/embedder';

export interface CountingEmbedder extends Embedder {
  /** Every text that it has embedded. */
  texts: string[];
}

/** Stands in for the model where only the bookkeeping around it is tested. */
export function countingEmbedder(id = 'counting'): CountingEmbedder {
  const texts: string[] = [];
  return {
    id,
    dimensions: 2,
    texts,
    embed(batch, signal) {
      signal?.throwIfAborted();
      texts.push(...batch);
      return Promise.resolve(batch.map(({ length }) => Float32Array.of(Math.cos(length), Math.sin(length))));
    },
  };
}
