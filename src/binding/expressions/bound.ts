import type { UnitKind } from '../../filing/amounts/unit';
import type { Figure } from '../../filing/filing';
import type { Listing } from '../../library/listing';
import type { Split } from '../../library/splits';
import type { Period } from '../../period/period';
import type { Arithmetic, NamedFormula } from '../../program/program';
import type { AskedBasis, Option } from '../../query/expression';
import { scoreOf, type Chosen } from './consistency';
import type { Tree } from './tree';

/** A figure chosen for an item, or the finding that the filing has none. */
export interface Choice extends Chosen {
  missing?: string;
  /** Set when the question is put to several filings. */
  origin?: Origin;
}

/** What one filing has for an item and a period. */
export interface Printing {
  listing: Listing;
  /** As printed, best first. */
  bounds: Bound[];
  best: Bound;
  /** The best is a figure, and not the finding that there is none. */
  isPrinted: boolean;
  /** Those since the filing. */
  splits: Split[];
  /** The best's value after those splits. */
  value: number;
  /** Set when it was only seen to repeat another filing's figure. It has to be searched for before it is cited. */
  search?: () => Printing | undefined;
}

/** Which of a company's filings a figure was taken from, and what the others print. */
export interface Origin {
  /** The same for one item in every period. */
  key: string;
  period: Period;
  basis?: AskedBasis;
  cited: Printing;
  /** The last filing that prints the same amount, and so the one whose basis it is on. */
  basisOf: Listing;
  /** Of the same item and period, newest first. */
  printings: Printing[];
  /** Those of another period, or none if a glance at the rows of some `figures` shows that all filings agree on it. */
  printingsFor(period: Period, figures: Figure[]): Printing[];
}

/** An expression with a figure chosen for each of its items. */
export interface Bound {
  /** Absent for an optional item that the filing does not report. */
  tree?: Tree;
  /** NaN when a figure is missing; 1 or 0 for yes or no. */
  value: number;
  unit: UnitKind;
  choices: Choice[];
  /** What the reading cost, apart from its figures. */
  prior: number;
  score: number;
  optional?: boolean;
  /** The readings that it took, wherever its expression had several. */
  taken?: Option[];
  formula?: NamedFormula;
}

export function leaf(tree: Tree | undefined, value: number, unit: UnitKind, choices: Choice[] = []): Bound {
  return { tree, value, unit, choices, prior: 0, score: scoreOf(choices) };
}

export function constantLeaf(value: number): Bound {
  return leaf({ kind: 'constant', value }, value, 'number');
}

export function withPrior(bound: Bound, prior: number): Bound {
  return prior === 0 ? bound : { ...bound, prior: bound.prior + prior, score: bound.score + prior };
}

/** The same, where the question gave each figure's length of period, so that they need not be alike. */
export function withLengthsAsked(bound: Bound): Bound {
  const choices = bound.choices.map((choice) => ({ ...choice, isLengthAsked: true }));
  return { ...bound, choices, score: bound.prior + scoreOf(choices) };
}

export function isFraction({ unit }: Bound): boolean {
  return unit === 'percent' || unit === 'ratio';
}

export function missingIn(bound: Bound): string | undefined {
  return bound.choices.find((choice) => choice.missing)?.missing;
}

const MOST_MULTIPLE = 100;
const OPERATIONS: Record<Arithmetic, (left: number, right: number) => number> = {
  add: (left, right) => left + right,
  subtract: (left, right) => left - right,
  multiply: (left, right) => left * right,
  divide: (left, right) => left / right,
  exp: (left, right) => left ** right,
  greater: (left, right) => Number(left > right),
};

function unitOf(operation: Arithmetic, left: Bound, right: Bound): UnitKind {
  if (operation !== 'divide' || right.choices.length === 0) return left.choices.length > 0 ? left.unit : right.unit;
  if (left.unit === 'money' && right.unit === 'shares') return 'per-share';
  // A number may be a count or an amount whose currency was not read, and two amounts are seldom this far apart.
  const isForEach =
    left.unit === 'money' && right.unit === 'number' && Math.abs(left.value / right.value) > MOST_MULTIPLE;
  return isForEach ? 'money' : left.unit === 'days' ? 'days' : 'ratio';
}

/** Whether one metric is on average balances in one place, and on closing balances in the other. */
export function mixesBalances({ formula: a }: Bound, { formula: b }: Bound): boolean {
  if (!a || a.name !== b?.name) return false;
  return a.expression.includes('average(') !== b.expression.includes('average(');
}

export function sharesFigure(left: Bound, right: Bound): boolean {
  return right.choices.some(({ figure }) => figure && left.choices.some((other) => other.figure === figure));
}

export function combine(operation: Arithmetic, left: Bound, right: Bound): Bound {
  // "Short-term debt and current portion of long-term debt" answers to two optional items, and counts once.
  if (!right.tree || (right.optional && sharesFigure(left, right))) return withPrior(left, right.prior);
  if (!left.tree && operation === 'add') return withPrior(right, left.prior);
  const choices = [...left.choices, ...right.choices];
  const prior = left.prior + right.prior;
  return {
    tree: { kind: 'operation', operation, operands: [left.tree ?? { kind: 'constant', value: 0 }, right.tree] },
    value: OPERATIONS[operation](left.value, right.value),
    unit: unitOf(operation, left, right),
    choices,
    prior,
    score: prior + scoreOf(choices),
    formula: left.formula ?? right.formula,
    taken: [...(left.taken ?? []), ...(right.taken ?? [])],
  };
}

export { programOf, type Tree } from './tree';
