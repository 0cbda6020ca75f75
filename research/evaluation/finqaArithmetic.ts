/** The arithmetic of FinQA's scorer: Python's floats, where our own executor tidies each result to decimals. */
import type { Figure } from '../../src/filing/filing';
import type { Operand, Operation, Program, Value } from '../../src/program/program';

type Numbers = [number, number, ...number[]];

const DECIMALS = 5;
/** A float can lie exactly halfway between two results only if it is an odd number of these. */
const TIE = 2 ** -(DECIMALS + 1);

const total = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each);

const COMPUTE: Record<Operation, (numbers: Numbers) => Value> = {
  add: total,
  subtract: ([left, right]) => left - right,
  multiply: ([left, right]) => left * right,
  divide: ([left, right]) => left / right,
  exp: ([base, exponent]) => base ** exponent,
  greater: ([left, right]) => (left > right ? 'yes' : 'no'),
  table_sum: total,
  table_average: (numbers) => total(numbers) / numbers.length,
  table_max: (numbers) => Math.max(...numbers),
  table_min: (numbers) => Math.min(...numbers),
  // The scorer has no such operation.
  lookup: () => NaN,
};

function numberOf({ printed, number }: Pick<Figure, 'printed' | 'number'>): number {
  return printed.includes('%') ? number / 100 : number;
}

/** Python takes a tie to the even digit, and `toFixed` takes it away from zero. */
function rounded(value: number): number {
  const isTie = Math.abs(value / TIE) % 2 === 1;
  return isTie ? (2 * Math.round((value * 10 ** DECIMALS) / 2)) / 10 ** DECIMALS : Number(value.toFixed(DECIMALS));
}

/** The result that the scorer compares with the reference. NaN where it would give up. */
export function resultAsScored(program: Program): Value {
  const results: Value[] = [];
  function numbersOf(operand: Operand): number[] {
    if (operand.kind === 'step') return [Number(results[operand.index])];
    if (operand.kind === 'constant') return [operand.value];
    return (operand.kind === 'row' ? operand.figures : [operand.kind === 'figure' ? operand.figure : operand]).map(
      numberOf,
    );
  }
  for (const { operation, operands } of program) {
    const result = COMPUTE[operation](operands.flatMap(numbersOf) as Numbers);
    if (typeof result === 'number' && !Number.isFinite(result)) return NaN;
    results.push(result);
  }
  const last = results.at(-1) ?? NaN;
  return typeof last === 'number' ? rounded(last) : last;
}
