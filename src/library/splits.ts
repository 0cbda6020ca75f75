import type { Listing } from './listing';
import { shareBasisOf, type ShareBasis } from './shareBasis';
import type { History } from './subject';

export interface Split {
  /** New shares for each old one: 4 for a 4-for-1 split, 0.1 for a 1-for-10 reverse split. */
  ratio: number;
  /** The first filing in the library that is on the new basis. */
  shownIn: Listing;
  /** The share count jumps as it would in a split, but no filing confirms one, so nothing is adjusted. */
  unconfirmed?: boolean;
}

interface Known extends ShareBasis {
  listing: Listing;
  /** Those since this filing, oldest first. */
  splits: Split[];
}

/** Two printings of one period's share count differ by rounding alone, unless there was a split. */
const SAME_PERIOD = 0.03;
/** Between periods, buybacks and issues move the count as well. */
const OTHER_PERIOD = 0.25;
const SUSPICIOUS_JUMP = 1.8;
/** A count that is this many times another was read in the wrong scale. */
const MISREAD = 900;

const distance = (a: number, b: number): number => Math.abs(Math.log(a / b));

/** `4-for-1 split`, `1-for-10 reverse split`, `3-for-2 split`. */
export function describeSplit(ratio: number): string {
  const larger = Math.max(ratio, 1 / ratio);
  const old =
    [1, 2, 3, 4, 5, 10, 20].find((count) => Math.abs(larger * count - Math.round(larger * count)) < 1e-6) ?? 1;
  const many = Number((larger * old).toFixed(4));
  return ratio > 1 ? `${many}-for-${old} split` : `${old}-for-${many} reverse split`;
}

/** The one announced split, or else the two, that account for a jump in the share count. */
function explaining(jump: number, announced: number[], within: number): number[] | undefined {
  const options = [
    ...announced.map((ratio) => [ratio]),
    ...announced.flatMap((a, at) => announced.slice(at).map((b) => [a, b])),
  ];
  const missOf = (ratios: number[]): number =>
    distance(
      jump,
      ratios.reduce((a, b) => a * b),
    );
  return options
    .filter((ratios) => missOf(ratios) < within)
    .sort((a, b) => a.length - b.length || missOf(a) - missOf(b))[0];
}

/** The splits since a filing, given the filings after it, nearest first. */
function splitsAfter({ counts, announced: own }: ShareBasis, later: Known[]): Split[] {
  const counted = later.filter((each) => each.counts.size > 0);
  const sharing = counted.find((each) => [...counts.keys()].some((name) => each.counts.has(name)));
  const next = sharing ?? counted[0];
  if (!next || counts.size === 0) return later[0]?.splits ?? [];
  const name = [...counts.keys()].find((each) => next.counts.has(each));
  const jump = name
    ? next.counts.get(name)! / counts.get(name)!
    : [...next.counts.values()].at(-1)! / [...counts.values()][0]!;
  const within = sharing ? SAME_PERIOD : OTHER_PERIOD;
  if (distance(jump, 1) < within || distance(jump, 1) > Math.log(MISREAD)) return next.splits;

  const announced = [...new Set([...own, ...later.flatMap((each) => each.announced)])];
  const whole = jump > 1 ? Math.round(jump) : 1 / Math.round(1 / jump);
  const ratios =
    explaining(jump, announced, within) ??
    (sharing && whole !== 1 && distance(jump, whole) < within / 3 ? [whole] : []);
  const between = later.slice(0, later.indexOf(next)).flatMap(({ splits }) => splits);
  const splits: Split[] = ratios.map(
    (ratio) => between.find((split) => split.ratio === ratio) ?? { ratio, shownIn: next.listing },
  );
  const isSuspicious = ratios.length === 0 && distance(jump, 1) > Math.log(SUSPICIOUS_JUMP);
  return [
    ...splits,
    ...(isSuspicious ? [{ ratio: jump, shownIn: next.listing, unconfirmed: true }] : []),
    ...next.splits,
  ];
}

const knownByHistory = new WeakMap<History, Known[]>();

/**
 * The splits that came after a filing, oldest first. A later filing shows one by printing the same period with another
 * number of shares, and its words give the exact ratio.
 */
export function splitsSince(history: History, { id }: Listing): Split[] {
  const { filings } = history.company;
  const wanted = filings.findIndex((each) => each.id === id);
  if (wanted <= 0) return [];
  const known = knownByHistory.get(history) ?? [];
  knownByHistory.set(history, known);
  for (const listing of filings.slice(known.length, wanted + 1)) {
    const basis = shareBasisOf(history.read(listing));
    known.push({ ...basis, listing, splits: splitsAfter(basis, known.toReversed()) });
  }
  return known[wanted]!.splits;
}
