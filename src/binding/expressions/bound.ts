import type { UnitKind } from '../../filing/amounts/unit';
import type { Term } from '../../glossary/term';
import type { Listing } from '../../library/listing';
import type { Split } from '../../library/splits';
import type { Period } from '../../period/period';
import type { NamedFormula, Operand, Program, Arithmetic, Step } from '../../program/program';
import type { AskedBasis, Expression, Option } from '../../query/expression';
import type { Found } from '../figures/findFigures';

export type Tree = Operand | Operated;

interface Operated extends Pick<Step, 'operation' | 'period'> {
  kind: 'operation';
  operands: Tree[];
  /** The values that it was chosen from, whose steps are shown before its own. */
  among?: Tree[];
}

/** A figure chosen for an item, or the finding that the filing has none. */
export interface Choice extends Partial<Found> {
  /** The same for one item in every period. */
  item: string;
  term?: Term;
  score: number;
  missing?: string;
  /** Set when the question is put to several filings. */
  origin?: Origin;
  /** The period that the figure helps to work out, which is not its own. */
  derived?: { period: Period; approximate: boolean };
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
  printingsFor(period: Period): Printing[];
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

const BEAM = 10;
const FAR_BEHIND = -2.2;
const SAME_LABEL_ELSEWHERE = -0.25;
const ANOTHER_ROW = -1.5;
const ANOTHER_DURATION = -3;

export function wording({ line }: Choice): string {
  const fields = line ? [line.label, line.header, ...line.parents.slice(-1)] : [];
  return fields
    .flatMap(({ words }) =>
      words.filter((word) => word.weight >= 0.5 && !/^\d{4}$/.test(word.stem)).map((word) => word.stem),
    )
    .join(' ');
}

/** One item's periods should come from one row, or from rows that differ only in their dates. */
function drift(first: Choice, other: Choice): number {
  if (!first.line || !other.line || first.line === other.line) return 0;
  // Filers reword their rows from year to year.
  const isReworded = first.term && first.figure?.filing !== other.figure?.filing;
  if (isReworded)
    return (first.line.statement ?? other.line.statement) || wording(first) === wording(other)
      ? 0
      : SAME_LABEL_ELSEWHERE;
  const [a, b] = [first.line.fact, other.line.fact];
  const isTogether = a === b || (a.row !== undefined && a.row.table === b.row?.table);
  if (wording(first) === wording(other)) return isTogether ? 0 : SAME_LABEL_ELSEWHERE;
  return a === b && !a.row ? SAME_LABEL_ELSEWHERE : ANOTHER_ROW;
}

function scoreOf(choices: Choice[]): number {
  const byItem = new Map<string, Choice[]>();
  for (const choice of choices) byItem.set(choice.item, [...(byItem.get(choice.item) ?? []), choice]);
  let score = 0;
  for (const same of byItem.values()) {
    const scores = same.map((choice) => choice.score);
    const mean = scores.reduce((sum, each) => sum + each) / scores.length;
    score += 0.8 * Math.min(...scores) + 0.2 * mean + Math.min(...same.map((choice) => drift(same[0]!, choice)));
  }
  const durations = new Set(choices.map(({ figure, derived }) => (derived ?? figure)?.period?.months).filter(Boolean));
  return durations.size > 1 ? score + ANOTHER_DURATION : score;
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

export function isFraction({ unit }: Bound): boolean {
  return unit === 'percent' || unit === 'ratio';
}

export function missingIn(bound: Bound): string | undefined {
  return bound.choices.find((choice) => choice.missing)?.missing;
}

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
  return right.unit === 'shares' && left.unit === 'money' ? 'per-share' : left.unit === 'days' ? 'days' : 'ratio';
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

/** The best few, of which at most one lacks a figure. */
export function prune(bounds: Bound[]): Bound[] {
  const sorted = bounds.toSorted((a, b) => b.score - a.score);
  const lacking = sorted.find(missingIn);
  const seen = new Map<number, number>();
  const whole = sorted.filter((bound) => {
    if (missingIn(bound) || !Number.isFinite(bound.value)) return false;
    // A value printed in several tables keeps a few of its places, since another item may suit one of them better.
    const times = (seen.get(bound.value) ?? 0) + 1;
    seen.set(bound.value, times);
    return times <= 4;
  });
  return [...whole.slice(0, BEAM), ...(lacking ? [lacking] : [])].sort((a, b) => b.score - a.score);
}

/** Binds the likelier readings first, and not at all one whose prior alone leaves it far behind them. */
export function bestOf(options: Option[], bind: (expression: Expression) => Bound[]): Bound[] {
  const bounds: Bound[] = [];
  let best = -Infinity;
  for (const option of options.toSorted((a, b) => b.prior - a.prior)) {
    const { expression, prior } = option;
    if (prior < best + FAR_BEHIND) break;
    const bound = bind(expression).map((each) => ({
      ...withPrior(each, prior),
      taken: [option, ...(each.taken ?? [])],
    }));
    best = Math.max(best, ...bound.map((each) => (missingIn(each) ? -Infinity : each.score)));
    bounds.push(...bound);
  }
  return prune(bounds);
}

/** Every pairing of two items' choices, pruned. `join` may decline a pair. */
export function pairs(
  lefts: Bound[],
  rights: Bound[],
  join: (left: Bound, right: Bound) => Bound | undefined,
): Bound[] {
  return prune(lefts.flatMap((left) => rights.flatMap((right) => join(left, right) ?? [])));
}

/** Lists a tree's operations as steps, working a repeated one only once. */
export function programOf(tree: Tree): Program {
  const program: Program = [];
  const indexes = new Map<string, number>();
  function emit(node: Tree): Operand {
    if (node.kind !== 'operation') return node;
    node.among?.forEach(emit);
    const step = {
      operation: node.operation,
      operands: node.operands.map(emit),
      ...(node.period && { period: node.period }),
    };
    const key = JSON.stringify(step, (name, value: { id?: string }) => (name === 'figure' ? value.id : value));
    if (!indexes.has(key)) indexes.set(key, program.push(step) - 1);
    return { kind: 'step', index: indexes.get(key)! };
  }
  const result = emit(tree);
  return result.kind === 'step' ? program : [{ operation: 'lookup', operands: [result] }];
}
