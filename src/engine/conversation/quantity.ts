import type { Figure } from '../../filing/filing';
import { comparePeriods, type Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { lookup } from '../../program/joining';
import { figuresOf } from '../../program/operands';
import type { Operand, Program } from '../../program/program';
import { attempt } from '../../program/work';
import { selecting, withinPeriod } from '../../query/derive';
import { periodsOf, topicOf } from '../../query/describe';
import type { Expression } from '../../query/expression';
import { dated, subjectOf } from '../../query/followUp/edits';
import type { Context, Kind } from '../../query/followUp/phrase';
import { reviveQuery } from '../../query/kept';
import type { Query } from '../../query/query';
import { readQuery } from '../../query/read';
import { oneReading, outcomeOfSteps, type Outcome } from '../../query/reading';
import { contentWords } from '../../text/words';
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

const KINDS: Partial<Record<Outcome, Kind>> = { change: 'change', sum: 'sum', ratio: 'ratio', growth: 'ratio' };

/** The latest period among some steps' figures, which is the one that they are for, as a question would name it. */
export function periodOfSteps(steps: Program): Period | undefined {
  const periods = figuresOf(steps).flatMap(({ period }) => period ?? []);
  const latest = periods.sort(comparePeriods).at(-1);
  return latest && (latest.quarter ? yearsBefore(latest, 0) : { fiscalYear: latest.fiscalYear });
}

/** The query that an answer was to, with its period. One that kept no expression has its question read again. */
export function queryAnswered(answer: Answer, { filing, glossary }: Context): Query {
  const { expression, readAs, question, steps, presentation } = answer;
  const query = expression ? reviveQuery(expression, glossary) : readQuery(readAs ?? question, filing, glossary);
  const reading = oneReading(query.select, [], steps);
  const select = periodsOf(reading).length > 0 ? reading : dated(reading, periodOfSteps(steps));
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

/** The steps for one operand of a program, on their own. */
export function stepsOf(operand: Operand, from: Program): Program {
  const program: Program = [];
  const places = new Map<number, number>();
  const copy = (each: Operand): Operand => {
    if (each.kind !== 'step') return each;
    if (!places.has(each.index)) {
      const { operation, operands } = from[each.index]!;
      places.set(each.index, program.push({ operation, operands: operands.map(copy) }) - 1);
    }
    return { kind: 'step', index: places.get(each.index)! };
  };
  return copy(operand).kind === 'step' ? program : lookup(operand);
}

export function valueOfSteps(steps: Program): number {
  return Number(attempt(steps, {}).working?.value);
}

export function onlyFigure({ steps = [] }: Quantity): Figure | undefined {
  const operand = steps.length === 1 && steps[0]!.operation === 'lookup' ? steps[0]!.operands[0] : undefined;
  return operand?.kind === 'figure' ? operand.figure : undefined;
}

function sidesOf(steps: Program): Program[] {
  return steps.at(-1)?.operands.map((operand) => stepsOf(operand, steps)) ?? [];
}

/** The terms of a sum that was added up from the left, as many as are wanted. */
function termsOf(steps: Program, count: number): Program[] {
  const [left, right] = count > 1 && steps.at(-1)?.operation === 'add' ? sidesOf(steps) : [];
  return left && right ? [...termsOf(left, count - 1), right] : [steps];
}

function partOf({ answer }: Quantity, select: Expression, steps: Program, kind?: Kind): Quantity {
  return { select, periods: periodsOf(select), steps, value: valueOfSteps(steps), answer, kind };
}

/** The periods of a change or a sum over time, each with its own steps. */
function periodsIn(whole: Quantity, steps: Program): Quantity[] {
  const { periods, select, kind } = whole;
  const programs = kind === 'sum' ? termsOf(steps, Math.max(2, periods.length)) : sidesOf(steps);
  return programs.map((program, at) => {
    const own = periodOfSteps(program);
    // A schedule's rows are all dated by the balance sheet, so only their order tells which is which.
    const isDated = new Set(programs.map((each) => JSON.stringify(periodOfSteps(each)))).size === programs.length;
    const byPlace = kind === 'sum' ? periods[at] : periods.at(at - 1);
    return partOf(whole, dated(subjectOf(select), (isDated && own) || byPlace), program);
  });
}

/** The two sides of a change or of a share, or the terms of a sum. */
export function operandsOf(whole: Quantity): Quantity[] {
  const { steps, kind, select, periods } = whole;
  if (!steps || !kind) return [];
  const outer = withinPeriod(select);
  const programs = sidesOf(steps);
  if (outer.kind === 'series') {
    if (kind !== 'ratio') return periodsIn(whole, steps);
    if (outcomeOfSteps(steps) === 'growth') return periodsIn({ ...whole, kind: 'change' }, programs[0]!);
    return outer.measure === 'mean' ? periodsIn({ ...whole, kind: 'sum' }, programs[0]!) : [];
  }
  const sides =
    outer.kind === 'arithmetic' ? [outer.left, outer.right] : outer.kind === 'share' ? [outer.part, outer.whole] : [];
  if (sides.length === 0 && kind === 'ratio') return [];
  if (sides.length === 0 && inOrder(programs.flatMap((each) => periodOfSteps(each) ?? [])).length > 1)
    return periodsIn(whole, steps);

  return programs.flatMap((program, at) => {
    const label = figuresOf(program)[0]?.label ?? '';
    const side = sides[at] ?? { kind: 'item', item: { text: label, words: contentWords(label) } };
    const named = periodsOf(side).length > 0 ? side : dated(side, periods.at(-1) ?? periodOfSteps(program));
    const isOneThing = withinPeriod(side).kind === 'item';
    const part = partOf(whole, named, program, isOneThing ? undefined : KINDS[outcomeOfSteps(program) ?? 'other']);
    return kind === 'sum' && part.kind === 'sum' ? operandsOf(part) : part;
  });
}

/** Quantities for different periods, in order. Any others stay as they are. */
export function latestFirst(quantities: Quantity[]): Quantity[] {
  const ends = quantities.flatMap(({ periods }) => periods.slice(-1));
  const order = inOrder(ends);
  if (order.length < quantities.length) return quantities;
  return order.map((period) => quantities[ends.indexOf(period)]!).reverse();
}

/** What a change started from. */
export function baseOf(change: Quantity): Quantity | undefined {
  return change.kind === 'change' ? latestFirst(operandsOf(change)).at(-1) : undefined;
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
