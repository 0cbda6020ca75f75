import { inBatches } from '../inference/batch';
import type { Model } from '../inference/model';
import { encoderInputs } from './encoding/encoderInputs';
import { contextSegment, contextText, factSegment } from './encoding/factSegment';
import { questionSegment } from './encoding/questionSegment';
import type { Segment } from './encoding/token';
import type { Encoding } from './encoding/wordTokens';
import type { ScoredEntry } from './shortlist';

/** How much of a fact and its context the cross-encoder reads. The feature ranker has seen the rest. */
export const LONGEST_PASSAGE = 88;
/** The share of the feature ranker's logit that the cross-encoder's own is added to. */
export const FEATURE_SHARE = 0.5;
const BATCH = 4;

/** The last stage: reads the question with each shortlisted fact, and corrects its logit. */
export async function rankByReading(
  shortlist: ScoredEntry[],
  encoding: Encoding,
  model: Model<'logits'>,
  signal?: AbortSignal,
): Promise<ScoredEntry[]> {
  const question = questionSegment(encoding);
  const pairs = shortlist.map(({ entry }) => {
    const passage = [...contextSegment(contextText(entry), encoding), ...factSegment(entry, encoding)];
    return [...question, ...passage.slice(0, LONGEST_PASSAGE)];
  });
  const read = async (batch: Segment[]): Promise<number[]> => [
    ...(await model.run(encoderInputs(batch, encoding.vocabulary))).logits.data,
  ];
  const logits = await inBatches(pairs, BATCH, read, signal);
  // The two rankers err differently, so the mean of their verdicts is better than the later one.
  return shortlist.map((scored, at) => ({
    ...scored,
    logit: (logits[at]! + FEATURE_SHARE * scored.logit + scored.logit) / 2,
  }));
}
