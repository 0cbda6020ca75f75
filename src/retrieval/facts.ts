import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Model } from '../inference/model';
import type { Vocabulary } from '../inference/vocabulary';
import { rankByReading } from './crossEncoder';
import { indexOf } from './factIndex';
import { queryOf } from './query';
import type { RankedFact } from './retrieved';
import { rankByFeatures, SHORTLIST, type ScoredEntry } from './shortlist';

/** The cross-encoder is the slow stage, and seldom lifts a fact from lower down than this. */
const CONTENDERS = 8;

export interface RetrieverModels {
  vocabulary: Vocabulary;
  featureRanker: Model<'logits'>;
  crossEncoder: Model<'logits'>;
}

/** The internal retriever: the search, then the feature ranker, then the cross-encoder. Best first. */
export async function retrieveFacts(
  question: string,
  filing: Filing,
  glossary: Glossary,
  { vocabulary, featureRanker, crossEncoder }: RetrieverModels,
  signal?: AbortSignal,
): Promise<RankedFact[]> {
  const encoding = { query: queryOf(question, indexOf(filing), glossary), vocabulary };
  const shortlist = bestFirst(await rankByFeatures(encoding, featureRanker)).slice(0, SHORTLIST);
  // The cross-encoder has learned to find operands, so it has nothing to say of a fact without figures.
  const contenders = shortlist.filter(({ entry }) => entry.fact.figures.length > 0).slice(0, CONTENDERS);
  const read = await rankByReading(contenders, encoding, crossEncoder, signal);
  const unread = shortlist.filter((scored) => !contenders.includes(scored));
  return bestFirst([...read, ...unread]).map((scored) => ({ fact: scored.entry.fact, score: chanceNeeded(scored) }));
}

function chanceNeeded({ logit, supporting }: ScoredEntry): number {
  return 1 - 1 / (1 + Math.exp(logit)) / (1 + Math.exp(supporting));
}

function bestFirst(scored: ScoredEntry[]): ScoredEntry[] {
  return scored.toSorted((a, b) => chanceNeeded(b) - chanceNeeded(a));
}
