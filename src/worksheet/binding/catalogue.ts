import type { Fact, Figure, Filing, Statement } from '../../filing/filing';
import { keyOf } from '../../glossary/words';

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
}

/** A filing's figures in document order, indexed for binding. */
export interface Catalogue {
  all: Listing[];
  byId: Map<string, Listing>;
  labelled(label: string): Listing[];
}

const catalogues = new WeakMap<Filing, Catalogue>();

function build({ facts, tables }: Filing): Catalogue {
  const all = facts.flatMap((fact) => {
    const statement = fact.row && tables[fact.row.table]?.statement;
    const within = statement ? STATEMENT_NAMES[statement] : (fact.section.at(-1) ?? '');
    return fact.figures.map((figure): Listing => ({ figure, fact, statement, within }));
  });
  const byLabel = new Map<string, Listing[]>();
  for (const listing of all) {
    const key = keyOf(listing.figure.label);
    if (!byLabel.get(key)?.push(listing)) byLabel.set(key, [listing]);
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

/** The same statement, or a section with the same title, whatever number the note has this year. */
export function samePlace(left: Listing, right: Listing): boolean {
  return keyOf(left.within).replace(NOTE_NUMBER, '') === keyOf(right.within).replace(NOTE_NUMBER, '');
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
