import type { Model } from '../inference/model';
import { factFeatures } from './factFeatures';
import type { Entry } from './factIndex';
import type { Query } from './query';
import { search } from './search';

/** How many facts the cross-encoder reads. */
export const SHORTLIST = 14;

export interface ScoredEntry {
  entry: Entry;
  logit: number;
}

/** The second stage: the feature ranker over the candidates, best first. */
export async function rankByFeatures(
  query: Query,
  model: Model<'logits'>,
  candidates = search(query),
): Promise<ScoredEntry[]> {
  const rows = factFeatures(query, candidates);
  if (rows[0] === undefined) return [];
  const data = new Float32Array(rows.length * rows[0].length);
  rows.forEach((row, at) => data.set(row, at * row.length));
  const { logits } = await model.run({ features: { data, dims: [rows.length, rows[0].length] } });
  return candidates.map((entry, at) => ({ entry, logit: logits.data[at]! })).sort((a, b) => b.logit - a.logit);
}
