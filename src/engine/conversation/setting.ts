import type { Context } from '../../query/followUp/phrase';
import type { Query } from '../../query/query';
import type { Span } from '../../text/span';
import type { Answer } from '../answer';

/** What a conversation is about, and how it gets a fresh answer. */
export interface Setting extends Context {
  /** The part of the filing's text that the analyst has selected. */
  within?: Span;
  /** The company has other filings, of which a later one may have recast what this one prints. */
  hasHistory?: boolean;
  /** Answers a question that stands alone. */
  ask: (question: string) => Promise<Answer>;
  /** Answers the query that a follow-up was read as. */
  value: (query: Query) => Promise<Answer>;
}
