import { latestPeriod } from '../../filing/reportedPeriod';
import type { Glossary } from '../../glossary/glossary';
import type { Subject } from '../../library/subject';
import type { Query } from '../../query/query';
import type { RankedFact } from '../../retrieval/retrieved';
import { FigureFinder } from '../figures/findFigures';
import { Binder } from './binder';
import type { Bound } from './bound';

/** Where a query's figures are looked for. */
export interface Sources extends Subject {
  /** What was retrieved for the question, best first. */
  facts: RankedFact[];
}

/** The best ways of giving each of a query's items a figure, best first. */
export function bindQuery({ select, method, clauses }: Query, { filing, facts }: Sources, glossary: Glossary): Bound[] {
  const retrieved = new Map(facts.map(({ fact, score }) => [fact.id, score]));
  const finder = new FigureFinder(filing, glossary, { statements: clauses.statements, retrieved });
  const latest = latestPeriod(filing);
  const binder = new Binder(filing, glossary, finder, method);
  return binder.bindAt(select, latest && { fiscalYear: latest.fiscalYear, implied: true });
}
