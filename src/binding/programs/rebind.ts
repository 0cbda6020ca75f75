import type { Figure } from '../../filing/filing';
import { periodName } from '../../period/name';
import { shiftPeriod, type Shift } from '../../period/shift';
import { execute } from '../../program/execute';
import { figuresIn, figuresOf } from '../../program/operands';
import type { FigureOperand, Operand, Program, RowOperand, Step } from '../../program/program';
import { counterpart, OTHER_SIGN, type Counterpart, type Filings } from './counterpart';

/** What became of one of a program's figures. */
export interface Rebinding extends Partial<Counterpart> {
  original: Figure;
  /** The line item and the period that were looked for. */
  sought: string;
}

export interface Rebound {
  /** Absent unless every figure was bound. */
  program?: Program;
  rebindings: Rebinding[];
}

type Bound = Rebinding & Counterpart;

const isBound = (rebinding: Rebinding): rebinding is Bound => rebinding.figure !== undefined;

/** The value that the program needs from a new figure, for it to play the part that the old one did. */
function valueNeeded({ original, figure, turned, reversible }: Bound, magnitude = false): number {
  if (magnitude && !reversible) return Math.abs(figure.value);
  const wasNegated = magnitude && original.value < 0;
  return wasNegated === turned ? figure.value : -figure.value;
}

/** The program over the new figures. One whose sign must be turned from positive gets a step of its own. */
function substitute(program: Program, rebindings: Bound[]): Program {
  const steps: Step[] = [];
  const indexes: number[] = [];

  function replace(operand: FigureOperand | RowOperand): Operand {
    const { magnitude, ...unsigned } = operand;
    const bound = figuresIn(operand).flatMap(({ id }) => rebindings.find(({ original }) => original.id === id) ?? []);
    const figures = bound.map(({ figure }) => figure);
    const plain =
      unsigned.kind === 'row' ? { ...unsigned, figures } : { ...unsigned, figure: figures[0] ?? unsigned.figure };
    const needs = (value: (figure: Figure) => number): boolean =>
      bound.every((each) => valueNeeded(each, magnitude) === value(each.figure));
    const needsMagnitude = needs(({ value }) => Math.abs(value));
    if (needs(({ value }) => value) && !(magnitude && needsMagnitude)) return plain;
    if (needsMagnitude) return { ...plain, magnitude: true };
    if (plain.kind === 'figure') {
      steps.push({ operation: 'multiply', operands: [plain, { kind: 'constant', value: -1 }] });
      return { kind: 'step', index: steps.length - 1 };
    }
    for (const each of bound) each.doubt ??= OTHER_SIGN;
    return plain;
  }

  for (const { operation, operands } of program) {
    const replaced = operands.map((operand): Operand => {
      if (operand.kind === 'step') return { kind: 'step', index: indexes[operand.index] ?? operand.index };
      const isPrinted = operand.kind === 'figure' || operand.kind === 'row';
      return isPrinted ? replace(operand) : operand;
    });
    // A lookup whose figure had to be negated has already become that step.
    if (operation !== 'lookup' || replaced[0]?.kind !== 'step') steps.push({ operation, operands: replaced });
    indexes.push(steps.length - 1);
  }
  return steps;
}

/** Puts a program's figures, with their periods shifted, onto another filing or onto other periods of the same one. */
export function rebind(program: Program, shift: Shift, filings: Filings): Rebound {
  const rebindings = figuresOf(program).map((original): Rebinding => {
    const period = original.period && shiftPeriod(original.period, shift);
    const sought = [original.label || original.printed, period && periodName(period)].filter(Boolean).join(', ');
    return { original, sought, ...counterpart(original, period, filings) };
  });
  return rebindings.every(isBound) ? { program: substitute(program, rebindings), rebindings } : { rebindings };
}

/** Growth from a loss, or a return on negative equity, has a sign that misleads. The program must be one that runs. */
export function dividesByNegative(program: Program): boolean {
  const results = execute(program, ({ value }) => value);
  return program.some(({ operation, operands: [, divisor] }) => {
    if (operation !== 'divide') return false;
    if (divisor?.kind === 'step') return Number(results[divisor.index]) < 0;
    return divisor?.kind === 'figure' && !divisor.magnitude && divisor.figure.value < 0;
  });
}
