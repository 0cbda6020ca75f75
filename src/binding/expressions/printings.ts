import type { Filing } from '../../filing/filing';
import { interimQuarter } from '../../filing/reportedPeriod';
import { remember } from '../../financials/remember';
import type { Listing } from '../../library/listing';
import { hasStatementFor, isWholeYear, mayPrint } from '../../library/reach';
import { reprintOf } from '../../library/reprint';
import { splitsSince } from '../../library/splits';
import { filingOf, type History, type Subject } from '../../library/subject';
import type { Item } from '../../query/expression';
import type { FigureFinder, Wanted } from '../figures/findFigures';
import { missingIn, type Bound, type Printing } from './bound';
import { absent } from './leaves';
import { isWordedAlike } from './sameRow';
import { isNarrowed } from './scope';
import { afterSplits, shareUnitOf } from './shareCounts';

/** Something to look for in any filing. */
export interface Sought {
  /** The same for all that find the same figures. */
  key: string;
  item: Item;
  isBalance: boolean;
  /** The ways of binding it in one filing, best first. */
  look: (finder: FigureFinder, period: Wanted | undefined) => Bound[];
}

/** A row with the very label of another filing's best is the same row, if it is this near the best of its own. */
const NEAR_BEST = -1;
/** A figure that suits its item this well is the one to look for in other filings. */
const SURE_ENOUGH = -0.7;

function withBest(printing: Pick<Printing, 'listing' | 'bounds' | 'splits'>, best: Bound): Printing {
  const bounds = [best, ...printing.bounds.filter((bound) => bound !== best)];
  return { ...printing, bounds, best, isPrinted: !missingIn(best), value: afterSplits(best, printing.splits).value };
}

/** Where filings rank two near rows differently, each follows the surest, so that like is set against like. */
function aligned(printings: Printing[]): Printing[] {
  const [surest] = printings.filter(({ isPrinted }) => isPrinted).sort((a, b) => b.best.score - a.best.score);
  const model = surest?.best.choices[0]?.line;
  const isAlike = ({ choices: [first] }: Bound): boolean =>
    !!first?.line && !!model && first.line.statement === model.statement && isWordedAlike(first.line, model);
  return printings.map((each) => {
    // A statement of equity has the parent's total beside the group's, and the balance sheet tells which is meant.
    const isOfEquity = each.best.choices[0]?.line?.statement === 'equity';
    const alike = isOfEquity
      ? each.bounds.find(({ value }) => value === surest?.value)
      : each.bounds.find((bound) => bound.score > each.best.score + NEAR_BEST && isAlike(bound));
    return alike && alike !== each.best ? withBest(each, alike) : each;
  });
}

/** A filing's printing of what others were searched for, if a glance at it shows that it repeats one or has none. */
function glanceAt(listing: Listing, found: Printing[], history: History): Printing | 'absent' | undefined {
  const models = found.filter(
    ({ best, search }) => !search && best.choices.length === 1 && !missingIn(best) && best.score > SURE_ENOUGH,
  );
  let isAbsent = models.length > 0;
  for (const model of models) {
    const [choice] = model.best.choices;
    const figure = reprintOf(choice!.figure!, choice!.line?.statement, history.read(listing));
    if (typeof figure === 'object') {
      const best = { ...model.best, choices: [{ ...choice!, figure }] };
      return { ...model, listing, best, bounds: [best] };
    }
    isAbsent &&= figure === 'absent';
  }
  return isAbsent ? 'absent' : undefined;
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
    return remember(this.finders, id, () => this.createFinder(filingOf(this.subject, id)));
  }

  /** From each filing that may print a period, and from the question's own. Newest first. */
  of(sought: Sought, period: Wanted, history: History): Printing[] {
    return remember(this.known, JSON.stringify([sought.key, period]), () => {
      const isOwn = ({ id }: Listing): boolean => id === this.subject.filing.id;
      const listings = history.company.filings.filter(
        (each) => isOwn(each) || mayPrint(each, period, sought.isBalance),
      );
      // One filing is searched, and the rest need only be glanced at if they agree with it.
      const promise = (listing: Listing): number =>
        hasStatementFor(listing, period, sought.isBalance)
          ? 2 + Number(listing.kind !== 'release') + Number(isOwn(listing)) + Number(this.finders.has(listing.id))
          : Number(!isOwn(listing));
      const found: Printing[] = [];
      for (const listing of listings.toSorted((a, b) => promise(b) - promise(a))) {
        const search = (): Printing | undefined => this.searched(sought, period, listing, history);
        const glance = glanceAt(listing, found, history);
        const printing = glance === undefined ? search() : glance !== 'absent' && { ...glance, search };
        if (printing) found.push(printing);
      }
      return aligned(listings.flatMap((listing) => found.filter((each) => each.listing === listing)));
    });
  }

  private searched({ item, look }: Sought, period: Wanted, listing: Listing, history: History): Printing | undefined {
    const finder = this.finderOf(listing.id);
    // Asked alone, a 10-Q takes a bare year for its own quarter of that year. Here a year is a whole one.
    const needsYear = isWholeYear(period) && interimQuarter(finder.lines.filing) !== undefined;
    const isOwn = listing.id === this.subject.filing.id;
    const wanted = { ...period, implied: isOwn && period.implied, ...(needsYear && { months: period.months ?? 12 }) };
    const suits = ({ choices }: Bound): boolean =>
      !needsYear || choices.every(({ figure }) => !figure || figure.period?.months !== undefined);
    // What a report without its statements calls revenue is some other figure.
    const isElsewhere =
      item.term?.lineItem?.statement && !isNarrowed(item) && !listing.hasStatements && listing.kind !== 'release';
    const bounds = isElsewhere
      ? [absent(item, 0, 'The statements are in another document.')]
      : look(finder, wanted).filter(suits);
    const splits = bounds.some(shareUnitOf) ? splitsSince(history, listing) : [];
    return bounds[0] && withBest({ listing, bounds, splits }, bounds[0]);
  }
}
