import type { Value } from '../../src/program/program';

const [SMALLEST, LARGEST] = [-6, 14];
const HALF_DECADES = LARGEST - SMALLEST + 1;

/** As a side task, the generator's encoder learns to foresee which of these a result falls in. */
export const RESULT_SIZES = 2 + 2 * HALF_DECADES;

/** Yes or no, zero, or a sign and half a power of ten. */
export function resultSize(value: Value): number {
  if (typeof value === 'string') return 0;
  if (value === 0) return 1;
  const halfDecade = Math.min(LARGEST, Math.max(SMALLEST, Math.floor(2 * Math.log10(Math.abs(value)))));
  return 2 + halfDecade - SMALLEST + (value < 0 ? HALF_DECADES : 0);
}
