import type { Figure } from '../filing/filing';
import { type Period, describePeriod } from '../period/period';
import { display, SCALE_NAMES } from './display';
import { datedFigures, figuresIn } from './operands';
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

/** Bare printed digits would mislead beside an earlier result, or a figure printed in another scale. */
function mixesScales({ operands }: Step): boolean {
  const scales = new Set(operands.flatMap(figuresIn).map(({ scale }) => scale));
  return scales.size > 1 || operands.some(({ kind }) => kind === 'step' || kind === 'question');
}

/** A step with its operands as printed: `391,035 − 383,285`. `results` are the earlier steps' displays. */
export function stepText(step: Step, results: string[]): string {
  const figureText = ({ printed, value, unit, scale }: Figure, magnitude = false): string => {
    if (mixesScales(step) && scale !== null && scale in SCALE_NAMES) {
      return display(magnitude ? Math.abs(value) : value, unit, { scale });
    }
    return magnitude ? printed.replace(SIGN_MARKS, '').trim() : printed;
  };
  const [left = '', right = ''] = step.operands.map((operand) => {
    switch (operand.kind) {
      case 'figure':
        return figureText(operand.figure, operand.magnitude);
      case 'row':
        return operand.figures.map((figure) => figureText(figure, operand.magnitude)).join('; ');
      case 'question':
        return operand.printed;
      case 'constant':
        return operand.label ? `${operand.value} (${operand.label})` : String(operand.value);
      case 'step':
        return results[operand.index];
    }
  });
  return STEP_WORDING[step.operation](left, right);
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
  const used = datedFigures(program).flatMap(({ period }) => period ?? []);
  const flows = used.filter(({ months }) => months !== 0);
  // A return for 2024 on the average of two balances is still a return for 2024.
  const opensOrCloses = (balance: Period): boolean =>
    flows.some(
      (flow) => byEnding(flow, balance) >= 0 && byEnding(flow, { ...balance, fiscalYear: balance.fiscalYear + 1 }) <= 0,
    );
  const periods = [...flows, ...used.filter((period) => period.months === 0 && !opensOrCloses(period))].sort(byEnding);
  const [first, last] = [periods[0], periods.at(-1)];
  if (first === undefined || last === undefined) return null;
  if (byEnding(first, last) === 0) return describePeriod(first);
  return [first, last].map((period) => describePeriod(period).replace(/^as of /, '')).join(' to ');
}
