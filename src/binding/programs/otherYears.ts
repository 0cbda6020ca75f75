import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import { periodName } from '../../period/name';
import { figuresOf } from '../../program/operands';
import type { Presentation, Program, WorkedStep } from '../../program/program';
import { byEnding } from '../../program/wording';
import { attempt } from '../../program/work';
import { dividesByNegative } from './divisors';
import { rebind } from './rebind';

export interface SeriesPoint {
  /** The last period that the point uses: `FY2023`. */
  period: string;
  value: number;
  display: string;
  /** It is the program that the series was made from. */
  current: boolean;
  steps: WorkedStep[];
}

const MOST_YEARS = 20;

/** The same program for the unbroken run of years that the filing offers, oldest first. Empty unless there are at least two. */
export function seriesOf(
  program: Program,
  presentation: Presentation,
  filing: Filing,
  glossary: Glossary,
): SeriesPoint[] {
  const periods = figuresOf(program).map(({ period }) => period);
  if (!periods.every((period) => period !== null)) return [];
  const from = periods.sort(byEnding).at(-1);
  if (from === undefined || attempt(program, presentation).error) return [];

  const pointAt = (years: number): SeriesPoint | undefined => {
    const to = { ...from, fiscalYear: from.fiscalYear + years };
    const move = { source: filing, target: filing, shift: { from, to }, peer: false };
    const rebound = years === 0 ? { program, flags: [] } : rebind(program, { movesOf: () => [move] }, glossary);
    if (!rebound.program || rebound.flags.length > 0) return undefined;
    const { working } = attempt(rebound.program, presentation);
    if (typeof working?.value !== 'number') return undefined;
    const { value, display, steps } = working;
    if (dividesByNegative(steps) && !dividesByNegative(program)) return undefined;
    return { period: periodName(to), value, display, current: years === 0, steps };
  };
  const pointsFrom = (years: number, direction: 1 | -1): SeriesPoint[] => {
    const point = Math.abs(years) <= MOST_YEARS ? pointAt(years) : undefined;
    return point ? [point, ...pointsFrom(years + direction, direction)] : [];
  };

  const points = [...pointsFrom(-1, -1).reverse(), ...pointsFrom(0, 1)];
  return points.length > 1 ? points : [];
}
