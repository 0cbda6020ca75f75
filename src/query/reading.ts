import type { Program } from '../program/program';
import type { Expression, Option } from './expression';
import { rewrite } from './rewrite';

/** What a calculation does last. */
export type Outcome = 'figure' | 'change' | 'growth' | 'sum' | 'ratio' | 'other';

/** Outweighs any ordinary difference between the priors of two readings. */
const SAME_OUTCOME = 3;
const OF_OPERATION: Record<string, Outcome> = { lookup: 'figure', subtract: 'change', add: 'sum', divide: 'ratio' };
const OF_MEASURE: Record<string, Outcome> = {
  difference: 'change',
  growth: 'growth',
  relative: 'growth',
  sum: 'sum',
  mean: 'ratio',
};

export function outcomeOfSteps(steps: Program): Outcome | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const [dividend, divisor] = last.operands;
  const before = dividend?.kind === 'step' ? steps[dividend.index] : undefined;
  const isOverBase = before?.operation === 'subtract' && JSON.stringify(before.operands[1]) === JSON.stringify(divisor);
  return last.operation === 'divide' && isOverBase ? 'growth' : (OF_OPERATION[last.operation] ?? 'other');
}

function outcomeOf(expression: Expression): Outcome {
  if (expression.kind === 'item') return 'figure';
  if (expression.kind === 'share') return 'ratio';
  if (expression.kind === 'arithmetic') return OF_OPERATION[expression.operation] ?? 'other';
  return (expression.kind === 'series' && OF_MEASURE[expression.measure]) || 'other';
}

function sidesOf(expression: Expression): Expression[] {
  if (expression.kind === 'arithmetic') return [expression.left, expression.right];
  if (expression.kind === 'share') return expression.whole ? [expression.part, expression.whole] : [expression.part];
  return 'of' in expression ? [expression.of] : [];
}

/**
 * One reading out of the many that a query holds. It follows the options that were `taken` when the query was bound.
 * Failing those it is the likeliest, and of those one that ends as the `steps` that answered it do.
 */
export function oneReading(select: Expression, taken: readonly Option[] = [], steps: Program = []): Expression {
  const outcome = outcomeOfSteps(steps);
  const priors = new Map<Expression, number>();
  const isWrapper = ({ kind }: Expression): boolean => kind === 'either' || kind === 'at';

  function priorOf(expression: Expression, isOutermost: boolean): number {
    if (isOutermost && !isWrapper(expression))
      return priorOf(expression, false) + (outcomeOf(expression) === outcome ? SAME_OUTCOME : 0);
    const known = isOutermost ? undefined : priors.get(expression);
    if (known !== undefined) return known;
    const prior =
      expression.kind === 'either'
        ? Math.max(...expression.options.map((option) => option.prior + priorOf(option.expression, isOutermost)))
        : sidesOf(expression).reduce((sum, side) => sum + priorOf(side, isOutermost), 0);
    if (!isOutermost) priors.set(expression, prior);
    return prior;
  }

  function chosen(options: Option[], isOutermost: boolean): Expression | undefined {
    const worth = ({ expression, prior }: Option): number => prior + priorOf(expression, isOutermost);
    return (options.find((option) => taken.includes(option)) ?? options.toSorted((a, b) => worth(b) - worth(a))[0])
      ?.expression;
  }

  function outermost(expression: Expression): Expression {
    if (expression.kind === 'at') return { ...expression, of: outermost(expression.of) };
    const option = expression.kind === 'either' && chosen(expression.options, true);
    if (option) return outermost(option);
    return rewrite(expression, (part, inner) => {
      const inside = part.kind === 'either' && chosen(part.options, false);
      return inside ? inner(inside) : undefined;
    });
  }
  return outermost(select);
}
