import type { Period } from '../../period/period';
import type { Operand, Operation, Step } from '../../program/program';
import type { Tree } from '../expressions/bound';

/** A program that is written one step at a time. */
export class Steps {
  readonly program: Step[] = [];

  add(operation: Operation, ...operands: Operand[]): Operand {
    return { kind: 'step', index: this.program.push({ operation, operands }) - 1 };
  }

  /** Says which period the step just added works out. */
  dated(result: Operand, period: Period | undefined): Operand {
    if (period && result.kind === 'step') this.program[result.index]!.period = period;
    return result;
  }

  negate(operand: Operand): Operand {
    return this.add('multiply', operand, { kind: 'constant', value: -1 });
  }

  addTree(tree: Tree): Operand {
    if (tree.kind !== 'operation') return tree;
    return this.dated(this.add(tree.operation, ...tree.operands.map((each) => this.addTree(each))), tree.period);
  }
}
