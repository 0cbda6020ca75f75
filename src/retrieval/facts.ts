import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Model } from '../inference/model';
import type { Vocabulary } from '../inference/vocabulary';
import { rankByReading } from './crossEncoder';
import { indexOf } from './factIndex';
import { queryOf } from './query';
import type { RankedFact } from './retrieved';
import { rankByFeatures, SHORTLIST, type ScoredEntry } from './shortlist';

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
  const encoding = { query: queryOf(question, indexOf(filing), glossary), vocabulary };
  const shortlist = bestFirst(await rankByFeatures(encoding, featureRanker)).slice(0, SHORTLIST);
  // The cross-encoder has learned to find operands, so it has nothing to say of a fact without figures.
  const hasFigures = ({ entry }: ScoredEntry): boolean => entry.fact.figures.length > 0;
  const read = await rankByReading(shortlist.filter(hasFigures), encoding, crossEncoder, signal);
  return bestFirst([...read, ...shortlist.filter((scored) => !hasFigures(scored))]).map((scored) => ({
    fact: scored.entry.fact,
    score: chanceNeeded(scored),
  }));
}

function chanceNeeded({ logit, supporting }: ScoredEntry): number {
  return 1 - 1 / (1 + Math.exp(logit)) / (1 + Math.exp(supporting));
}

function bestFirst(scored: ScoredEntry[]): ScoredEntry[] {
  return scored.toSorted((a, b) => chanceNeeded(b) - chanceNeeded(a));
}
