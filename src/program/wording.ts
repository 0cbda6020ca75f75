import type { Figure, Period } from '../filing/filing';
import { describePeriod } from '../filing/period';
import { figuresOf } from './operands';
import type { Operand, Operation, Program, Step } from './program';

const SIGN_MARKS = /[()−–-]/g;

const STEP_WORDING: Record<Operation, (left: string, right: string) => string> = {
  add: (left, right) => `${left} + ${right}`,
  subtract: (left, right) => `${left} − ${right}`,
  multiply: (left, right) => `${left} × ${right}`,
  divide: (left, right) => `${left} ÷ ${right}`,
  exp: (left, right) => `${left} ^ ${right}`,
  greater: (left, right) => `${left} > ${right}`,
  table_sum: (row) => `sum of ${row}`,
  table_average: (row) => `average of ${row}`,
  table_max: (row) => `largest of ${row}`,
  table_min: (row) => `smallest of ${row}`,
  lookup: (figure) => figure,
};

function asPrinted({ printed }: Figure, magnitude = false): string {
  return magnitude ? printed.replace(SIGN_MARKS, '').trim() : printed;
}

/** A step with its operands as printed: `391,035 − 383,285`. `results` are the earlier steps' displays. */
export function stepText({ operation, operands }: Step, results: string[]): string {
  const [left = '', right = ''] = operands.map((operand) => {
    switch (operand.kind) {
      case 'figure':
        return asPrinted(operand.figure, operand.magnitude);
      case 'row':
        return operand.figures.map((figure) => asPrinted(figure, operand.magnitude)).join('; ');
      case 'question':
        return operand.printed;
      case 'constant':
        return String(operand.value);
      case 'step':
        return results[operand.index];
    }
  });
  return STEP_WORDING[operation](left, right);
}

function operandText(operand: Operand): string {
  const signed = (text: string, magnitude?: boolean): string => (magnitude ? `|${text}|` : text);
  switch (operand.kind) {
    case 'figure': {
      const { label, period, header, printed } = operand.figure;
      const name = [label, period ? describePeriod(period) : header].filter(Boolean).join(', ');
      return signed(`[${name ? `${name}: ` : ''}${printed}]`, operand.magnitude);
    }
    case 'row':
      return signed(`[${operand.label}]`, operand.magnitude);
    case 'question':
      return operand.printed;
    case 'constant':
      return String(operand.value);
    case 'step':
      return `#${operand.index}`;
  }
}

/** A program for people to read: `divide([Services, fiscal 2024: 96], [Net sales, fiscal 2024: 391])`. */
export function programText(program: Program): string {
  return program.map(({ operation, operands }) => `${operation}(${operands.map(operandText).join(', ')})`).join(', ');
}

/** Orders periods by the fiscal quarter in which they end. */
export function byEnding(left: Period, right: Period): number {
  return left.fiscalYear - right.fiscalYear || (left.quarter ?? 4) - (right.quarter ?? 4);
}

/** The periods that a program uses: `fiscal 2024`, or `fiscal 2023 to fiscal 2024`. */
export function periodText(program: Program): string | null {
  const periods = figuresOf(program)
    .flatMap(({ period }) => period ?? [])
    .sort((left, right) => byEnding(left, right) || (right.months ?? 0) - (left.months ?? 0));
  const [first] = periods;
  if (first === undefined) return null;
  // Of periods that end together the longest speaks for them all, so a year's flow covers its closing balance.
  const last = periods.find((period) => byEnding(period, periods.at(-1) ?? first) === 0) ?? first;
  return last === first ? describePeriod(first) : `${describePeriod(first)} to ${describePeriod(last)}`;
}
