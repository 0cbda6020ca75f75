import { positionOf } from '../period/period';
import { nameKey, shortName } from './companyName';
import { byIssue, type Listing } from './listing';

/** One filer and its filings. Plain data. */
export interface Company {
  /** Made from its latest name, and unlike any other in the library. */
  id: string;
  /** As its latest report prints it. */
  name: string;
  /** As an analyst writes it: "Kraft Heinz". */
  shortName: string;
  /** Every name that its filings give it, the latest first. */
  names: string[];
  tickers: string[];
  /** Newest first, each once. */
  filings: Listing[];
  /** The files that hold one of `filings` again, in another format or another folder. */
  copies: Listing[];
}

function marksOf({ company = '', registrations }: Listing): string[] {
  return [nameKey(company), ...registrations].filter(Boolean);
}

/** Filings are one company's when a chain of shared names or registration numbers joins them. */
function groupByFiler(listings: Listing[]): Listing[][] {
  let groups: { marks: Set<string>; members: Listing[] }[] = [];
  for (const listing of listings) {
    const marks = marksOf(listing);
    const joined = groups.filter((group) => marks.some((mark) => group.marks.has(mark)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push({
      marks: new Set([...marks, ...joined.flatMap((group) => [...group.marks])]),
      members: [...joined.flatMap(({ members }) => members), listing],
    });
  }
  return groups.map(({ members }) => members);
}

function isSameFiling(a: Listing, b: Listing): boolean {
  if (a.id === b.id) return true;
  return (
    a.kind === b.kind &&
    a.amendment === b.amendment &&
    !!a.period &&
    !!b.period &&
    positionOf(a.period) === positionOf(b.period)
  );
}

/** Of two copies, the one with statements is kept, then the tagged one, then the one in which more was read. */
function byWorth(a: Listing, b: Listing): number {
  return (
    Number(b.hasStatements) - Number(a.hasStatements) ||
    Math.sign(b.tags) - Math.sign(a.tags) ||
    b.figures - a.figures ||
    a.path.localeCompare(b.path)
  );
}

function companyOf(members: Listing[]): Company {
  const ranked = members.toSorted(byWorth);
  const filings = ranked
    .filter((listing) => ranked.find((other) => isSameFiling(listing, other)) === listing)
    .sort((a, b) => byIssue(b, a));
  const copies = ranked.filter((listing) => !filings.includes(listing));
  const reportsFirst = [...filings.filter(({ kind }) => kind !== 'release'), ...filings, ...copies];
  const names = [...new Set(reportsFirst.flatMap(({ company }) => company ?? []))];
  const [name = 'Unnamed company'] = names;
  return {
    id: nameKey(name),
    name,
    shortName: shortName(name),
    names,
    tickers: [...new Set(reportsFirst.flatMap(({ ticker }) => ticker ?? []))],
    filings,
    copies,
  };
}

/** The companies whose filings these are, by name. */
export function companiesOf(listings: Listing[]): Company[] {
  return groupByFiler(listings)
    .map(companyOf)
    .sort((a, b) => a.shortName.localeCompare(b.shortName));
}

/** The newest filing that can stand for the company, of one kind or of any. An amendment with no statements cannot. */
export function latestFiling({ filings }: Company, kind?: Listing['kind']): Listing {
  const whole = filings.filter(({ amendment, hasStatements }) => hasStatements || !amendment);
  return whole.find((listing) => listing.kind === kind) ?? whole[0] ?? filings[0]!;
}
