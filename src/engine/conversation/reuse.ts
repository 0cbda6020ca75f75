import { seriesOf } from '../../binding/programs/otherYears';
import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import { figuresOf } from '../../program/operands';
import type { Program } from '../../program/program';
import type { Answer } from '../answer';
import { programFor } from './combine';
import { wordsOf } from './naming';
import { operandsOf, quantityOf } from './quantity';
import { isFor } from './recall';
import { recollect } from './recollect';

function stepsInOtherYear(answer: Answer, years: number, filing: Filing, glossary: Glossary): Program | undefined {
  if (years === 0) return answer.steps;
  const series = seriesOf(answer.steps, answer.presentation, filing, glossary);
  return series[series.findIndex(({ current }) => current) + years]?.steps;
}

/**
 * The steps for a question that the previous answer already settles: the same thing in another year or unit, or one
 * side of its change. They keep to its rows, so the two can be compared, and so to any correction of the analyst's.
 */
export function reusedSteps(
  question: string,
  previous: Answer,
  filing: Filing,
  glossary: Glossary,
): { steps: Program; isWhole: boolean } | undefined {
  const whole = quantityOf(previous, filing, glossary);
  const { before: asked } = recollect({ question, steps: [] }, filing, glossary);
  const words = wordsOf(asked);
  if (!whole.operand) return undefined;
  const side = operandsOf(whole).find((each) => each.words === words && isFor(asked.periods, each));
  if (side?.operand?.kind === 'figure' || side?.operand?.kind === 'step')
    return { steps: programFor(side.operand, previous.steps), isWhole: false };

  const yearOf = (periods: Period[]): number => Math.max(0, ...periods.map(({ fiscalYear }) => fiscalYear));
  const years = yearOf(asked.periods) - yearOf(whole.periods);
  const shifted = whole.periods.map((period) => yearsBefore(period, -years));
  // In a schedule of payments, the year that is asked about names a row, and is not the figure's period.
  const isDated = yearOf(figuresOf(previous.steps).flatMap(({ period }) => period ?? [])) === yearOf(whole.periods);
  const isShifted = isFor(asked.periods, { periods: shifted }) && isFor(shifted, asked);
  const steps =
    words === whole.words &&
    isShifted &&
    (isDated || years === 0) &&
    stepsInOtherYear(previous, years, filing, glossary);
  return steps ? { steps, isWhole: true } : undefined;
}
