import type { Figure } from '../../filing/filing';
import { comparePeriods, type Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { figuresOf } from '../../program/operands';
import type { Program } from '../../program/program';
import { attempt } from '../../program/work';
import { selecting, withinPeriod } from '../../query/derive';
import { periodsOf, topicOf } from '../../query/describe';
import { dated, type Expression } from '../../query/expression';
import { subjectOf } from '../../query/followUp/edits';
import type { Context, Kind } from '../../query/followUp/phrase';
import { reviveQuery } from '../../query/kept';
import type { Query } from '../../query/query';
import { readQuery } from '../../query/read';
import { oneReading, outcomeOfSteps, type Outcome } from '../../query/reading';
import type { Answer } from '../answer';
import { asEdited } from './edited';

/** Something that a follow-up can do arithmetic on: an earlier answer, one of its operands, or a typed number. */
export interface Quantity {
  select: Expression;
  periods: Period[];
  /** Undefined for an answer that has no number. */
  steps?: Program;
  value?: number;
  /** The answer that it is, or is part of. */
  answer?: Answer;
  /** The question that it answered, whose words a follow-up may call it by. */
  asked?: string;
  kind?: Kind;
}

export const KINDS: Partial<Record<Outcome, Kind>> = { change: 'change', sum: 'sum', ratio: 'ratio', growth: 'ratio' };

/** The latest period among some steps' figures, which is the one that they are for, as a question would name it. */
export function periodOfSteps(steps: Program): Period | undefined {
  const periods = figuresOf(steps).flatMap(({ period }) => period ?? []);
  const latest = periods.sort(comparePeriods).at(-1);
  return latest && (latest.quarter ? yearsBefore(latest, 0) : { fiscalYear: latest.fiscalYear });
}

/** A change that named only its end began wherever its figures did, which in a 10-Q may be the last year end. */
function withItsStart(select: Expression, steps: Program): Expression {
  const outer = withinPeriod(select);
  const [first] = figuresOf(steps)
    .flatMap(({ period }) => period ?? [])
    .sort(comparePeriods);
  const last = periodsOf(select).at(-1);
  const isFromYearEnd = last?.months === 0 && last.quarter && first?.months === 0 && (first.quarter ?? 4) === 4;
  if (outer.kind !== 'series' || outer.periods || !isFromYearEnd) return select;
  return { ...outer, periods: [{ fiscalYear: first.fiscalYear, months: 0 }, last] };
}

/** The query that an answer was to, with its period. One that kept no expression has its question read again. */
export function queryAnswered(answer: Answer, { filing, glossary }: Context): Query {
  const { expression, readAs, question, steps, presentation } = answer;
  const query = expression ? reviveQuery(expression, glossary) : readQuery(readAs ?? question, filing, glossary);
  const reading = oneReading(query.select, [], steps);
  const select = withItsStart(periodsOf(reading).length > 0 ? reading : dated(reading, periodOfSteps(steps)), steps);
  return { ...selecting(answer.edited ? asEdited(select, steps) : select, query), presentation };
}

export function quantityOf(answer: Answer, context: Context): Quantity {
  const { select, periods } = queryAnswered(answer, context);
  const { steps, value, generator, question } = answer;
  const kind = KINDS[outcomeOfSteps(steps) ?? 'other'];
  // Free cash flow is no change, and a quarter that was derived is none, although each ends in a subtraction.
  const isOneThing = withinPeriod(select).kind === 'item' && generator === 'formula' && kind !== 'ratio';
  return {
    select,
    periods,
    answer,
    asked: question,
    ...(typeof value === 'number' && { steps, value }),
    kind: isOneThing ? undefined : kind,
  };
}

export function valueOfSteps(steps: Program): number {
  return Number(attempt(steps, {}).working?.value);
}

export function onlyFigure({ steps = [] }: Quantity): Figure | undefined {
  const operand = steps.length === 1 && steps[0]!.operation === 'lookup' ? steps[0]!.operands[0] : undefined;
  return operand?.kind === 'figure' ? operand.figure : undefined;
}

/** Quantities for different periods, in order. Any others stay as they are. */
export function latestFirst(quantities: Quantity[]): Quantity[] {
  const ends = quantities.flatMap(({ periods }) => periods.slice(-1));
  const order = inOrder(ends);
  if (order.length < quantities.length) return quantities;
  return order.map((period) => quantities[ends.indexOf(period)]!).reverse();
}

/** The same number from the same place, however it was asked for. */
export function isSame(left: Quantity, right: Quantity): boolean {
  return (
    left === right || (!!left.steps && left.value === right.value && onlyFigure(left)?.id === onlyFigure(right)?.id)
  );
}

/** What it is about, in words: "capex". */
export function subjectWords({ select }: Quantity): string {
  return topicOf(subjectOf(select));
}
