import { seriesOf } from '../../binding/programs/otherYears';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import { constantProgram, joined } from '../../program/joining';
import { figuresOf } from '../../program/operands';
import type { Presentation, Program } from '../../program/program';
import { withinPeriod } from '../../query/derive';
import { periodsOf, topicOf } from '../../query/describe';
import type { Expression, SeriesMeasure } from '../../query/expression';
import type { Operator } from '../../query/followUp/calculation';
import type { Context } from '../../query/followUp/phrase';
import { presentationOf, programOf } from './combination';
import { operandsOf } from './operands';
import { periodOfSteps, valueOfSteps, type Quantity } from './quantity';
import { isFor } from './recall';

const OPERATORS: Partial<Record<SeriesMeasure, Operator>> = {
  difference: 'change',
  growth: 'percentChange',
  relative: 'percentChange',
  rose: 'greater',
  fell: 'smaller',
  sum: 'sum',
  mean: 'mean',
};

/** A quantity's own rows, read for periods a whole number of years away. */
function inOtherYears(
  { steps = [], periods, answer }: Quantity,
  wanted: Period[],
  { filing, glossary }: Context,
): Program | undefined {
  const years = (wanted.at(-1)?.fiscalYear ?? 0) - (periods.at(-1)?.fiscalYear ?? 0);
  const shifted = periods.map((period) => yearsBefore(period, -years));
  if (!isFor(wanted, { periods: shifted }) || !isFor(shifted, { periods: wanted })) return undefined;
  if (years === 0) return steps;
  // In a schedule of payments, the year that is asked about names a row, and is not the figure's period.
  const isDated = periodOfSteps(steps)?.fiscalYear === periods.at(-1)?.fiscalYear;
  if (!isDated || figuresOf(steps).some((figure) => figure.filing !== filing.id)) return undefined;
  const series = seriesOf(steps, answer?.presentation ?? {}, filing, glossary);
  return series[series.findIndex(({ current }) => current) + years]?.steps;
}

function compoundGrowth(first: Program, last: Program, years: number): Program {
  const exponent = joined('divide', constantProgram(1), constantProgram(years));
  return joined('subtract', joined('exp', joined('divide', last, first), exponent), constantProgram(1));
}

/**
 * The steps for something that an earlier answer's rows already settle: the same thing in another year or unit, its
 * change or sum, or one side of its change. They keep to those rows, and so to any correction of the analyst's.
 */
export function reusedSteps(
  select: Expression,
  earlier: Quantity,
  context: Context,
): { steps: Program; presentation?: Presentation } | undefined {
  const known = earlier.steps ? [earlier, ...operandsOf(earlier)] : [];
  function stepsFor(wanted: Expression, periods: Period[]): Program | undefined {
    const alike = known.filter((each) => topicOf(each.select) === topicOf(wanted));
    const nearestFirst = [...alike.filter((each) => isFor(periods, each)), ...alike];
    for (const each of nearestFirst) {
      const steps = inOtherYears(each, periods, context);
      if (steps) return steps;
    }
    return undefined;
  }

  const periods = periodsOf(select);
  const whole = stepsFor(select, periods);
  const outer = withinPeriod(select);
  if (whole ?? outer.kind !== 'series') return whole && { steps: whole };
  if (outer.kind !== 'series' || periods.length < 2) return undefined;
  const programs = periods.map((period) => stepsFor(outer.of, [period]));
  if (!programs.every((steps) => steps !== undefined)) return undefined;
  const years = periods.at(-1)!.fiscalYear - periods[0]!.fiscalYear;
  if (outer.measure === 'compound' && programs.every((steps) => valueOfSteps(steps) > 0))
    return { steps: compoundGrowth(programs[0]!, programs.at(-1)!, years), presentation: { as: 'percent' } };
  const inPoints = outer.measure === 'growth' && earlier.answer?.unit === 'percent' && !earlier.periods[1];
  const operator = inPoints ? 'change' : OPERATORS[outer.measure];
  const quantities = programs.map((steps) => ({
    ...earlier,
    steps,
    value: valueOfSteps(steps),
    ...(earlier.periods[1] && { answer: undefined }),
  }));
  if (!operator) return undefined;
  const combination = {
    operator,
    quantities: operator === 'sum' || operator === 'mean' ? quantities : quantities.toReversed(),
  };
  return { steps: programOf(combination), presentation: presentationOf(combination) };
}
