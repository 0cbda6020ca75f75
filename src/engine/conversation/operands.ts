import { inOrder } from '../../period/shift';
import { lookup } from '../../program/joining';
import { figuresOf } from '../../program/operands';
import type { Operand, Program } from '../../program/program';
import { withinPeriod } from '../../query/derive';
import { periodsOf } from '../../query/describe';
import { dated, type Expression } from '../../query/expression';
import { subjectOf } from '../../query/followUp/edits';
import type { Kind } from '../../query/followUp/phrase';
import { outcomeOfSteps } from '../../query/reading';
import { contentWords } from '../../text/words';
import { KINDS, latestFirst, periodOfSteps, valueOfSteps, type Quantity } from './quantity';

/** The steps for one operand of a program, on their own. */
function stepsOf(operand: Operand, from: Program): Program {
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

/** What a change started from. */
export function baseOf(change: Quantity): Quantity | undefined {
  return change.kind === 'change' ? latestFirst(operandsOf(change)).at(-1) : undefined;
}
