import type { Entry } from './factIndex';
import { mentionsReported, questionShare, shareAsked, type Query } from './query';

export const SEARCH_RESULTS = 96;

/** The first stage: word overlap over the whole filing, which only has to be generous. In document order. */
export function search(query: Query): Entry[] {
  const { entries } = query.index;
  if (entries.length <= SEARCH_RESULTS) return entries;
  return entries
    .filter((entry) => entry.fact.figures.length > 0)
    .map((entry) => ({ entry, score: overlap(query, entry) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SEARCH_RESULTS)
    .map(({ entry }) => entry)
    .sort((a, b) => a.position - b.position);
}

/** A row that reports a mentioned line item counts as much as one with all of the question's words. */
export function overlap(query: Query, entry: Entry): number {
  const own = questionShare(query, entry.words);
  const inContext = questionShare(query, entry.words, entry.context);
  const reported = mentionsReported(query, entry).length > 0;
  if (inContext === 0 && !reported) return 0;
  const label = entry.table ? shareAsked(query, entry.label, true) : 0;
  const inStatement = entry.table?.statement !== undefined;
  const hasYear = query.years.some((year) => entry.years.includes(year));
  return (own + inContext) / 2 + Number(reported) + label * (inStatement ? 0.7 : 0.5) + 0.1 * Number(hasYear);
}
