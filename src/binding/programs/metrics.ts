import type { Figure } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import { shiftPeriod } from '../../period/shift';
import { byEnding } from '../../program/wording';
import { breadthDoubt, nameKey } from './naming';
import { isAtDate, type Move } from './search';
import { bindTerm, type BoundTerm } from './terms';

/** A part of a program that works out a glossary term, and that term as the target has it. */
export interface Metric {
  term: Term;
  /** Absent when the target lacks a part of it. */
  bound?: BoundTerm;
  /** The program has the term with the other sign. */
  negated: boolean;
  doubts: string[];
  remarks: string[];
}

/** A year's ratio has balances among its figures, and goes by its flows. */
function periodOf(figures: Figure[]): Period | undefined {
  const periods = figures.flatMap(({ period }) => period ?? []);
  return periods.sort((a, b) => byEnding(a, b) || (a.months ?? 0) - (b.months ?? 0)).at(-1);
}

function doubtsOn(term: Term, own: BoundTerm, bound: BoundTerm): string[] {
  const leavesStatements =
    own.parts.every(({ line }) => line?.statement) && bound.parts.some(({ line }) => line && !line.fact.row);
  if (!bound.sure || leavesStatements)
    return [
      `The figures for ${term.term} were taken from ${labelsOf(bound.figures)}, so check that they are the right ones.`,
    ];
  return own.parts.flatMap(({ term: part, figure: original }) => {
    const [figure, ...others] = bound.parts.filter((each) => each.term === part).map((each) => each.figure);
    const doubt = figure && others.length === 0 && breadthDoubt(original, figure);
    return doubt ? `"${original.label}" ${doubt}.` : [];
  });
}

function labelsOf(figures: Figure[]): string {
  return new Intl.ListFormat('en-GB').format(new Set(figures.map(({ label }) => `"${label}"`)));
}

/** Says which rows were taken, unless they have the names that the worksheet gives. */
function remarksOn({ term }: Term, originals: Figure[], { figures }: BoundTerm): string[] {
  const [before, now] = [originals, figures].map((some) =>
    [...new Set(some.map(({ label }) => nameKey(label)))].sort().join(),
  );
  if (before === now) return [];
  const isRow = originals.length === 1 && figures.length === 1;
  return [
    isRow
      ? `${labelsOf(originals)} is ${labelsOf(figures)} in this filing.`
      : `In this filing, ${term} comes from ${labelsOf(figures)}.`,
  ];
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
    const found = bindTerm(term, period, move.target, glossary);
    // Deferred taxes are a flow on one statement and a balance on another, under one name.
    const bound = found && found.figures.every(isAtDate) === figures.every(isAtDate) ? found : undefined;
    const doubts = bound ? doubtsOn(term, own, bound) : [];
    const remarks = bound && doubts.length === 0 ? remarksOn(term, figures, bound) : [];
    return { term, bound, negated: own.value * value < 0, doubts, remarks };
  }
  return undefined;
}
