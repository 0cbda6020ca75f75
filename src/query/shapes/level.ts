import type { Query } from '../query';
import { rewrite } from '../rewrite';

/** What a query is about, without any change over time that its words implied. */
export function levelOf(query: Query): Query {
  const select = rewrite(query.select, (part, inner) => (part.kind === 'series' ? inner(part.of) : undefined));
  return { ...query, select, isChange: false };
}
