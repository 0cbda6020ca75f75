import type { Figure } from '../filing/filing';
import { product, quotient, sum } from './decimal';
import { isOperation, isTableOperation } from './operands';
import type { FigureOperand, Operand, Operation, Program, QuestionOperand, Step, Value } from './program';
import { ProgramError } from './programError';

/** Which number an operand stands for: its value in base units, or its digits as printed. */
export type NumberOf = (source: Figure | QuestionOperand, magnitude?: boolean) => number;

const total = (numbers: number[]): number => numbers.reduce(sum);

const COMPUTE: Record<Operation, (numbers: [number, number, ...number[]]) => Value> = {
  add: total,
  subtract: ([left, right]) => sum(left, -right),
  multiply: ([left, right]) => product(left, right),
  divide: ([left, right]) => quotient(left, right),
  exp: ([base, exponent]) => base ** exponent,
  greater: ([left, right]) => (left > right ? 'yes' : 'no'),
  table_sum: total,
  table_average: (numbers) => quotient(total(numbers), numbers.length),
  table_max: (numbers) => Math.max(...numbers),
  table_min: (numbers) => Math.min(...numbers),
  lookup: ([number]) => number,
};

/** Why a step's operands do not suit its operation, if they do not. */
function malformation({ operation, operands }: Step, index: number): string | undefined {
  const [first] = operands;
  if (!isOperation(operation)) return `"${String(operation)}" is not an operation.`;
  if (operation === 'lookup') {
    return operands.length === 1 && first?.kind === 'figure' ? undefined : 'lookup takes one figure.';
  }
  if (isTableOperation(operation)) {
    if (operands.length !== 1 || first?.kind !== 'row') return `${operation} takes one row.`;
    return first.figures.length === 0 ? `the row "${first.label}" has no figures.` : undefined;
  }
  if (operands.length !== 2) return `${operation} takes two operands, not ${operands.length}.`;
  if (operands.some(({ kind }) => kind === 'row')) return `${operation} cannot take a whole row.`;
  const isEarlier = (step: number): boolean => Number.isInteger(step) && step >= 0 && step < index;
  const looksAhead = operands.some((operand) => operand.kind === 'step' && !isEarlier(operand.index));
  return looksAhead ? 'a step can only use the result of an earlier step.' : undefined;
}

/** Throws `ProgramError` unless every step has the operands that its operation takes. */
export function checkForm(program: Program): void {
  if (program.length === 0) throw new ProgramError('The program has no steps.');
  program.forEach((step, index) => {
    const reason = malformation(step, index);
    if (reason !== undefined) throw new ProgramError(reason, index);
  });
}

/** The result of each step. Knows nothing of units. */
export function execute(program: Program, numberOf: NumberOf): Value[] {
  checkForm(program);
  const results: Value[] = [];
  const signed = (figure: Figure, { magnitude }: Pick<FigureOperand, 'magnitude'>): number =>
    magnitude ? Math.abs(numberOf(figure, magnitude)) : numberOf(figure);

  function numbersOf(operand: Operand): number[] {
    switch (operand.kind) {
      case 'figure':
        return [signed(operand.figure, operand)];
      case 'row':
        return operand.figures.map((figure) => signed(figure, operand));
      case 'question':
        return [numberOf(operand)];
      case 'constant':
        return [operand.value];
      case 'step': {
        const result = results[operand.index];
        if (typeof result === 'number') return [result];
        throw new ProgramError(`step ${operand.index + 1} gives yes or no, which is not a number.`, results.length);
      }
    }
  }

  for (const [index, { operation, operands }] of program.entries()) {
    const numbers = operands.flatMap(numbersOf) as [number, number, ...number[]];
    if (!numbers.every(Number.isFinite)) throw new ProgramError('an operand is not a finite number.', index);
    if (operation === 'divide' && numbers[1] === 0) throw new ProgramError('division by zero.', index);
    const result = COMPUTE[operation](numbers);
    if (typeof result === 'number' && !Number.isFinite(result)) {
      const rootOfNegative = Number.isNaN(result);
      throw new ProgramError(
        rootOfNegative ? 'a negative number has no such root.' : 'the result is too large.',
        index,
      );
    }
    results.push(result);
  }
  return results;
}
