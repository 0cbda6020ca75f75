import type { Terms } from '../../financials/terms';
import { positionOf, type Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import type { Arithmetic } from '../../program/program';
import { withinPeriod } from '../derive';
import { periodsOf, topicOf } from '../describe';
import {
  arithmetic,
  CHANGE_MEASURES,
  constant,
  dated,
  type Expression,
  type Option,
  type SeriesMeasure,
} from '../expression';
import { excluding } from '../grammar/excluding';
import { oneReading } from '../reading';
import { itemsIn, rewrite } from '../rewrite';
import type { Operator } from './calculation';

const OVER_TIME: Partial<Record<Operator, SeriesMeasure>> = {
  change: 'difference',
  difference: 'difference',
  percentChange: 'relative',
  sum: 'sum',
  include: 'sum',
  mean: 'mean',
};
const OPERATIONS: Partial<Record<Operator, Arithmetic>> = {
  ratio: 'divide',
  divide: 'divide',
  per: 'divide',
  multiply: 'multiply',
  sum: 'add',
  include: 'add',
  mean: 'add',
  greater: 'greater',
  smaller: 'greater',
};
/** Its own table's total is a little less often meant than the whole company's figure. */
const TABLE_TOTAL = -0.3;

/** What an expression is about, for whichever period is in force: "capex", from the change in it or its 2024 value. */
export function subjectOf(select: Expression): Expression {
  const outer = withinPeriod(oneReading(select));
  return rewrite(outer.kind === 'series' ? outer.of : outer, (part, inner) =>
    part.kind === 'at' && periodsOf(outer.kind === 'series' ? outer.of : outer).length < 2 ? inner(part.of) : undefined,
  );
}

/** One thing over several periods. A change over one year is left open, for a 10-Q's balances go back only to the year end. */
export function measured(measure: SeriesMeasure, of: Expression, periods: Period[]): Expression {
  const [first, last] = [periods[0], periods.at(-1)];
  const isChange = CHANGE_MEASURES.includes(measure);
  if (
    !first ||
    !last ||
    first === last ||
    (isChange && last.months === 0 && positionOf(last) - positionOf(first) === 4)
  )
    return dated({ kind: 'series', measure, of }, last);
  return { kind: 'series', measure, periods: isChange ? [first, last] : periods, of };
}

/** A part over the total of its table, or over the whole company's figure for the same line item. */
export function shareOfTotal(part: Expression, terms: Terms): Expression {
  const term = itemsIn(part)[0]?.term ?? terms.named('revenue');
  const whole: Expression = { kind: 'item', item: { term, text: `total ${term?.term}`, words: [] } };
  const options: Option[] = [
    { expression: { kind: 'share', part }, prior: TABLE_TOTAL },
    { expression: { kind: 'share', part, whole }, prior: itemsIn(part)[0]?.term ? 0 : 2 * TABLE_TOTAL },
  ];
  return { kind: 'either', options, text: `${topicOf(part)} as a share of the total` };
}

/** An operator on some expressions. `overTime` says that they are one thing in different periods. */
export function combined(operator: Operator, sides: Expression[], terms: Terms, overTime = false): Expression {
  const [first, second] = (operator === 'smaller' ? sides.toReversed() : sides) as [Expression, Expression];
  const measure = overTime ? OVER_TIME[operator] : undefined;
  if (measure) return measured(measure, subjectOf(first), inOrder(sides.flatMap((side) => periodsOf(side))));
  if (operator === 'share') return { kind: 'share', part: first, whole: second };
  if (operator === 'exclude') return excluding(first, second, terms);
  const operation = OPERATIONS[operator] ?? 'subtract';
  const result = [second, ...sides.slice(2)].reduce((left, right) => arithmetic(operation, left, right), first);
  if (operator === 'percentChange') return { kind: 'share', part: result, whole: second };
  return operator === 'mean' ? arithmetic('divide', result, constant(sides.length)) : result;
}
