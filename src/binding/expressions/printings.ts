import type { Filing } from '../../filing/filing';
import { interimQuarter } from '../../filing/reportedPeriod';
import { byIssue, type Listing } from '../../library/listing';
import { isWholeYear, mayPrint } from '../../library/reach';
import { describeSplit, splitsSince, type Split } from '../../library/splits';
import { filingOf, type History, type Subject } from '../../library/subject';
import type { Item } from '../../query/expression';
import type { FigureFinder, Wanted } from '../figures/findFigures';
import { combine, leaf, missingIn, type Bound, type Printing } from './bound';

/** Something to look for in any filing. */
export interface Sought {
  /** The same for all that find the same figures. */
  key: string;
  item: Item;
  isBalance: boolean;
  /** The ways of binding it in one filing, best first. */
  look(finder: FigureFinder, period: Wanted | undefined): Bound[];
}

/** A split changes neither of these. */
const FIXED_BY_CHARTER = /\bpar\b|authori[sz]ed|preferred/i;

export function isCountedInShares({ unit, choices }: Bound): boolean {
  const isCommon = choices.every(({ figure }) => figure && !FIXED_BY_CHARTER.test(figure.label.split(/[,(]/)[0]!));
  return isCommon && (unit === 'per-share' || unit === 'shares');
}

/** A per-share amount or a share count, on the share basis after some splits. */
export function afterSplits(printed: Bound, splits: Split[]): Bound {
  if (!isCountedInShares(printed)) return printed;
  return splits
    .filter(({ unconfirmed }) => !unconfirmed)
    .reduce((bound, { ratio }) => {
      const value = Math.max(ratio, 1 / ratio);
      const factor = leaf({ kind: 'constant', value, label: describeSplit(ratio) }, value, 'number');
      return combine(ratio > 1 === (bound.unit === 'shares') ? 'multiply' : 'divide', bound, factor);
    }, printed);
}

/** Asks each of a company's filings what it prints for something. */
export class Printings {
  private readonly finders = new Map<string, FigureFinder>();
  private readonly known = new Map<string, Printing[]>();

  constructor(
    readonly subject: Subject,
    private readonly createFinder: (filing: Filing) => FigureFinder,
  ) {}

  /** For the filing with an id, or else the one that the question was read against. */
  finderOf(id = this.subject.filing.id): FigureFinder {
    const finder = this.finders.get(id) ?? this.createFinder(filingOf(this.subject, id));
    this.finders.set(id, finder);
    return finder;
  }

  /** From each filing that may print a period, and from the question's own. Newest first. */
  of(sought: Sought, period: Wanted, history: History): Printing[] {
    const key = JSON.stringify([sought.key, period]);
    const printings =
      this.known.get(key) ??
      history.company.filings
        .filter((listing) => listing.id === this.subject.filing.id || mayPrint(listing, period, sought.isBalance))
        .flatMap((listing) => this.inFiling(sought, period, listing, history) ?? [])
        .sort((a, b) => byIssue(b.listing, a.listing));
    this.known.set(key, printings);
    return printings;
  }

  private inFiling(sought: Sought, period: Wanted, listing: Listing, history: History): Printing | undefined {
    const finder = this.finderOf(listing.id);
    // Asked alone, a 10-Q takes a bare year for its own quarter of that year. Here a year is a whole one.
    const needsYear = isWholeYear(period) && interimQuarter(finder.lines.filing) !== undefined;
    const isOwn = listing.id === this.subject.filing.id;
    const wanted = { ...period, implied: isOwn && period.implied, ...(needsYear && { months: period.months ?? 12 }) };
    const bounds = sought
      .look(finder, wanted)
      .filter(
        ({ choices }) => !needsYear || choices.every(({ figure }) => !figure || figure.period?.months !== undefined),
      );
    const [best] = bounds;
    if (!best) return undefined;
    const splits = bounds.some(isCountedInShares) ? splitsSince(history, listing) : [];
    return { listing, bounds, best, splits, isPrinted: !missingIn(best), value: afterSplits(best, splits).value };
  }
}
