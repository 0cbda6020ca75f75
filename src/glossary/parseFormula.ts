import type { Arithmetic, ConstantOperand } from '../program/program';
import { Refusal } from '../refusal';

/** A glossary formula, parsed. */
export type FormulaTree =
  | { kind: 'name'; name: string }
  | { kind: 'number'; operand: ConstantOperand }
  | { kind: 'days' }
  | { kind: 'arithmetic'; operation: Arithmetic; left: FormulaTree; right: FormulaTree }
  | { kind: 'average' | 'previous' | 'optional'; of: FormulaTree }
  | { kind: 'all'; of: FormulaTree };

const TOKEN = /\[[^\]]*\]|(?:\d+(?:\.\d+)?|\.\d+)(?:\s*%)?|[a-z]+|\S/gi;
const NUMBER = /^\.?\d/;
const FUNCTIONS = ['average', 'previous', 'optional', 'all'] as const;
const MOST_TOKENS = 200;
/** Loosest first. */
const PRECEDENCE: Partial<Record<string, Arithmetic>>[] = [
  { '+': 'add', '-': 'subtract' },
  { '*': 'multiply', '/': 'divide' },
  { '^': 'exp' },
];

function constant(value: number): FormulaTree {
  return { kind: 'number', operand: { kind: 'constant', value } };
}

function valueOf(number: string): number {
  return Number(number.replace(/\s*%$/, 'e-2'));
}

/** The terms that a formula names, as it writes them. */
export function namesInFormula(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => /^\[.+\]$/.test(token)).map((token) => token.slice(1, -1).trim());
}

export function numbersInFormula(text: string): { printed: string; value: number }[] {
  const numbers = (text.match(TOKEN) ?? []).filter((token) => NUMBER.test(token));
  return numbers.map((printed) => ({ printed, value: valueOf(printed) }));
}

/** Reads a glossary formula, such as `[net income] / average([total assets])`. Throws `Refusal`. */
export function parseFormula(text: string): FormulaTree {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) throw new Refusal(`A formula can have at most ${MOST_TOKENS} parts.`);

  function refuse(expected: string): never {
    const found = tokens[0] === undefined ? 'ends' : `has "${tokens[0]}"`;
    throw new Refusal(`The formula "${text}" ${found} where ${expected} should be.`);
  }

  function take(symbol: string): void {
    if (tokens[0] !== symbol) refuse(`"${symbol}"`);
    tokens.shift();
  }

  function bracketed(): FormulaTree {
    take('(');
    const inside = chain(0);
    take(')');
    return inside;
  }

  function operand(): FormulaTree {
    const token = tokens[0]?.toLowerCase() ?? '';
    if (token === '(') return bracketed();
    const called = FUNCTIONS.find((name) => name === token);
    const isName = token.startsWith('[') && token.length > 2;
    if (!called && !isName && !NUMBER.test(token) && token !== 'days' && token !== '-')
      refuse('a [line item], a number or a function');
    const written = tokens.shift() ?? '';
    if (called) return { kind: called, of: bracketed() };
    if (isName) return { kind: 'name', name: written.slice(1, -1).trim() };
    if (token === '-') return { kind: 'arithmetic', operation: 'multiply', left: operand(), right: constant(-1) };
    return token === 'days' ? { kind: 'days' } : constant(valueOf(token));
  }

  function chain(level: number): FormulaTree {
    const operators = PRECEDENCE[level];
    if (!operators) return operand();
    let left = chain(level + 1);
    while (Object.hasOwn(operators, tokens[0] ?? '')) {
      const operation = operators[tokens.shift()!]!;
      left = { kind: 'arithmetic', operation, left, right: chain(level + 1) };
    }
    return left;
  }

  const expression = chain(0);
  if (tokens.length > 0) refuse('an operator');
  return expression;
}
