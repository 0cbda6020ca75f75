import { positionOf, type Period } from '../../period/period';
import type { Arithmetic } from '../../program/program';
import type { SeriesMeasure } from '../../query/expression';
import { pairs } from './beam';
import { combine, constantLeaf, isFraction, mixesBalances, sharesFigure, withPrior, type Bound } from './bound';

/** The words must mean the same thing in every period. */
function isReadAlike(a: Bound, b: Bound): boolean {
  return (a.choices[0]?.item === b.choices[0]?.item && !mixesBalances(a, b)) || Number.isNaN(a.value + b.value);
}

/** A column for "2026-2027" answers to both years, and is not to be added twice. */
function isCountedTwice(sum: Bound, next: Bound): boolean {
  return next.tree?.kind === 'figure' && sharesFigure(sum, next);
}

/** Joins two periods of one reading, whose prior counts once. */
function across(operation: Arithmetic, left: Bound, right: Bound): Bound {
  return withPrior(combine(operation, left, right), -Math.max(left.prior, right.prior));
}

/** Growth from a negative base is measured against its size, so that an improvement is positive. */
export function sizeOf(base: Bound): Bound {
  if (!(base.value < 0)) return base;
  if (base.tree?.kind === 'figure') return { ...base, value: -base.value, tree: { ...base.tree, magnitude: true } };
  return { ...combine('multiply', base, constantLeaf(-1)), unit: base.unit };
}

function relativeChange(first: Bound, last: Bound): Bound {
  const change = across('subtract', last, first);
  const { tree, value } = combine('divide', change, sizeOf(first));
  return withPrior({ ...change, tree, value, unit: 'percent' }, first.value < 0 ? -0.5 : 0);
}

function compoundGrowth(first: Bound, last: Bound, years: number): Bound {
  const exponent = combine('divide', constantLeaf(1), constantLeaf(years));
  const factor = combine('exp', across('divide', last, first), exponent);
  return { ...combine('subtract', factor, constantLeaf(1)), unit: 'percent' };
}

function change(measure: SeriesMeasure, first: Bound, last: Bound, years: number): Bound | undefined {
  const [a, b] = [first.choices[0], last.choices[0]];
  if (a?.figure && a.figure === b?.figure && !a.derived && !b.derived) return undefined;
  if (!isReadAlike(first, last)) return undefined;
  if (measure === 'rose') return across('greater', last, first);
  if (measure === 'fell') return across('greater', first, last);
  if (measure === 'compound' && years > 1) return compoundGrowth(first, last, years);
  const inPoints = measure === 'growth' && first.unit === 'percent';
  if (measure === 'difference' || inPoints)
    return withPrior(across('subtract', last, first), inPoints && first.tree?.kind === 'figure' ? -0.7 : 0);
  return withPrior(relativeChange(first, last), first.unit === 'percent' ? -0.8 : 0);
}

/** The highest or lowest of one row's figures. */
function extreme(measure: 'highest' | 'lowest', all: Bound): Bound[] {
  const figures = all.choices.flatMap((choice) => choice.figure ?? []);
  const [first] = figures;
  if (!first || figures.length < all.choices.length) return [all];
  if (new Set(all.choices.map((choice) => choice.item)).size > 1 || (isFraction(all) && first.unit.kind === 'money'))
    return [];
  const magnitude = all.value > 0 && figures.every(({ value }) => value <= 0);
  const values = figures.map(({ value }) => (magnitude ? -value : value));
  const row = { kind: 'row', label: first.label, figures, ...(magnitude && { magnitude }) } as const;
  const operation = measure === 'highest' ? 'table_max' : 'table_min';
  const value = measure === 'highest' ? Math.max(...values) : Math.min(...values);
  return [{ ...all, tree: { kind: 'operation', operation, operands: [row] }, value }];
}

/** Values that were each worked out are no row of figures, so the steps give each, and the highest or lowest last. */
function extremeWorked(measure: 'highest' | 'lowest', each: Bound[], all: Bound): Bound {
  if (Number.isNaN(all.value) || each.some(({ tree, value }) => !tree || Number.isNaN(value)))
    return { ...all, value: NaN };
  const sorted = each.toSorted((a, b) => a.value - b.value);
  const chosen = sorted.at(measure === 'highest' ? -1 : 0)!;
  const asStep = ({ tree }: Bound) =>
    tree!.kind === 'operation'
      ? tree!
      : { kind: 'operation' as const, operation: 'lookup' as const, operands: [tree!] };
  const among = each.filter((bound) => bound !== chosen).map(asStep);
  return { ...all, tree: { ...asStep(chosen), among }, value: chosen.value, unit: chosen.unit };
}

/** Measures one thing over several periods, given the ways of binding it in each. */
export function measureSeries(measure: SeriesMeasure, periods: Period[], bindAt: (period: Period) => Bound[]): Bound[] {
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last || first === last) return [];
  if (measure !== 'sum' && measure !== 'mean' && measure !== 'highest' && measure !== 'lowest') {
    const years = (positionOf(last) - positionOf(first)) / 4;
    return pairs(bindAt(first), bindAt(last), (earlier, later) => change(measure, earlier, later, years));
  }
  const sums = periods
    .map(bindAt)
    .reduce((sum, next) =>
      pairs(sum, next, (left, right) =>
        isReadAlike(left, right) && !isCountedTwice(left, right) ? across('add', left, right) : undefined,
      ),
    );
  if (measure === 'sum') return sums.map((sum) => withPrior(sum, isFraction(sum) ? -3 : 0));
  if (measure === 'mean') return sums.map((sum) => combine('divide', sum, constantLeaf(periods.length)));
  const bests = periods.flatMap((period) => bindAt(period).slice(0, 1));
  const isPrinted = bests.every(({ tree }) => tree?.kind !== 'operation');
  return isPrinted
    ? sums.flatMap((sum) => extreme(measure, sum))
    : sums.slice(0, 1).map((sum) => extremeWorked(measure, bests, sum));
}
