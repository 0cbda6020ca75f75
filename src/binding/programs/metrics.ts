import type { Figure } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import { shiftPeriod } from '../../period/shift';
import { byEnding } from '../../program/wording';
import { breadthDoubt } from './breadth';
import type { Move } from './search';
import { bindTerm, type BoundTerm } from './terms';

/** A part of a program that works out a glossary term, and that term as the target has it. */
export interface Metric {
  term: Term;
  /** Absent when the target lacks a part of it. */
  bound?: BoundTerm;
  period: Period;
  /** The program has the term with the other sign. */
  negated: boolean;
  doubts: string[];
}

/** A year's ratio has balances among its figures, and goes by its flows. */
function periodOf(figures: Figure[]): Period | undefined {
  const periods = figures.flatMap(({ period }) => period ?? []);
  return periods.sort((a, b) => byEnding(a, b) || (a.months ?? 0) - (b.months ?? 0)).at(-1);
}

function doubtsOn(term: Term, own: BoundTerm, bound: BoundTerm): string[] {
  const labels = bound.figures.map(({ label }) => `"${label}"`).join(', ');
  if (!bound.sure)
    return [`The figures for ${term.term} were taken from ${labels}, so check that they are the right ones.`];
  return own.parts.flatMap(({ term: part, figure: original }) => {
    const [figure, ...others] = bound.parts.filter((each) => each.term === part).map((each) => each.figure);
    const doubt = figure && others.length === 0 && breadthDoubt(original, figure);
    return doubt ? `"${original.label}" ${doubt}.` : [];
  });
}

/** The first of `terms` that comes to this value in the source, which shows that the figures were meant as that term. */
export function metricOf(
  value: number,
  figures: Figure[],
  terms: Term[],
  move: Move,
  glossary: Glossary,
): Metric | undefined {
  const from = periodOf(figures);
  if (!from || value === 0) return undefined;
  for (const term of terms) {
    const own = bindTerm(term, from, move.source, glossary);
    if (!own || Math.abs(Math.abs(own.value / value) - 1) > 1e-9) continue;
    const period = shiftPeriod(from, move.shift);
    const bound = bindTerm(term, period, move.target, glossary);
    return { term, bound, period, negated: own.value * value < 0, doubts: bound ? doubtsOn(term, own, bound) : [] };
  }
  return undefined;
}
