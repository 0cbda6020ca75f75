import type { Sum } from '../meaning';
import { roundingOf } from '../rounding';

/** Where figures are rounded one by one, about one sum in three is out, so this many exact ones are no accident. */
const FEWEST_EXACT = 20;
/** One wrong figure upsets the sum that it is in, and the one that it is the total of. */
const MOST_INEXACT = 2;

/** In steps of the total's last digit. */
function gapOf({ total, computed }: Sum): number {
  return Math.round(Math.abs(total.value - computed) / (2 * roundingOf(total)));
}

/**
 * Many filers round their statements so that every sum comes out exactly. Rounding is then no excuse for the one sum
 * that is out by more than its last digit.
 */
export function heldToExactness(sums: Sum[]): Sum[] {
  const amounts = sums.filter(
    ({ ok, kind, total }) => ok && kind === 'total' && total.unit.kind === 'money' && !total.change,
  );
  const inexact = amounts.filter((sum) => gapOf(sum) > 0);
  if (inexact.length > MOST_INEXACT || amounts.length - inexact.length < FEWEST_EXACT) return sums;
  return sums.map((sum) => (inexact.includes(sum) && gapOf(sum) > 1 ? { ...sum, ok: false } : sum));
}
