import type { Figure } from '../../filing/filing';
import { profilesOf } from './profile';
import type { Placed, Sought } from './search';

/** Evidence by name, each a share or a yes or no. */
export type Signs = Record<string, number | boolean | undefined>;

/** How a candidate's line compares with the figure's own, in the periods that both filings print. */
export interface Comparatives {
  /** The source's figure, and the target's that repeats it. */
  repeated: [Figure, Figure][];
  differing: [Figure, Figure][];
}

export const size = ({ value }: Figure): number => Math.abs(value);
const digitsOf = ({ number }: Figure): number => String(Math.abs(number)).replace(/\D|^[0.]+|0+$/g, '').length;

export function comparativesOf({ history, target }: Sought, { profile }: Placed): Comparatives {
  const comparatives: Comparatives = { repeated: [], differing: [] };
  for (const [period, before] of history) {
    const printed = profilesOf(target).printed(profile, period);
    const again = printed.find((figure) => size(figure) === size(before));
    if (again) comparatives.repeated.push([before, again]);
    else if (printed[0]) comparatives.differing.push([before, printed[0]]);
  }
  return comparatives;
}

/** Next year's filing prints this year's figure again, and the more digits it has the less that can be chance. */
export function byComparatives(sought: Sought, candidate: Placed): Signs {
  const { repeated, differing } = comparativesOf(sought, candidate);
  const digits = repeated.reduce((sum, [before]) => sum + digitsOf(before), 0);
  const gaps = differing.map(([before, now]) => Math.abs(size(before) - size(now)) / Math.max(size(before), size(now)));
  return {
    repeats: digits > 0,
    repeatedDigits: Math.min(digits, 5) / 5,
    repeatsZero: repeated.length > 0 && digits === 0,
    repeatsInRow: digits > 0 && repeated.some(([, again]) => again.factId === candidate.figure.factId),
    repeatsTurned: repeated.some(([before, again]) => before.value * again.value < 0),
    differs: differing.length > 0,
    differsAndRepeats: differing.length > 0 && digits > 0,
    differsLittle: gaps.length > 0 && Math.max(...gaps) < 0.05,
    differsBy: Math.max(0, ...gaps),
  };
}
