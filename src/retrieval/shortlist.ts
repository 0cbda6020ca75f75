import type { Model } from '../inference/model';
import { askedWords } from './askedWords';
import type { Encoding } from './encoding/wordTokens';
import type { Entry } from './factIndex';
import { rankerInputs, rankerTensors } from './rankerInputs';
import { search } from './search';

/** How many facts are retrieved. */
export const SHORTLIST = 14;

export interface ScoredEntry {
  entry: Entry;
  /** That the fact holds an operand. */
  logit: number;
  /** That it supports the answer even if it holds none, as a table's lead-in or a repeated figure does. */
  supporting: number;
}

/** The second stage: the feature ranker over what the search finds and any other facts given, best first. */
export async function rankByFeatures(
  { query, vocabulary }: Encoding,
  model: Model<'logits'>,
  others: Entry[] = [],
): Promise<ScoredEntry[]> {
  const asked = askedWords(query, vocabulary);
  const candidates = [...new Set([...search(query, asked), ...others])];
  if (candidates.length === 0 || asked.length === 0) return [];
  const { logits } = await model.run(rankerTensors(rankerInputs(query, asked, candidates), vocabulary));
  return candidates
    .map((entry, at) => ({
      entry,
      logit: logits.data[at]!,
      // A ranker trained with version 0.1 gives only the first of the two.
      supporting: logits.data[candidates.length + at] ?? -Infinity,
    }))
    .sort((a, b) => b.logit - a.logit);
}
