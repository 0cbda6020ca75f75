import type { Arithmetic } from '../../program/program';
import { combine, isFraction, mixesBalances, sharesFigure, withPrior, type Bound } from './bound';

/** Two different items that bind to one figure have not both been found. */
const FOUND_TWICE = -4;
/** Figures that are worked together are usually printed together. */
const APART = -0.35;
/** An amount is seldom divided by a ratio, so brackets that make it so were probably not meant. */
const OVER_RATIO = -1;
/** A printed rate and the same one computed differ by this much of their size at most. */
const ROUNDED_RATE = 0.003;

function unitsClash(operation: Arithmetic, left: Bound, right: Bound): boolean {
  if (operation === 'multiply') return false;
  if (operation === 'divide') return isFraction(left) && right.unit === 'money';
  return (
    [left, right].some(({ unit }) => unit === 'money') &&
    [left, right].some((each) => isFraction(each) || each.unit === 'shares')
  );
}

function isFoundTwice(operation: Arithmetic, left: Bound, right: Bound): boolean {
  if (right.optional || left.choices.length === 0 || right.choices.length === 0) return false;
  if (operation === 'add' && left.unit === 'money' && sharesFigure(left, right)) return true;
  return Math.abs(left.value - right.value) <= Math.abs(left.value) * (isFraction(left) ? ROUNDED_RATE : 0);
}

function placeOf({ choices }: Bound): unknown {
  const line = choices[0]?.line;
  return line?.statement ? 'statements' : (line?.fact.row?.table ?? line?.fact);
}

/** Works two bound items together, unless their units rule it out. */
export function operate(operation: Arithmetic, left: Bound, right: Bound): Bound | undefined {
  if (unitsClash(operation, left, right)) return undefined;
  if (mixesBalances(left, right) && !Number.isNaN(left.value + right.value)) return undefined;
  const [a, b] = [left, right].map(placeOf);
  const isApart = a !== b && a !== undefined && b !== undefined;
  const prior = isFoundTwice(operation, left, right) ? FOUND_TWICE : isApart ? APART : 0;
  const isOverRatio = operation === 'divide' && left.unit === 'money' && right.unit === 'ratio';
  return withPrior(combine(operation, left, right), prior + (isOverRatio ? OVER_RATIO : 0));
}
