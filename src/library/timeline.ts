import { positionOf } from '../period/period';
import type { Company } from './company';
import type { Listing } from './listing';

/** A report that a company has, or that would be expected among those it has. */
export interface Slot {
  /** 4 for the year. */
  quarter: number;
  /** The report, its amendments and its earnings release. */
  listings: Listing[];
  /** The report itself is not among them. */
  missing: boolean;
}

export interface Year {
  fiscalYear: number;
  /** Latest first. */
  slots: Slot[];
}

/**
 * A company's filings by fiscal year, latest first, with the gaps between its oldest and its newest. Quarters are
 * expected only from the first quarterly report on, so a folder of annual reports has no gaps for them.
 */
export function timelineOf({ filings }: Company): Year[] {
  const dated = filings.flatMap((listing) => (listing.period ? { listing, at: positionOf(listing.period) } : []));
  const ends = dated.map(({ at }) => at);
  const quartersFrom = Math.min(...dated.flatMap(({ listing, at }) => (listing.kind === 'quarterly' ? at : [])));
  const years = new Map<number, Slot[]>();
  for (let at = Math.max(...ends); at >= Math.min(...ends); at--) {
    const fiscalYear = Math.ceil(at / 4) - 1;
    const quarter = at - fiscalYear * 4;
    const listings = dated.flatMap((each) => (each.at === at ? each.listing : []));
    const hasReport = listings.some(
      ({ kind, amendment, hasStatements }) => kind !== 'release' && (hasStatements || !amendment),
    );
    const missing = !hasReport && (quarter === 4 || at >= quartersFrom);
    if (missing || listings.length > 0)
      years.set(fiscalYear, [...(years.get(fiscalYear) ?? []), { quarter, listings, missing }]);
  }
  return [...years].map(([fiscalYear, slots]) => ({ fiscalYear, slots }));
}
