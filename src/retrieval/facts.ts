import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Model } from '../inference/model';
import type { Vocabulary } from '../inference/vocabulary';
import { rankByReading } from './crossEncoder';
import { indexOf } from './factIndex';
import { queryOf } from './query';
import type { RankedFact } from './retrieved';
import { rankByFeatures, SHORTLIST } from './shortlist';

export interface RetrieverModels {
  vocabulary: Vocabulary;
  featureRanker: Model<'logits'>;
  crossEncoder: Model<'logits'>;
}

/** The internal retriever: word overlap, then the feature ranker, then the cross-encoder. Best first. */
export async function retrieveFacts(
  question: string,
  filing: Filing,
  glossary: Glossary,
  { vocabulary, featureRanker, crossEncoder }: RetrieverModels,
  signal?: AbortSignal,
): Promise<RankedFact[]> {
  const query = queryOf(question, indexOf(filing), glossary);
  const shortlist = (await rankByFeatures(query, featureRanker)).slice(0, SHORTLIST);
  const ranked = await rankByReading(shortlist, { query, vocabulary }, crossEncoder, signal);
  return ranked.map(({ entry, logit }) => ({ fact: entry.fact, score: 1 / (1 + Math.exp(-logit)) }));
}
