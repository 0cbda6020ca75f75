import type { Filing } from '../filing/filing';
import type { Company } from './company';
import type { Listing } from './listing';

/** A company's filings, ready to read. Each is unpacked only when it is first asked for. */
export interface History {
  company: Company;
  read(listing: Listing): Filing;
}

/** What a question is put to. */
export interface Subject {
  /** The filing that its words are read against. Holds only the selected facts when it is about a selection. */
  filing: Filing;
  /** All of the company's filings, that one included. Absent when the question is put to one filing alone. */
  history?: History;
}

/** The filing that a figure or a fact names as its own. */
export function filingOf({ filing, history }: Subject, id: string): Filing {
  const listing = id === filing.id ? undefined : history?.company.filings.find((each) => each.id === id);
  return listing && history ? history.read(listing) : filing;
}

/** A company, with a question's words read against one of its filings. */
export function subjectAt(history: History, listing: Listing): Subject {
  const filing = history.read(listing);
  return history.company.filings.length > 1 ? { filing, history } : { filing };
}
