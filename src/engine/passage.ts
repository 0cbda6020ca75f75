import type { Place } from '../filing/filing';
import type { Span } from '../text/span';

/** The filing's own words, quoted. */
export interface Passage extends Place {
  /** The `Filing.id` of the filing that it is from. */
  filing: string;
  /** Its span of `Filing.text`, without what aligns a table. */
  text: string;
  section: string;
  /** The sentence that answers, as offsets into `text`. */
  marked: Span;
}
