import { financialsOf } from '../financials/financials';
import { itemsOf } from '../financials/items';
import { remember } from '../financials/remember';
import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { mayPrint } from '../library/reach';
import type { Subject } from '../library/subject';
import type { Period } from '../period/period';

/** Any part of a year may help to work out another, so they share a key. */
function keyOf({ fiscalYear, quarter = 4, months }: Period): string {
  return quarter === 4 && (!months || months === 12) ? `${fiscalYear}` : `part of ${fiscalYear}`;
}

function periodsWith(term: Term, filing: Filing, glossary: Glossary): Set<string> {
  const financials = financialsOf(filing, glossary);
  const stated = filing.tables.filter(({ statement }) => statement).flatMap(({ rows }) => rows);
  const figures = financials.figuresOf(term);
  // The figure that is meant may be one that means something else first, and a heading's rows add up to its item.
  const isStated =
    (filing.period && financials.figureFor(term, filing.period)) ??
    stated.some(({ label }) => itemsOf(glossary).labelled(label).includes(term));
  const others = isStated ? stated.flatMap(({ cells }) => cells.flatMap(({ figure }) => figure ?? [])) : [];
  return new Set([...figures, ...others].flatMap(({ period }) => (period ? keyOf(period) : [])));
}

/** Most line items are absent from most periods, and a search that finds nothing is the slowest. This rules them out. */
export class Reach {
  private readonly known = new Map<string, Set<string>>();

  constructor(
    private readonly subject: Subject,
    private readonly glossary: Glossary,
  ) {}

  mayHave(term: Term, period: Period): boolean {
    const { history } = this.subject;
    if (!history) return true;
    const parts = [1, 2, 3].map((quarter) => ({ fiscalYear: period.fiscalYear, quarter, months: 3 }));
    const periods = period.quarter && period.months ? [period, ...parts] : [period];
    return history.company.filings.some(
      (listing) =>
        periods.some((each) => mayPrint(listing, each, true)) &&
        remember(this.known, `${listing.id} ${term.term}`, () =>
          periodsWith(term, history.read(listing), this.glossary),
        ).has(keyOf(period)),
    );
  }
}
