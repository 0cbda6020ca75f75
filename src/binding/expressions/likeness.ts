import { roundingOf } from '../../financials/rounding';
import { type Bound, type Printing } from './bound';
import { chanceOfSameRow } from './sameRow';

/** A later filing that moves a figure by less than this share of it has tidied it, and not changed its basis. */
const MATERIAL = 0.005;

/** How far a sum of figures may be off for their rounding. */
export function roundingIn({ choices }: Bound): number {
  return choices.reduce((sum, { figure }) => sum + (figure ? roundingOf(figure) : 0), 0);
}

function leewayOf({ best, value }: Printing): number {
  const rounding = roundingIn(best);
  return best.value === 0 ? rounding : rounding * Math.abs(value / best.value);
}

/** Whether two filings print the same amount, but for rounding and splits. */
export function agree(a: Printing, b: Printing): boolean {
  const [fine = 0, coarse = 0] = [leewayOf(a), leewayOf(b)].sort((p, q) => p - q);
  // Two figures printed to the same precision are simply different.
  return Math.abs(a.value - b.value) <= (fine === coarse ? fine : fine + coarse);
}

export function differMaterially(a: Printing, b: Printing): boolean {
  return !agree(a, b) && Math.abs(a.value - b.value) > Math.abs(b.value) * MATERIAL;
}

/** Whether two figures, of any filings and periods, stand in rows that measure the same thing. */
export function isSameLine(left: Bound, right: Bound): boolean {
  return left.unit === right.unit && chanceOfSameRow(left.choices[0], right.choices[0]) > 0.5;
}
