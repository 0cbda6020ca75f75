import type { Arithmetic, Operand, Program, Step } from './program';

/** The operand for a program's result, once its steps have been added to `steps`. A step that is there already is reused. */
function appended(program: Program, steps: Step[]): Operand {
  const results: Operand[] = [];
  for (const { operation, operands, period } of program) {
    const step = {
      operation,
      operands: operands.map((each) => (each.kind === 'step' ? results[each.index]! : each)),
      ...(period && { period }),
    };
    const known = steps.findIndex((other) => JSON.stringify(other) === JSON.stringify(step));
    if (operation === 'lookup') results.push(step.operands[0]!);
    else results.push({ kind: 'step', index: known < 0 ? steps.push(step) - 1 : known });
  }
  return results.at(-1)!;
}

/** One operation on the results of two programs. It is empty if either is, as the steps of an answer not found are. */
export function joined(operation: Arithmetic, left: Program, right: Program): Program {
  if (left.length === 0 || right.length === 0) return [];
  const steps: Step[] = [];
  const operands = [appended(left, steps), appended(right, steps)];
  return [...steps, { operation, operands }];
}

/** The program that gives one operand. */
export function lookup(operand: Operand): Program {
  return [{ operation: 'lookup', operands: [operand] }];
}

export function constantProgram(value: number): Program {
  return lookup({ kind: 'constant', value });
}

/** A program's result with the other sign. A figure that is printed negative just loses its brackets. */
export function negated(program: Program): Program {
  const [{ operation, operands: [only] = [] } = {}] = program;
  const isBracketed =
    program.length === 1 && operation === 'lookup' && only?.kind === 'figure' && only.figure.value < 0;
  return isBracketed
    ? lookup({ ...only, magnitude: !only.magnitude })
    : joined('multiply', program, constantProgram(-1));
}
