import type { Operand, Operation, Program, Step } from '../program/program';
import { Refusal } from '../refusal';

/** What gets a cell of its own. A constant does only when it stands for something, as a split's ratio does. */
export type InputOperand = Exclude<Operand, { kind: 'step' }>;

/** The cells that hold an input: one, or for a row several. */
export type CellsOf = (operand: InputOperand) => string[];

export function isInput(operand: Operand): operand is InputOperand {
  return operand.kind === 'constant' ? operand.label !== undefined : operand.kind !== 'step';
}

/** A formula's text, and how tightly it holds together: more tightly than an operator, and it needs no brackets. */
interface Term {
  text: string;
  binding: number;
}

const WHOLE = 4;
const LONGEST_FORMULA = 8192;
const OPERATORS: Partial<Record<Operation, [symbol: string, binding: number]>> = {
  add: ['+', 1],
  subtract: ['-', 1],
  multiply: ['*', 2],
  divide: ['/', 2],
  exp: ['^', 3],
};
const FUNCTIONS: Partial<Record<Operation, string>> = {
  table_sum: 'SUM',
  table_average: 'AVERAGE',
  table_max: 'MAX',
  table_min: 'MIN',
};

const whole = (text: string): Term => ({ text, binding: WHOLE });

function termOf({ operation, operands }: Step, cellsOf: CellsOf, earlier: (index: number) => Term): Term {
  const terms = operands.flatMap((operand): Term[] => {
    if (operand.kind === 'step') return [earlier(operand.index)];
    if (operand.kind !== 'constant' || operand.label) return cellsOf(operand).map(whole);
    return [whole(operand.value < 0 ? `(${operand.value})` : String(operand.value))];
  });
  const texts = terms.map(({ text }) => text);
  if (operation === 'greater') return whole(`IF(${texts.join('>')},"yes","no")`);
  const [symbol, binding = WHOLE] = OPERATORS[operation] ?? [];
  if (!symbol) return whole(operation === 'lookup' ? texts.join() : `${FUNCTIONS[operation]}(${texts.join()})`);
  const sides = terms.map((term, side) => (term.binding >= binding + side ? term.text : `(${term.text})`));
  return { text: sides.join(symbol), binding };
}

/** One step, over the cells that hold the results of the steps before it. */
export function stepFormula(step: Step, cellsOf: CellsOf, results: string[]): string {
  return termOf(step, cellsOf, (index) => whole(results[index]!)).text;
}

/** A whole program as one formula: `(B4-C4)/C4`. */
export function programFormula(program: Program, cellsOf: CellsOf): string {
  const terms: Term[] = [];
  for (const step of program) {
    const term = termOf(step, cellsOf, (index) => terms[index]!);
    if (term.text.length > LONGEST_FORMULA) throw new Refusal('A calculation is longer than a cell in Excel can hold.');
    terms.push(term);
  }
  return terms.at(-1)?.text ?? '';
}

/** `A` for column 0, `AA` for column 26. */
export function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** A cell as another tab refers to it. */
export const onTab = (tab: string, cell: string): string => `'${tab}'!${cell}`;
