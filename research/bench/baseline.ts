import type { Filing } from '../../src/filing/filing';
import { inBatches } from '../../src/inference/batch';
import { openModel } from '../../src/inference/model';
import { openVocabulary } from '../../src/inference/vocabulary';

/** npm runs the benchmark from the project's root. */
const FOLDER = 'research/bench';
const SAMPLE = 64;
const BATCH = 8;
const LONGEST_PAIR = 512;

/**
 * Seconds that the paper's retriever takes over one question: a BERT-base cross-encoder on every fact, timed on an
 * even sample and scaled. Pairs of like length are batched together, which flatters it.
 */
export async function baselineSeconds(filing: Filing, question: string, models: string): Promise<number> {
  const vocabulary = await openVocabulary(models);
  const model = await openModel(FOLDER, 'bertBase.onnx');
  const pairs = filing.facts.map(({ text }) =>
    `${question} ${text}`
      .split(/\s+/)
      .flatMap((word) => vocabulary.tokenize(word))
      .slice(0, LONGEST_PAIR),
  );
  const sample = pairs.filter((_, at) => at % Math.ceil(pairs.length / SAMPLE) === 0);

  let tokensRead = 0;
  const start = performance.now();
  await inBatches(sample, BATCH, async (batch) => {
    const length = Math.max(...batch.map((ids) => ids.length));
    const data = new Int32Array(batch.length * length);
    batch.forEach((ids, row) => data.set(ids, row * length));
    await model.run({ ids: { data, dims: [batch.length, length] } });
    tokensRead += data.length;
    return batch;
  });
  const tokens = pairs.reduce((sum, ids) => sum + ids.length, 0);
  return ((performance.now() - start) / 1000) * (tokens / tokensRead);
}
