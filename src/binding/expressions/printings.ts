import type { Filing } from '../../filing/filing';
import { interimQuarter } from '../../filing/reportedPeriod';
import { expectedUnit } from '../../glossary/term';
import type { Listing } from '../../library/listing';
import { isWholeYear, mayPrint } from '../../library/reach';
import { describeSplit, splitsSince, type Split } from '../../library/splits';
import { filingOf, type History, type Subject } from '../../library/subject';
import type { Item } from '../../query/expression';
import type { FigureFinder, Wanted } from '../figures/findFigures';
import { combine, leaf, missingIn, type Bound, type Printing } from './bound';
import { wording } from './consistency';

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
const PER_SHARE = /\bper (?:\w+ ){0,2}share\b/i;
const MOST_PER_SHARE = 10_000;
/** A row with the very label of another filing's best is the same row, if it is this near the best of its own. */
const NEAR_BEST = -1;

/** Whether a split changes an amount, and how. A reader may take a per-share amount for plain money, so its name counts too. */
export function shareUnitOf({ unit, choices }: Bound): 'per-share' | 'shares' | undefined {
  const [{ figure, term } = {}] = choices;
  if (!figure || FIXED_BY_CHARTER.test(figure.label.split(/[,(]/)[0]!)) return undefined;
  if (unit === 'per-share' || unit === 'shares') return unit;
  if (unit !== 'money' && unit !== 'number') return undefined;
  if (expectedUnit(term) === 'shares' && unit === 'number') return 'shares';
  return Math.abs(figure.value) < MOST_PER_SHARE && (expectedUnit(term) === 'per-share' || PER_SHARE.test(figure.label))
    ? 'per-share'
    : undefined;
}

/** A per-share amount or a share count, on the share basis after some splits. */
export function afterSplits(printed: Bound, splits: Split[]): Bound {
  if (!shareUnitOf(printed)) return printed;
  return splits
    .filter(({ unconfirmed }) => !unconfirmed)
    .reduce((bound, { ratio }) => {
      const value = Math.max(ratio, 1 / ratio);
      const factor = leaf({ kind: 'constant', value, label: describeSplit(ratio) }, value, 'number');
      return combine(ratio > 1 === (shareUnitOf(printed) === 'shares') ? 'multiply' : 'divide', bound, factor);
    }, printed);
}

function withBest(printing: Pick<Printing, 'listing' | 'bounds' | 'splits'>, best: Bound): Printing {
  const bounds = [best, ...printing.bounds.filter((bound) => bound !== best)];
  return { ...printing, bounds, best, isPrinted: !missingIn(best), value: afterSplits(best, printing.splits).value };
}

/** Where filings rank two near rows differently, each follows the surest, so that like is set against like. */
function aligned(printings: Printing[]): Printing[] {
  const [surest] = printings.filter(({ isPrinted }) => isPrinted).sort((a, b) => b.best.score - a.best.score);
  const model = surest?.best.choices[0];
  const isAlike = ({ choices: [first] }: Bound): boolean =>
    !!first?.line && !!model && first.line.statement === model.line?.statement && wording(first) === wording(model);
  return printings.map((each) => {
    const alike = each.bounds.find((bound) => bound.score > each.best.score + NEAR_BEST && isAlike(bound));
    return alike && alike !== each.best ? withBest(each, alike) : each;
  });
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
    const mayHave = (listing: Listing): boolean =>
      listing.id === this.subject.filing.id || mayPrint(listing, period, sought.isBalance);
    const printings =
      this.known.get(key) ??
      aligned(
        history.company.filings
          .filter(mayHave)
          .flatMap((listing) => this.inFiling(sought, period, listing, history) ?? []),
      );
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
    const splits = bounds.some(shareUnitOf) ? splitsSince(history, listing) : [];
    return withBest({ listing, bounds, splits }, best);
  }
}
