import type { Expression, Option } from '../../query/expression';
import { missingIn, withPrior, type Bound } from './bound';

const BEAM = 10;
const FAR_BEHIND = -2.2;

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
