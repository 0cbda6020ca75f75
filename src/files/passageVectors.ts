import type { VectorStore } from '../retrieval/passages/vectors';
import { cacheKey, recall, remember } from './readingCache';

const keyOf = (filing: string): string => cacheKey(`passage vectors of ${filing}`);

/** Passages' vectors are kept with the readings, under the same bound. */
export const passageVectors: VectorStore = {
  recall: (filing) => recall(keyOf(filing)),
  remember: (filing, bytes) => remember(keyOf(filing), bytes),
};
