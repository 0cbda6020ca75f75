import type { Figure } from '../filing/filing';
import { ARITHMETIC, TABLE_OPERATIONS, type Operand, type Operation, type Program } from './program';

export const OPERATIONS: readonly Operation[] = [...ARITHMETIC, ...TABLE_OPERATIONS, 'lookup'];

export function isOperation(name: string): name is Operation {
  return OPERATIONS.some((operation) => operation === name);
}

export function isTableOperation(name: string): name is (typeof TABLE_OPERATIONS)[number] {
  return TABLE_OPERATIONS.some((operation) => operation === name);
}

/** The figures that one operand stands for. */
export function figuresIn(operand: Operand): Figure[] {
  if (operand.kind === 'figure') return [operand.figure];
  return operand.kind === 'row' ? operand.figures : [];
}

/** Every figure that a program uses, once each, in order of first use. */
export function figuresOf(program: Program): Figure[] {
  const figures = program.flatMap((step) => step.operands.flatMap(figuresIn));
  return [...new Map(figures.map((figure) => [figure.id, figure])).values()];
}

/** A program's figures, with those that a period is worked out from dated by that period and not by their own. */
export function datedFigures(program: Program): Figure[] {
  if (program.every(({ period }) => !period)) return figuresOf(program);
  const byStep: Figure[][] = [];
  for (const { operands, period } of program) {
    const figures = operands.flatMap((each) => (each.kind === 'step' ? (byStep[each.index] ?? []) : figuresIn(each)));
    byStep.push([...new Set(figures)].map((figure) => (period ? { ...figure, period } : figure)));
  }
  const used = new Set(
    program.flatMap(({ operands }) => operands.flatMap((each) => (each.kind === 'step' ? each.index : []))),
  );
  return byStep.filter((_, index) => !used.has(index)).flat();
}
