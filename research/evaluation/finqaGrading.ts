/** Grades one prediction as FinQA's own scorer does: on the published table, with no part of our reading of it. */
import type { Figure } from '../../src/filing/filing';
import { sameProgram } from '../../src/program/compare';
import { finqaSteps, parseFinqa, type PrintedArgument } from '../../src/program/finqa';
import { isTableOperation } from '../../src/program/operands';
import type { Operand, Program, Value } from '../../src/program/program';
import { ProgramError } from '../../src/program/programError';
import type { FinqaRecord } from '../datasets/finqa/record';
import { resultAsScored } from './finqaArithmetic';
import type { FinqaPrediction } from './finqaPrediction';

export interface Grade {
  execution: boolean;
  program: boolean;
}

const TOKENS_IN_STEP = 4;
const CELL_NUMBER = /^(-?(?:\d+\.?\d*|\.\d+))\s*%?$/;

/** A direct answer may be rounded to a tenth of a percentage point, or be off by a thousandth of itself. */
const DIRECT_TOLERANCE = { absolute: 5e-4, relative: 1e-3 };

export function grade({ table, qa }: FinqaRecord, prediction: FinqaPrediction | undefined): Grade {
  const wrong = { execution: false, program: false };
  if (prediction === undefined || qa.exe_ans === undefined) return wrong;
  if (prediction.answer !== undefined) return { ...wrong, execution: isNear(prediction.answer, qa.exe_ans) };
  try {
    const predicted = readOnTable(programText(prediction.predicted), table);
    return {
      execution: resultAsScored(predicted) === qa.exe_ans,
      program: qa.program !== undefined && isEquivalent(predicted, readOnTable(qa.program, table)),
    };
  } catch (error) {
    if (error instanceof ProgramError) return wrong;
    throw error;
  }
}

/** The scorer has a symbol only for each of the reference's operands, so any other fails, even one that cancels. */
function isEquivalent(predicted: Program, reference: Program): boolean {
  const known = new Set(symbolsOf(reference));
  return symbolsOf(predicted).every((symbol) => known.has(symbol)) && sameProgram(predicted, reference);
}

function symbolsOf(program: Program): string[] {
  return finqaSteps(program).flatMap(({ operation, left, right }) =>
    isTableOperation(operation) ? `${operation} ${left}` : [left, right].filter((each) => !each.startsWith('#')),
  );
}

function isNear(answer: Value, expected: number | string): boolean {
  if (typeof answer === 'string' || typeof expected === 'string') return answer === expected;
  const { absolute, relative } = DIRECT_TOLERANCE;
  return Math.abs(answer - expected) <= Math.max(absolute, relative * Math.abs(expected));
}

function programText(tokens: string[]): string {
  if (tokens.at(-1) !== 'EOF' || tokens.length % TOKENS_IN_STEP !== 1) throw new ProgramError('Incomplete program.');
  const steps: string[] = [];
  for (let at = 0; at < tokens.length - 1; at += TOKENS_IN_STEP) {
    steps.push(`${tokens[at]}${tokens[at + 1]}, ${tokens[at + 2]}${tokens[at + 3]}`);
  }
  return steps.join(', ');
}

function readOnTable(program: string, table: string[][]): Program {
  return parseFinqa(program, (argument) => operandOf(argument, table));
}

function operandOf(argument: PrintedArgument, table: string[][]): Operand | undefined {
  if (argument.kind === 'number') return { kind: 'figure', figure: bareFigure(argument.printed, argument.number) };
  // The scorer splits a program at its brackets, and so cannot read a label that has any.
  if (/[()]/.test(argument.label)) return undefined;
  const cells = table.findLast((row) => row[0] === argument.label)?.slice(1) ?? [];
  const figures = cells.flatMap((cell) => {
    const number = CELL_NUMBER.exec(cell.replace(/[$,]|\(.*/g, '').trim());
    return number ? [bareFigure(number[0], Number(number[1]))] : [];
  });
  return figures.length === cells.length ? { kind: 'row', label: argument.label, figures } : undefined;
}

/** To the scorer, a number is its digits and nothing else. */
function bareFigure(printed: string, number: number): Figure {
  const nowhere = {
    filing: '',
    id: printed,
    factId: '',
    span: { start: 0, end: 0 },
    label: '',
    parents: [],
    header: '',
  };
  return { ...nowhere, printed, number, value: number, scale: null, unit: { kind: 'number' }, period: null };
}
