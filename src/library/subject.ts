import type { Filing } from '../filing/filing';

/** What a question is put to. */
export interface Subject {
  /** The filing that its words are read against. Holds only the selected facts when it is about a selection. */
  filing: Filing;
}
