import { isDeepStrictEqual } from 'node:util';
import { inOrder } from '../../period/shift';
import type { Operand, Operation, Presentation, Program } from '../../program/program';
import { spellPeriods } from '../../query/periods/spell';
import type { Operator } from './calculation';
import type { Combination } from './combination';
import type { Quantity } from './quantity';
import { withPeriods } from './recollect';

interface Meaning {
  operation: Operation;
  /** The words between two quantities. */
  between: string;
  /** The words before one that is taken over several periods. */
  overTime?: string;
  /** The words before them all. */
  opening?: string;
  as?: Presentation['as'];
}

const MEANINGS: Record<Operator, Meaning> = {
  share: { operation: 'divide', between: 'as a percent of', as: 'percent' },
  ratio: { operation: 'divide', between: 'divided by', as: 'ratio' },
  divide: { operation: 'divide', between: 'divided by' },
  multiply: { operation: 'multiply', between: 'times' },
  subtract: { operation: 'subtract', between: 'minus' },
  difference: { operation: 'subtract', between: 'minus', overTime: 'Change in' },
  change: { operation: 'subtract', between: 'minus', overTime: 'Change in' },
  percentChange: {
    operation: 'subtract',
    between: 'against',
    overTime: 'Percent change in',
    opening: 'Percent difference of',
    as: 'percent',
  },
  sum: { operation: 'add', between: 'plus', overTime: 'Sum of' },
  mean: { operation: 'add', between: 'and', overTime: 'Average', opening: 'Average of' },
  greater: { operation: 'greater', between: 'greater than', opening: 'Is' },
  smaller: { operation: 'greater', between: 'less than', opening: 'Is' },
};

/** Adds a step to a program, unless it has that very step already. */
function append(program: Program, operation: Operation, operands: Operand[]): Operand {
  const index = program.findIndex((step) => isDeepStrictEqual(step, { operation, operands }));
  return { kind: 'step', index: index >= 0 ? index : program.push({ operation, operands }) - 1 };
}

/** Brings an operand over from another program, with the steps that it rests on. */
function copy(program: Program, operand: Operand, from: Program = []): Operand {
  if (operand.kind !== 'step') return operand;
  const { operation, operands } = from[operand.index]!;
  const copies = operands.map((each) => copy(program, each, from));
  return append(program, operation, copies);
}

/** The steps for one operand of an answer, on their own. */
export function programFor(operand: Operand, from: Program): Program {
  const program: Program = [];
  if (copy(program, operand, from).kind !== 'step') append(program, 'lookup', [operand]);
  return program;
}

/** The earlier answers' own steps, each once, and then the new ones. */
export function programOf({ operator, quantities }: Combination): Program {
  const program: Program = [];
  const operands = quantities.map(({ operand, answer }) => copy(program, operand!, answer?.steps));
  if (operator === 'smaller') operands.reverse();
  const result = operands.reduce((left, right) => append(program, MEANINGS[operator].operation, [left, right]));
  if (operator === 'percentChange') append(program, 'divide', [result, operands.at(-1)!]);
  if (operator === 'mean') append(program, 'divide', [result, { kind: 'constant', value: operands.length }]);
  return program;
}

/** A difference of two ratios is a ratio, and of two numbers of days a number of days. */
export function presentationOf({ operator, quantities }: Combination): Presentation {
  const { operation, as } = MEANINGS[operator];
  const [shared, ...others] = new Set(quantities.map(({ answer }) => answer?.presentation.as));
  const reading = as ?? ((operation === 'add' || operation === 'subtract') && others.length === 0 ? shared : undefined);
  return reading ? { as: reading } : {};
}

/** The calculation as a question that stands alone. */
export function wordingOf({ operator, quantities, overTime }: Combination): string {
  const { between, opening = '', overTime: measure } = MEANINGS[operator];
  const periods = inOrder(quantities.flatMap((quantity) => quantity.periods));
  const first = quantities[0]!;
  const years = (periods.at(-1)?.fiscalYear ?? 0) - (periods[0]?.fiscalYear ?? 0) + 1;
  // "From 2022 to 2024" would claim 2023 for a sum that leaves it out.
  const isRun = MEANINGS[operator].operation === 'subtract' || years === quantities.length;
  const listed = periods.map((period) => spellPeriods([period])).join(' and ');
  const sharesPeriod = periods.length === 1 && quantities.every((each) => each.periods.length === 1 || !each.answer);
  const nameOf = ({ words, periods: own, kind }: Quantity): string => {
    const name = sharesPeriod ? words : withPeriods(words, own);
    return kind ? `(${name})` : name;
  };
  const question =
    overTime && measure
      ? `${measure} ${isRun ? withPeriods(first.words, periods) : `${first.words} in ${listed}`}`
      : withPeriods(`${opening} ${quantities.map(nameOf).join(` ${between} `)}`, sharesPeriod ? periods : []);
  return [`${question}?`, ...new Set(quantities.flatMap(({ method }) => method))].join(' ');
}
