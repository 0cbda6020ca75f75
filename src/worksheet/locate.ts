import { bindTerm, type BoundTerm } from '../binding/programs/terms';
import type { Figure, Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import { termsOf } from '../financials/terms';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { samePeriod } from '../period/name';
import type { Period } from '../period/period';
import { keyOf } from '../text/nameWords';
import { addressed, isWithin, labelled, STATEMENT_NAMES, type Printed } from './address';
import type { Input } from './worksheet';

/** What an input stands for: a printed figure, a term that is worked out from several, or neither. */
export interface Located {
  figure?: Figure;
  worked?: BoundTerm;
  /** The glossary's term that it was found as. */
  term?: Term;
  /** Why it was not found, or why what was found may not be it. It follows the input's name. */
  doubt?: string;
}

type Sought = Pick<Input, 'reference' | 'seen'>;

const MOST_PLACES_NAMED = 3;

/** The figure that was seen, where the same filing is now read with another heading, header or section around it. */
function reread({ reference: { label, period, within = '' }, seen }: Sought, filing: Filing): Printed | undefined {
  const same = labelled(label, filing).filter(
    ({ figure }) => figure.value === seen?.value && samePeriod(figure.period, period),
  );
  // A statement is known for certain, so a row that is not in it has gone.
  const isStatement = Object.values(STATEMENT_NAMES).some((name) => keyOf(name) === keyOf(within));
  return same.find((printed) => isWithin(printed, within)) ?? (isStatement ? undefined : same[0]);
}

/** A term as a question would be given it, except that a single figure keeps its printed sign. */
function byTerm(term: Term, written: Period | undefined, filing: Filing, glossary: Glossary): Located | undefined {
  const latest = latestPeriod(filing);
  // "FY2023" in a 10-Q is the year, and never its quarter.
  const period = written ? { months: 12, ...written } : latest && { fiscalYear: latest.fiscalYear };
  const bound = period && bindTerm(term, period, filing, glossary);
  if (!bound) return undefined;
  const [figure, ...others] = bound.figures;
  const isPrinted = others.length === 0 && Math.abs(bound.value) === Math.abs(figure!.value);
  if (isPrinted && written && figure!.period && !samePeriod(figure!.period, written)) return undefined;
  const labels = bound.figures.map(({ label }) => `"${label}"`).join(', ');
  const doubt = bound.sure ? undefined : `was taken from ${labels}, which may be something else`;
  return { term, doubt, ...(isPrinted ? { figure } : { worked: bound }) };
}

/** What an input names. A bare name is the glossary's, unless it is the label of a row that leaves no doubt. */
export function locate({ reference, seen }: Sought, filing: Filing, glossary: Glossary): Located {
  const { label, parents, period, within, column, match } = reference;
  const fitting = addressed(reference, filing);
  const isUnanimous = new Set(fitting.map(({ figure }) => Math.abs(figure.value))).size === 1;
  const exact = match === undefined ? (isUnanimous ? fitting[0] : undefined) : fitting[match - 1];
  const named = exact ?? reread({ reference, seen }, filing);

  const isBare = parents.length === 0 && within === undefined && column === undefined && match === undefined;
  const term = isBare ? termsOf(glossary).named(label) : undefined;
  const isSettled = named && (named.figure.value === seen?.value || (named.statement && !term?.formula));
  const meant = term && !isSettled ? byTerm(term, period, filing, glossary) : undefined;
  if (meant && !(meant.doubt && named?.statement)) return meant;
  if (named) return { figure: named.figure };
  if (fitting.length === 0 || match !== undefined) return { doubt: 'is not in the filing' };
  const places = fitting.slice(0, MOST_PLACES_NAMED).map((each) => `${each.figure.printed} in "${each.within}"`);
  return { doubt: `fits ${fitting.length} figures (${places.join(', ')}); add "in", "column" or "match"` };
}
