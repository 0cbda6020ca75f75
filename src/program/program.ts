import type { Unit } from '../filing/amounts/unit';
import type { Figure } from '../filing/filing';
import type { Period } from '../period/period';

export const ARITHMETIC = ['add', 'subtract', 'multiply', 'divide', 'exp', 'greater'] as const;
export const TABLE_OPERATIONS = ['table_sum', 'table_average', 'table_max', 'table_min'] as const;

export type Arithmetic = (typeof ARITHMETIC)[number];

/** FinQA's ten operations, and `lookup`, which reports one figure. */
export type Operation = Arithmetic | (typeof TABLE_OPERATIONS)[number] | 'lookup';

/** `magnitude` drops the printed sign, for an amount spent that the filing prints in brackets. */
export interface FigureOperand {
  kind: 'figure';
  figure: Figure;
  magnitude?: boolean;
}

/** A number that the question supplies. `number` and `value` mean what they do on a figure. */
export interface QuestionOperand {
  kind: 'question';
  printed: string;
  number: number;
  value: number;
  unit: Unit;
}

export interface ConstantOperand {
  kind: 'constant';
  value: number;
  /** What it stands for, where that is not plain: `4-for-1 split`. */
  label?: string;
}

/** The figures of one table row that a table operation runs over. */
export interface RowOperand {
  kind: 'row';
  label: string;
  figures: Figure[];
  magnitude?: boolean;
}

/** The result of an earlier step, counted from 0. */
export interface StepOperand {
  kind: 'step';
  index: number;
}

export type Operand = FigureOperand | QuestionOperand | ConstantOperand | RowOperand | StepOperand;

/** Arithmetic takes two operands, a table operation one row, and `lookup` one figure. */
export interface Step {
  operation: Operation;
  operands: Operand[];
  /** The period that it works out from others, as a fourth quarter is from a year and nine months. */
  period?: Period;
}

/** The last step gives the result. */
export type Program = Step[];

export type Value = number | 'yes' | 'no';

/** The glossary's or the question's formula that a program works out. */
export interface NamedFormula {
  name: string;
  expression: string;
}

/** How a result should be shown. It never changes the value. */
export interface Presentation {
  /** Decides between readings of a dimensionless result: `46.2%`, `0.46x`, `+210 bps`, `31.4 days`. */
  as?: 'percent' | 'ratio' | 'points' | 'bps' | 'days';
  /** Power of ten: 9 for "in billions". */
  scale?: number;
  decimals?: number;
}

/** A step with its result, in base units. */
export interface WorkedStep extends Step {
  /** The step in words, with its operands as printed: `391,035 − 383,285`. */
  text: string;
  value: Value;
  unit: string | null;
  display: string;
}

/** An executed program, ready to show. `steps` is itself a `Program`, so it can be edited and worked again. */
export interface Working {
  value: Value;
  unit: string | null;
  display: string;
  /** The periods used, in words: `FY2023 to FY2024`. */
  period: string | null;
  /** The program's text form. */
  program: string;
  steps: WorkedStep[];
  presentation: Presentation;
}
