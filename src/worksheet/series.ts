import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import { figuresOf } from '../program/operands';
import type { Presentation, Program, WorkedStep } from '../program/program';
import { byEnding } from '../program/wording';
import { rebind } from './binding/rebind';
import { periodName } from './format/periodName';
import { attempt } from './outcome';

/** No filing's tables reach further. */
const YEARS_EITHER_SIDE = 10;

export interface SeriesPoint {
  /** The last period that the point uses: `FY2023`. */
  period: string;
  value: number;
  display: string;
  /** It is the program that the series was made from. */
  current: boolean;
  steps: WorkedStep[];
}

/** The same program for each year that the filing offers, oldest first. Empty unless there are at least two. */
export function seriesOf(
  program: Program,
  presentation: Presentation,
  filing: Filing,
  glossary: Glossary,
): SeriesPoint[] {
  const periods = figuresOf(program).map(({ period }) => period);
  if (!periods.every((period) => period !== null)) return [];
  const from = periods.sort(byEnding).at(-1);
  if (from === undefined) return [];

  const points: SeriesPoint[] = [];
  for (let years = -YEARS_EITHER_SIDE; years <= YEARS_EITHER_SIDE; years++) {
    const to = { ...from, fiscalYear: from.fiscalYear + years };
    const rebound =
      years === 0
        ? { program, rebindings: [] }
        : rebind(program, { from, to }, { source: filing, target: filing, glossary });
    if (!rebound.program || rebound.rebindings.some(({ doubt }) => doubt !== undefined)) continue;
    const { working } = attempt(rebound.program, presentation);
    if (typeof working?.value !== 'number') continue;
    const { value, display, steps } = working;
    points.push({ period: periodName(to), value, display, current: years === 0, steps });
  }
  return points.length > 1 ? points : [];
}
