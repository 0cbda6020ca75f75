import { isOperation, isTableOperation, OPERATIONS } from '../../program/operands';
import type { Arithmetic, Operation } from '../../program/program';
import { isInput, type Argument, type Call } from '../worksheet';
import { readAmount } from './amount';
import { LineError, type Line, type Token } from './line';
import { QUOTED, readQuoted } from './quoting';

export const NAME = /[\p{L}_][\p{L}\p{N}_]*/u;

/** The names defined so far in an entry. One whose own line is broken maps to nothing. */
export type Scope = Map<string, Argument['target'] | undefined>;

const ONLY_A_NAME = new RegExp(`^${NAME.source}$`, 'u');
const CALLED = new RegExp(`${NAME.source}(?= *\\()`, 'u');
/** A name or an amount. A comma between a digit and three more separates thousands, not operands. */
const OPERAND = /[-+]?(?:(?! for )[^-−+*×/÷^>,()#"]|(?<=\d),(?=\d{3}(?!\d)))*[^-−+*×/÷^>,()#"\s]/;
const NEGATION = /[-−](?= *(?:\(|(?![A-Z]{3} \d)[\p{L}_]))/u;
const MOST_OPERANDS = 500;

/** Loosest first. */
const OPERATORS: Record<string, Arithmetic>[] = [
  { '>': 'greater' },
  { '+': 'add', '-': 'subtract', '−': 'subtract' },
  { '*': 'multiply', '×': 'multiply', '/': 'divide', '÷': 'divide' },
  { '^': 'exp' },
];

function operandMistake(operation: Operation, targets: Argument['target'][]): string | undefined {
  const inputs = targets.filter(isInput);
  if (operation === 'lookup')
    return targets.length === 1 && inputs.length === 1 ? undefined : 'lookup takes one figure.';
  if (!isTableOperation(operation)) return targets.length === 2 ? undefined : `${operation} takes two operands.`;
  if (inputs.length < targets.length) return `${operation} takes only figures.`;
  const signings = new Set(inputs.map(({ magnitude }) => magnitude));
  return signings.size > 1 ? `Mark all the figures of ${operation} "positive", or none of them.` : undefined;
}

/** Reads `divide(a, b)` or `(a - b) / b`. Gives nothing when one of its names rests on a broken line. */
export function parseCalculation(line: Line, scope: Scope): Argument | undefined {
  let operands = 0;

  function called(operation: Operation, written: (Argument | undefined)[]): Argument | undefined {
    if (!written.every((argument) => argument !== undefined)) return undefined;
    const target: Call = { operation, arguments: written };
    return { span: { start: written[0]?.span.start ?? line.end, end: line.end }, target };
  }

  function nameOrAmount({ text, ...span }: Token): Argument | undefined {
    const target = scope.has(text) ? scope.get(text) : readAmount(text);
    const label = target && 'kind' in target && target.kind === 'constant' && line.take(QUOTED);
    if (label) return { span, target: { ...target, label: readQuoted(label.text) } };
    if (target ?? scope.has(text)) return target && { span, target };
    if (ONLY_A_NAME.test(text)) throw new LineError(`"${text}" is not defined above, under this question.`, span);
    const advice = text.includes('[') ? 'Give the line item a name on a line of its own.' : 'Use a name or a number.';
    throw new LineError(`"${text}" is not an operand. ${advice}`, span);
  }

  function call({ text: operation, ...span }: Token): Argument | undefined {
    if (!isOperation(operation)) {
      throw new LineError(`"${operation}" is not an operation. Use one of ${OPERATIONS.join(', ')}.`, span);
    }
    line.take(/\(/);
    const written: (Argument | undefined)[] = [];
    do written.push(chain(0));
    while (line.take(/,/));
    line.expect(/\)/, '"," or ")"');
    const whole = called(operation, written);
    const targets = written.flatMap((argument) => argument?.target ?? []);
    const mistake = whole && operandMistake(operation, targets);
    if (mistake !== undefined) throw new LineError(mistake, { ...span, end: line.end });
    return whole;
  }

  function operand(): Argument | undefined {
    if (++operands > MOST_OPERANDS) line.fail(`A line can have at most ${MOST_OPERANDS} operands.`);
    const minus = line.take(NEGATION);
    if (minus) return called('multiply', [operand(), { span: minus, target: { kind: 'constant', value: -1 } }]);
    const operation = line.take(CALLED);
    if (operation) return call(operation);
    if (!line.take(/\(/)) return nameOrAmount(line.expect(OPERAND, 'a name or a number'));
    const inside = chain(0);
    line.expect(/\)/, '")"');
    return inside;
  }

  function chain(level: number): Argument | undefined {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    const symbols = new RegExp(`[${Object.keys(operators).join('').replace(/[-^]/g, '\\$&')}]`);
    let left = chain(level + 1);
    for (let symbol = line.take(symbols); symbol; symbol = line.take(symbols)) {
      left = called(operators[symbol.text]!, [left, chain(level + 1)]);
    }
    return left;
  }

  return chain(0);
}
