import type { Fact, Figure, Filing, Statement } from '../../filing/filing';
import { keyOf } from '../../text/nameWords';

const NOTE_NUMBER = /^(?:note|item) \w+ |^\d+ /;

const STATEMENT_NAMES: Record<Statement, string> = {
  income: 'income statement',
  'comprehensive-income': 'comprehensive income statement',
  balance: 'balance sheet',
  'cash-flow': 'cash flow statement',
  equity: 'equity statement',
};

/** A figure with what surrounds it. */
export interface Listing {
  figure: Figure;
  fact: Fact;
  statement?: Statement;
  /** The statement's name, or else the title of the innermost section. */
  within: string;
  /** Spelled by `keyOf`. `places` starts with `within`, and has every section around it. */
  keys: { places: string[]; parents: string[]; header: string };
}

/** A filing's figures in document order, indexed for binding. */
export interface Catalogue {
  all: Listing[];
  byId: Map<string, Listing>;
  labelled(label: string): Listing[];
}

const catalogues = new WeakMap<Filing, Catalogue>();

function build({ facts, tables }: Filing): Catalogue {
  const spelled = new Map<string, string>();
  const key = (text: string): string => {
    const spelling = spelled.get(text) ?? keyOf(text);
    spelled.set(text, spelling);
    return spelling;
  };
  const all = facts.flatMap((fact) => {
    const statement = fact.row && tables[fact.row.table]?.statement;
    const within = statement ? STATEMENT_NAMES[statement] : (fact.section.at(-1) ?? '');
    const places = [within, ...fact.section].map(key);
    return fact.figures.map((figure): Listing => {
      const keys = { places, parents: figure.parents.map(key), header: key(figure.header) };
      return { figure, fact, statement, within, keys };
    });
  });
  const byLabel = new Map<string, Listing[]>();
  for (const listing of all) {
    const label = key(listing.figure.label);
    const listings = byLabel.get(label) ?? [];
    listings.push(listing);
    byLabel.set(label, listings);
  }
  return {
    all,
    byId: new Map(all.map((listing) => [listing.figure.id, listing])),
    labelled: (label) => byLabel.get(keyOf(label)) ?? [],
  };
}

export function catalogueOf(filing: Filing): Catalogue {
  const catalogue = catalogues.get(filing) ?? build(filing);
  catalogues.set(filing, catalogue);
  return catalogue;
}

export function namesStatement(place: string): boolean {
  return Object.values(STATEMENT_NAMES).some((name) => keyOf(name) === place);
}

/** The same statement, or a section with the same title, whatever number the note has this year. */
export function samePlace(left: Listing, right: Listing): boolean {
  return left.keys.places[0]?.replace(NOTE_NUMBER, '') === right.keys.places[0]?.replace(NOTE_NUMBER, '');
}

/** Those that pass the test, or all of them when none does. */
export function preferring(listings: Listing[], test: (listing: Listing) => boolean): Listing[] {
  const preferred = listings.filter(test);
  return preferred.length > 0 ? preferred : listings;
}

/** The first of listings that all print one amount, whatever its sign; nothing when they differ. */
export function unanimous(listings: Listing[]): Listing | undefined {
  return new Set(listings.map(({ figure }) => Math.abs(figure.value))).size === 1 ? listings[0] : undefined;
}
