import { constantProgram, joined, negated } from '../../program/joining';
import type { Arithmetic, Presentation, Program } from '../../program/program';
import type { Operator } from '../../query/followUp/calculation';
import { operandsOf } from './operands';
import { isSame, latestFirst, type Quantity } from './quantity';
import { isOverTime, type Conversation } from './recall';

/** An operator with what it works on, in the order of its operands. */
export interface Combination {
  operator: Operator;
  quantities: Quantity[];
  /** They are one thing in different periods. */
  overTime: boolean;
  /** The chance that this is what the follow-up meant. */
  certainty: number;
}

/** The chance of being right when a follow-up says which answers it means, and when that or their order is a guess. */
export const CLEAR = 0.97;
export const GUESSED = 0.6;

const OPERATIONS: Record<Operator, Arithmetic> = {
  share: 'divide',
  ratio: 'divide',
  divide: 'divide',
  per: 'divide',
  multiply: 'multiply',
  subtract: 'subtract',
  exclude: 'subtract',
  difference: 'subtract',
  change: 'subtract',
  percentChange: 'subtract',
  sum: 'add',
  include: 'add',
  mean: 'add',
  greater: 'greater',
  smaller: 'greater',
};
const READINGS: Partial<Record<Operator, Presentation['as']>> = {
  share: 'percent',
  percentChange: 'percent',
  ratio: 'ratio',
};

/** Undefined unless there are different numbers to combine. A change runs from the earlier period to the later. */
export function combinationOf(
  operator: Operator,
  given: Quantity[],
  conversation: Conversation,
): Combination | undefined {
  if (given.length < 2 || !given.every(({ steps }) => steps)) return undefined;
  if (given.length === 2 && isSame(given[0]!, given[1]!)) return undefined;
  const adds = OPERATIONS[operator] === 'add' && operator !== 'mean';
  const quantities = adds ? given.flatMap((each) => (each.kind === 'sum' ? operandsOf(each) : each)) : given;
  const overTime = isOverTime(quantities, conversation);
  const runsForward = operator === 'change' || operator === 'percentChange' || operator === 'difference';
  return {
    operator,
    quantities: overTime && runsForward ? latestFirst(quantities) : quantities,
    overTime,
    certainty: CLEAR,
  };
}

/** The earlier answers' own steps, each once, and then the new ones. */
export function programOf({ operator, quantities }: Pick<Combination, 'operator' | 'quantities'>): Program {
  const programs = (operator === 'smaller' ? quantities.toReversed() : quantities).map(({ steps }) => steps!);
  const result = programs.reduce((left, right) => joined(OPERATIONS[operator], left, right));
  if (operator === 'mean') return joined('divide', result, constantProgram(programs.length));
  if (operator !== 'percentChange') return result;
  // Measured against the size of the base, so that a smaller loss is an improvement.
  const base = quantities.at(-1)!;
  return joined('divide', result, base.value! < 0 ? negated(base.steps!) : base.steps!);
}

/** A difference of two ratios is a ratio, and of two numbers of days a number of days. */
export function presentationOf({ operator, quantities }: Pick<Combination, 'operator' | 'quantities'>): Presentation {
  const [shared, ...others] = new Set(quantities.map(({ answer }) => answer?.presentation.as));
  const keepsUnit = OPERATIONS[operator] === 'add' || OPERATIONS[operator] === 'subtract';
  const as = READINGS[operator] ?? (keepsUnit && others.length === 0 ? shared : undefined);
  return as ? { as } : {};
}
