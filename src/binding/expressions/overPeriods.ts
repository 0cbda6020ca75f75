import type { Glossary } from '../../glossary/glossary';
import type { Subject } from '../../library/subject';
import type { Period } from '../../period/period';
import type { Program } from '../../program/program';
import { atPeriod } from '../../query/derive';
import type { Query } from '../../query/query';
import { binderFor } from './bindQuery';
import { missingIn } from './bound';
import { programOf } from './tree';
import { provenanceOf, type Provenance } from './provenance';
import { basisNotes } from './recasts';

/** What a query comes to in one period. Plain data. */
export interface PeriodValue extends Provenance {
  /** In base units. */
  value: number;
  program: Program;
  /** The logarithm of the chance that its figures are the ones meant: 0 at best. */
  score: number;
}

export interface Series {
  /** One for each period. Where there is no value, why not. */
  values: (PeriodValue | { missing: string })[];
  /** Says so if the values are not all on one basis. */
  notes: string[];
}

/** A query's value in each of some periods, from whichever filings have them. No model is run, and nothing is judged. */
export function overPeriods(query: Query, periods: Period[], subject: Subject, glossary: Glossary): Series {
  const binder = binderFor(query, { ...subject, facts: [] }, glossary);
  const bounds = periods.map((period) => binder.bindAt(atPeriod(query, period).select, period, query.basis)[0]);
  const values = bounds.map((bound) =>
    bound?.tree && !missingIn(bound)
      ? { value: bound.value, program: programOf(bound.tree), score: bound.score, ...provenanceOf(bound, subject) }
      : { missing: (bound && missingIn(bound)) ?? 'No figure was found.' },
  );
  const choices = bounds.flatMap((bound) => (bound && !missingIn(bound) ? bound.choices : []));
  return { values, notes: basisNotes({ choices }) };
}
