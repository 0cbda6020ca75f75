import { figuresIn } from './operands';
import type { Operand, Program, Step } from './program';

const CHANGES_OF_SCALE = [1e3, 1e4, 1e5, 1e6, 1e7, 1e9];

/** An operand of the new program, with how many factors of 100 the old one believed it to carry. */
interface Carried {
  operand: Operand;
  hundreds: number;
}

const constantOf = ({ operand }: Carried): number => (operand.kind === 'constant' ? operand.value : NaN);

function printedHundreds(operand: Operand): number {
  const unit = operand.kind === 'question' ? operand.unit : figuresIn(operand)[0]?.unit;
  return unit?.kind === 'percent' || unit?.kind === 'points' ? 1 : 0;
}

/** What a step comes to when all it does is rescale. Dividing by 100 may instead be by the base of an index. */
function rescaled({ operation }: Step, left: Carried, right: Carried): Carried | undefined {
  if (operation === 'multiply') {
    const [kept, factor] = Number.isNaN(constantOf(right)) ? [right, constantOf(left)] : [left, constantOf(right)];
    if (factor === 100) return { ...kept, hundreds: kept.hundreds + 1 };
    return CHANGES_OF_SCALE.includes(factor) ? kept : undefined;
  }
  if (operation !== 'divide') return undefined;
  if (constantOf(right) === 100 && left.hundreds > 0) return { ...left, hundreds: left.hundreds - 1 };
  return CHANGES_OF_SCALE.includes(constantOf(right)) ? left : undefined;
}

function hundredsOf({ operation }: Step, [left = 0, right = 0]: number[]): number {
  if (operation === 'multiply') return left + right;
  return operation === 'divide' ? left - right : Math.max(left, right);
}

/**
 * Turns a program over printed numbers into one over base units, by removing the steps that only change scale or
 * make a percentage. In `100 − 5%` the 100 becomes 1. A program reduced to one figure becomes a lookup.
 */
export function withoutScaling(program: Program): Program {
  const steps: Step[] = [];
  const results: Carried[] = [];
  const carry = (operand: Operand): Carried =>
    (operand.kind === 'step' ? results[operand.index] : undefined) ?? { operand, hundreds: printedHundreds(operand) };

  for (const step of program) {
    const carried = step.operands.map(carry);
    const [left, right] = carried;
    const remainder = left && right && rescaled(step, left, right);
    if (remainder) {
      results.push(remainder);
      continue;
    }
    const factors = carried.map((each) => each.hundreds);
    const hundreds = hundredsOf(step, factors);
    const besidePercent = hundreds > 0 && ['add', 'subtract', 'greater'].includes(step.operation);
    const operands = carried.map((each): Operand =>
      besidePercent && constantOf(each) === 100 ? { kind: 'constant', value: 1 } : each.operand,
    );
    results.push({ operand: { kind: 'step', index: steps.length }, hundreds });
    steps.push({ operation: step.operation, operands });
  }

  const result = results.at(-1)?.operand;
  if (result?.kind === 'figure') return [{ operation: 'lookup', operands: [result] }];
  return result?.kind === 'step' ? steps.slice(0, result.index + 1) : program;
}
