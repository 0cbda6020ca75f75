import { execute } from '../../program/execute';
import type { Program } from '../../program/program';

/** Growth from a loss, or a return on negative equity, has a sign that misleads. The program must be one that runs. */
export function dividesByNegative(program: Program): boolean {
  const results = execute(program, ({ value }) => value);
  return program.some(({ operation, operands: [, divisor] }) => {
    if (operation !== 'divide') return false;
    if (divisor?.kind === 'step') return Number(results[divisor.index]) < 0;
    return divisor?.kind === 'figure' && !divisor.magnitude && divisor.figure.value < 0;
  });
}
