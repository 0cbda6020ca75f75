import { applyScale } from '../filing/amounts/notation';
import type { Figure } from '../filing/filing';
import { checkForm, execute } from './execute';
import { isTableOperation, OPERATIONS } from './operands';
import type { Operand, Operation, Program, QuestionOperand, Step, Value } from './program';
import { ProgramError } from './programError';

/** The constants that FinQA's own programs may use. */
export const FINQA_CONSTANTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e9, -1] as const;

/** An argument that only the page can explain. `number` has no scale: 5 for `5%`. */
export type PrintedArgument =
  { kind: 'number'; printed: string; number: number; percent: boolean } | { kind: 'row'; label: string };

/** Finds the typed operand behind an argument, or `undefined` when there is none. */
export type Bind = (argument: PrintedArgument) => Operand | undefined;

/** A step as FinQA writes it, always with two arguments. */
export interface FinqaStep {
  operation: Operation;
  left: string;
  right: string;
}

// A row label may hold commas and brackets, so a step ends only where the next operation begins.
const STEP_BOUNDARY = new RegExp(`(?<=\\))\\s*,\\s*(?=(?:${OPERATIONS.join('|')})\\s*\\()`);
const CALL = /^(\w+)\s*\((.*)\)$/s;
const ROW_ARGUMENTS = /^(.*),\s*none$/s;
const STEP_REFERENCE = /^#(\d+)$/;
const CONSTANT = /^const_(m?)(\d+)$/;
const NUMBER = /^(-?(?:\d+\.?\d*|\.\d+))\s*(%?)$/;
const DIGITS = /\d[\d,]*(?:\.\d+)?|\.\d+/;

function bound(argument: PrintedArgument, bind: Bind, step: number): Operand {
  const operand = bind(argument);
  if (operand !== undefined) return operand;
  const what = argument.kind === 'row' ? `the row "${argument.label}"` : `the number ${argument.printed}`;
  throw new ProgramError(`${what} was not found.`, step);
}

function parseArgument(text: string, bind: Bind, step: number): Operand {
  const reference = STEP_REFERENCE.exec(text);
  if (reference) return { kind: 'step', index: Number(reference[1]) };
  const constant = CONSTANT.exec(text);
  if (constant) return { kind: 'constant', value: Number(constant[2]) * (constant[1] ? -1 : 1) };
  const number = NUMBER.exec(text);
  if (!number) throw new ProgramError(`"${text}" is not a number, a constant or a step.`, step);
  return bound({ kind: 'number', printed: text, number: Number(number[1]), percent: number[2] === '%' }, bind, step);
}

function parseStep(text: string, bind: Bind, step: number): Step {
  const [, name, inside] = CALL.exec(text) ?? [];
  if (inside === undefined) throw new ProgramError(`"${text}" is not of the form operation(a, b).`, step);
  const operation = OPERATIONS.find((candidate) => candidate === name);
  if (operation === undefined) throw new ProgramError(`"${name}" is not an operation.`, step);
  if (!isTableOperation(operation)) {
    return { operation, operands: inside.split(',').map((argument) => parseArgument(argument.trim(), bind, step)) };
  }
  const label = ROW_ARGUMENTS.exec(inside.trim())?.[1]?.trim();
  if (label === undefined) throw new ProgramError(`${operation} takes a row label and "none".`, step);
  return { operation, operands: [bound({ kind: 'row', label }, bind, step)] };
}

/** Reads `subtract(5829, 5735), divide(#0, 5735)`, and also `lookup(5829)`. Throws `ProgramError`. */
export function parseFinqa(text: string, bind: Bind): Program {
  const steps = text.trim() === '' ? [] : text.trim().split(STEP_BOUNDARY);
  const program = steps.map((step, index) => parseStep(step, bind, index));
  checkForm(program);
  return program;
}

/**
 * FinQA goes by the sign beside the number, so 5 under a "%" heading is 5. Its pages also print a bare twin after a
 * signed number, `-23 ( 23 )` and `34% ( 34 % )`, which is what an operand's magnitude stands for here.
 */
function isPercent({ printed }: Figure | QuestionOperand, magnitude = false): boolean {
  return !magnitude && printed.includes('%');
}

/** Keeps the page's own digits, `24.0` and not `24`, because FinQA compares operands as text. */
function printNumber(source: Figure | QuestionOperand, magnitude = false): string {
  const size = Math.abs(source.number);
  const digits = DIGITS.exec(source.printed)?.[0].replaceAll(',', '');
  const sign = source.number < 0 && !magnitude ? '-' : '';
  return `${sign}${digits !== undefined && Number(digits) === size ? digits : size}${isPercent(source, magnitude) ? '%' : ''}`;
}

function printArgument(operand: Operand): string {
  switch (operand.kind) {
    case 'figure':
      return printNumber(operand.figure, operand.magnitude);
    case 'question':
      return printNumber(operand);
    case 'row':
      return operand.label;
    case 'step':
      return `#${operand.index}`;
    case 'constant':
      return Number.isInteger(operand.value) ? `const_${operand.value}`.replace('-', 'm') : String(operand.value);
  }
}

/** FinQA has no lookup, so one is written as its figure times one. */
export function finqaSteps(program: Program): FinqaStep[] {
  return program.map(({ operation, operands }) => {
    const [left = 'none', right = 'none'] = operands.map(printArgument);
    return operation === 'lookup' ? { operation: 'multiply', left, right: 'const_1' } : { operation, left, right };
  });
}

export function printFinqa(program: Program): string {
  return finqaSteps(program)
    .map(({ operation, left, right }) => `${operation}(${left}, ${right})`)
    .join(', ');
}

/** The submission format: `["subtract(", "5829", "5735", ")", "EOF"]`. */
export function finqaTokens(program: Program): string[] {
  return [...finqaSteps(program).flatMap(({ operation, left, right }) => [`${operation}(`, left, right, ')']), 'EOF'];
}

/** Executes as FinQA does: numbers as printed, with no scale or unit, and `5%` as 0.05. The result is not rounded. */
export function executeAsPrinted(program: Program): Value {
  const results = execute(program, (source, magnitude) =>
    isPercent(source, magnitude) ? applyScale(source.number, -2) : source.number,
  );
  return results.reduce((_earlier, later) => later);
}
