import type { Worked } from './candidates';
import plausibleRanges from './plausibleRanges.json';
import { hasOperation, type Wording } from './wording';

type Range = Pick<(typeof plausibleRanges)[number], 'from' | 'to'>;

const RANGES = plausibleRanges.map((range) => ({ ...range, named: new RegExp(range.named, 'i') }));
/** A part lies between none and all of its whole. */
const SHARE: Range = { from: 0, to: 1 };
/** Few things fall by more than four fifths, or more than treble. */
const GROWTH: Range = { from: -0.8, to: 2 };
const ANY_RATIO: Range = { from: -50, to: 50 };

function rangeFor(worked: Worked, { tokens }: Wording): Range | undefined {
  const { formula, working, program, figures } = worked;
  if (working.unit !== 'percent' && working.unit !== 'ratio' && working.unit !== 'days') return undefined;
  const isOverTime = new Set(figures.map(({ period }) => period?.fiscalYear)).size > 1;
  const isGrowth = isOverTime && program.at(-1)?.operation === 'divide' && hasOperation(worked, 'subtract');
  const metric = RANGES.find(({ named }) => named.test(formula?.name ?? ''));
  if (metric && !isOverTime) return metric;
  if (isGrowth && !formula) return GROWTH;
  if (!isOverTime && tokens.some(({ cue }) => cue === 'part' || cue === 'partOpen' || cue === 'mix')) return SHARE;
  // A ratio times 365 is a number of days, whatever its unit says.
  return working.unit === 'days' || hasOperation(worked, 'multiply') ? undefined : ANY_RATIO;
}

/** Whether a result lies outside what its metric, or its kind of ratio, comes to for nearly every company. */
export function isImplausible(worked: Worked, wording: Wording): boolean {
  const { value } = worked.working;
  const range = rangeFor(worked, wording);
  return range !== undefined && typeof value === 'number' && (value < range.from || value > range.to);
}
