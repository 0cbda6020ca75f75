import type { Input } from './model';
import type { Vocabulary } from './vocabulary';

/** Pads token sequences to one length, as word vectors and a mask. */
export function wordInputs(sequences: number[][], vocabulary: Vocabulary): { words: Input; mask: Input } {
  const length = Math.max(...sequences.map((ids) => ids.length));
  const words = new Float32Array(sequences.length * length * vocabulary.width);
  const mask = new Float32Array(sequences.length * length);
  sequences.forEach((ids, row) => {
    mask.fill(1, row * length, row * length + ids.length);
    ids.forEach((id, at) => vocabulary.writeVector(id, words, (row * length + at) * vocabulary.width));
  });
  return {
    words: { data: words, dims: [sequences.length, length, vocabulary.width] },
    mask: { data: mask, dims: [sequences.length, length] },
  };
}

/** Runs sequences of like length together, so that little time goes on padding, and returns results in order. */
export async function inBatches<Item extends { length: number }, Result>(
  items: Item[],
  size: number,
  run: (batch: Item[]) => Promise<Result[]>,
  signal?: AbortSignal,
): Promise<Result[]> {
  const shortestFirst = items.map((item, index) => ({ item, index })).sort((a, b) => a.item.length - b.item.length);
  const results = new Array<Result>(items.length);
  for (let from = 0; from < items.length; from += size) {
    signal?.throwIfAborted();
    const batch = shortestFirst.slice(from, from + size);
    const outputs = await run(batch.map(({ item }) => item));
    batch.forEach(({ index }, row) => (results[index] = outputs[row]!));
  }
  return results;
}
