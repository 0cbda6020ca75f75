import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Subject } from '../../library/subject';
import type { Query } from '../../query/query';
import type { RankedFact } from '../../retrieval/retrieved';
import { FigureFinder, type Wanted } from '../figures/findFigures';
import { Binder } from './binder';
import { missingIn, type Bound } from './bound';
import { Printings } from './printings';

/** Where a query's figures are looked for. */
export interface Sources extends Subject {
  /** What was retrieved for the question, best first. */
  facts: RankedFact[];
}

const ASKS_HOW_LONG =
  /\bover what (?:[\w-]+ ){0,3}(?:period|time|horizon)|\bhow (?:long|many (?:years|months))\b|\b(?:average|recognition|vesting|amortization|remaining) period\b/i;
const YEARS_BACK = 10;
const WORTH_GOING_BACK = -1.2;

/** A binder for one query, which keeps what it has found for as long as it is kept itself. */
export function binderFor({ method, clauses }: Query, sources: Sources, glossary: Glossary): Binder {
  const retrieved = new Map(sources.facts.map(({ fact, score }) => [fact.id, score]));
  const { statements, currency } = clauses;
  const printings = new Printings(
    sources,
    (filing) =>
      new FigureFinder(filing, glossary, {
        statements,
        currency,
        length: ASKS_HOW_LONG.test(clauses.ask),
        retrieved: filing === sources.filing ? retrieved : new Map(),
      }),
  );
  return new Binder(printings, termsOf(glossary), method);
}

/** The period meant where none is named: that of the filing which the words are read against. */
function impliedPeriod({ filing, history }: Subject): Wanted | undefined {
  const latest = latestPeriod(filing);
  const quarter = history && interimQuarter(filing);
  return latest && { fiscalYear: latest.fiscalYear, ...(quarter && { quarter }), implied: true };
}

/** The best ways of giving each of a query's items a figure, best first. */
export function bindQuery(query: Query, sources: Sources, glossary: Glossary): Bound[] {
  const binder = binderFor(query, sources, glossary);
  const period = impliedPeriod(sources);
  const bounds = binder.bindAt(query.select, period, query.basis);
  const [best] = bounds;
  if (!sources.history || !period || query.periods.length > 0 || !best || !missingIn(best)) return bounds;

  // What the company no longer reports, such as a business that it sold, is given for the last year in which it did.
  const years = sources.history.company.filings.flatMap((each) =>
    each.kind === 'annual' ? each.period!.fiscalYear : [],
  );
  for (const fiscalYear of years.filter((year) => period.quarter ?? year < period.fiscalYear).slice(0, YEARS_BACK)) {
    const earlier = binder.bindAt(query.select, { fiscalYear }, query.basis);
    if (earlier[0] && !missingIn(earlier[0]) && earlier[0].score > WORTH_GOING_BACK) return earlier;
  }
  return bounds;
}
