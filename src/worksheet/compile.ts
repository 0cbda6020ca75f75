import { Steps } from '../binding/programs/steps';
import { isTableOperation } from '../program/operands';
import type { Operand, Program } from '../program/program';
import type { Located } from './locate';
import { isInput, type Argument, type Call, type Entry, type Input } from './worksheet';

export interface Compiled {
  /** The entry's steps, up to the first that lacks a figure. */
  program: Program;
  /** Where each of those steps is in `program`, which also has the steps inside a formula or a pair of brackets. */
  indexes: number[];
  /** Why a step that has its figures could not be written. */
  obstacle?: string;
}

const isOperand = (operand: Operand | undefined): operand is Operand => operand !== undefined;

/** An entry's lines as a program over the figures that its inputs were found to be. */
export function compile(entry: Entry, located: (input: Input) => Located): Compiled {
  const steps = new Steps();
  const compiled: Compiled = { program: steps.program, indexes: [] };
  const known = new Map<Argument['target'], Operand | undefined>();

  function inputOperand(input: Input): Operand | undefined {
    const { figure, worked } = located(input);
    if (!worked) return figure && { kind: 'figure', figure, ...(input.magnitude && { magnitude: true }) };
    const operand = steps.addTree(worked.tree);
    return input.magnitude && worked.value < 0 ? steps.negate(operand) : operand;
  }

  function operandOf({ target }: Argument): Operand | undefined {
    if ('kind' in target) return target;
    if (!known.has(target)) known.set(target, isInput(target) ? inputOperand(target) : callOperand(target));
    return known.get(target);
  }

  /** A table operation runs over printed figures, so a sum or an average of worked ones is spelled out. */
  function overRow({ operation }: Call, operands: Operand[]): Operand | undefined {
    const figures = operands.flatMap((operand) => (operand.kind === 'figure' ? operand.figure : []));
    const [first] = operands;
    if (first?.kind === 'figure' && figures.length === operands.length) {
      const { figure, ...signing } = first;
      return steps.add(operation, { ...signing, kind: 'row', label: figure.label, figures });
    }
    if (operands.length === 1 || (operation !== 'table_sum' && operation !== 'table_average')) {
      compiled.obstacle = `${operation} takes printed figures, and one of these is worked out from several.`;
      return undefined;
    }
    const sum = operands.reduce((left, right) => steps.add('add', left, right));
    return operation === 'table_sum' ? sum : steps.add('divide', sum, { kind: 'constant', value: operands.length });
  }

  function callOperand(call: Call): Operand | undefined {
    const { operation, arguments: [first] = [] } = call;
    // Worked afresh, since the program's last step is its answer.
    if (operation === 'lookup' && first && isInput(first.target) && located(first.target).worked) {
      return inputOperand(first.target);
    }
    const operands = call.arguments.map(operandOf);
    if (!operands.every(isOperand)) return undefined;
    return isTableOperation(operation) ? overRow(call, operands) : steps.add(operation, ...operands);
  }

  for (const step of entry.steps) {
    const operand = operandOf({ span: step.span, target: step });
    if (operand?.kind !== 'step') break;
    steps.dated(operand, step.period);
    compiled.indexes.push(operand.index);
  }
  return compiled;
}
