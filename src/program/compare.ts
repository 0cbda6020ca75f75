import { createHash } from 'node:crypto';
import { checkForm } from './execute';
import { finqaSteps } from './finqa';
import { isTableOperation } from './operands';
import type { Program } from './program';

// Two rational expressions that agree at one arbitrary point of a field this large are the same expression, bar a
// chance near 2^-120. That decides equality with no symbolic algebra and no rounding.
const PRIME = 2n ** 127n - 1n;

function symbol(name: string): bigint {
  return BigInt(`0x${createHash('sha256').update(name).digest('hex')}`) % PRIME;
}

function inverse(value: bigint): bigint {
  let result = 1n;
  for (let base = value, exponent = PRIME - 2n; exponent > 0n; exponent >>= 1n, base = (base * base) % PRIME) {
    if (exponent & 1n) result = (result * base) % PRIME;
  }
  return result;
}

function fingerprint(program: Program): bigint | undefined {
  checkForm(program);
  const results: bigint[] = [];
  const valueOf = (argument: string): bigint =>
    (argument.startsWith('#') ? results[Number(argument.slice(1))] : undefined) ?? symbol(argument);
  for (const step of finqaSteps(program)) {
    const [left, right] = [valueOf(step.left), valueOf(step.right)];
    if (isTableOperation(step.operation)) results.push(symbol(`${step.operation} ${step.left}`));
    else if (step.operation === 'add') results.push((left + right) % PRIME);
    else if (step.operation === 'subtract') results.push((left - right + PRIME) % PRIME);
    else if (step.operation === 'multiply') results.push((left * right) % PRIME);
    else if (step.operation === 'divide') results.push((left * inverse(right)) % PRIME);
    else results.push(symbol(`${step.operation} ${left} ${right}`));
  }
  return results.at(-1);
}

/**
 * FinQA's program accuracy: equal as expressions over the same operands. Operands are told apart as FinQA prints
 * them, and a constant is a symbol like any other. Throws `ProgramError` for a malformed program.
 */
export function sameProgram(left: Program, right: Program): boolean {
  return fingerprint(left) === fingerprint(right);
}
