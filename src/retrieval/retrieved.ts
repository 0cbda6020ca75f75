import type { Fact } from '../filing/filing';

export interface RankedFact {
  fact: Fact;
  /** The ranker's probability that the answer needs this fact. */
  score: number;
}

export interface RetrievedDefinition {
  term: string;
  definition: string;
  source: string;
  /** Inner product of the normalised embeddings of the question and the definition. */
  score: number;
  /** The question uses the term or one of its aliases. */
  named: boolean;
}
