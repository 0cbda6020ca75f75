import type { Filing } from '../filing/filing';
import { isPeriodicReport, isRelease } from '../filing/forms';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import { companiesOf, type Company } from './company';
import { listingOf, type Listing } from './listing';
import type { History } from './subject';

/** A filing that a library can come back to. */
export interface Holding {
  listing: Listing;
  /** Does whatever has to be waited for, and gives a function that makes the filing at once. */
  fetch(task: Task): Promise<() => Filing>;
}

export interface Skipped {
  path: string;
  /** One line that is fit to show. */
  reason: string;
}

export interface Library {
  /** By name. */
  companies: Company[];
  skipped: Skipped[];
  /** By `Filing.id`. */
  find(id: string): { company: Company; listing: Listing } | undefined;
  /** Gets a company's filings ready for questions. */
  open(company: Company, task?: Task): Promise<History>;
  /** One filing, by `Filing.id`. */
  load(id: string, task?: Task): Promise<Filing>;
}

/** With its indexes, a filing takes about 30 MB. The others are let go, and unpacked again when they are needed. */
const FILINGS_KEPT = 16;
const COMPANIES_KEPT = 4;

/** Marks an entry as the latest used, and drops the one that was used longest ago once there are too many. */
function keep<Key, Value>(kept: Map<Key, Value>, key: Key, value: Value, most: number): Value {
  kept.delete(key);
  kept.set(key, value);
  if (kept.size > most) kept.delete(kept.keys().next().value!);
  return value;
}

function whyNoFiling(listing: Listing): string | undefined {
  if (!isPeriodicReport(listing) && !isRelease(listing) && !listing.hasStatements) {
    return 'It is no annual or quarterly report, and no earnings release.';
  }
  if (!listing.company) return 'It does not say which company it is from.';
  return listing.period ? undefined : 'It does not say which period it reports on.';
}

/** Sorts filings by company. A file on its own is taken whatever it is, since an excerpt can be asked about too. */
export function createLibrary(holdings: Holding[], unread: Skipped[] = []): Library {
  const listings = holdings.map(({ listing }) => listing);
  const reasonFor = (listing: Listing): string | undefined => (listings.length > 1 ? whyNoFiling(listing) : undefined);
  const companies = companiesOf(listings.filter((listing) => !reasonFor(listing)));
  const unplaced = listings.filter(reasonFor).map((listing) => ({ path: listing.path, reason: reasonFor(listing)! }));
  const byListing = new Map(holdings.map((holding) => [holding.listing, holding]));
  const byId = new Map(
    companies.flatMap((company) => company.filings.map((listing) => [listing.id, { company, listing }])),
  );
  const filings = new Map<string, Filing>();
  const histories = new Map<string, History>();

  const fetch = (listing: Listing, task: Task): Promise<() => Filing> => byListing.get(listing)!.fetch(task);
  const unpacked = (id: string, unpack: () => Filing): Filing =>
    keep(filings, id, filings.get(id) ?? unpack(), FILINGS_KEPT);

  async function historyOf(company: Company, task: Task): Promise<History> {
    const unpackers = new Map<string, () => Filing>();
    for (const listing of company.filings) unpackers.set(listing.id, await fetch(listing, task));
    return { company, read: ({ id }) => unpacked(id, unpackers.get(id)!) };
  }

  return {
    companies,
    skipped: [...unread, ...unplaced].sort((a, b) => a.path.localeCompare(b.path)),
    find: (id) => byId.get(id),
    async open({ id }, task = {}) {
      const company = companies.find((each) => each.id === id);
      if (!company) throw new Refusal('That company is no longer in the library.');
      return keep(histories, id, histories.get(id) ?? (await historyOf(company, task)), COMPANIES_KEPT);
    },
    async load(id, task = {}) {
      const listing = byId.get(id)?.listing;
      if (!listing) throw new Refusal(`The filing ${id} is not in the library.`);
      const known = filings.get(id);
      return unpacked(id, known ? () => known : await fetch(listing, task));
    },
  };
}

/** For a filing that is already in memory, such as the text of an editor. */
export function holdingOf(filing: Filing, path = filing.id): Holding {
  return { listing: listingOf(filing, path), fetch: () => Promise.resolve(() => filing) };
}
