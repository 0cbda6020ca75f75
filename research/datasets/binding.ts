/** Published programs name bare numbers. This finds the figures that they stand for. */
import type { Fact, Figure, Filing } from '../../src/filing/filing';
import { CONSTANTS } from '../../src/generation/neural/symbols';
import { executeAsPrinted, parseFinqa, type PrintedArgument } from '../../src/program/finqa';
import { figuresOf } from '../../src/program/operands';
import type { Operand, Operation, Program, RowOperand, Value } from '../../src/program/program';
import { ProgramError } from '../../src/program/programError';
import type { Gold } from './example';
import { plausibility, stemsOf } from './plausibility';
import { questionNumbers } from './questionNumbers';

export interface Setting {
  filing: Filing;
  question: string;
  /** Ids of facts that are known to be needed. A number is looked for there first. */
  preferred?: ReadonlySet<string>;
  /** The row that a table operation names. */
  findRow?: (label: string) => RowOperand | undefined;
}

type PrintedNumber = Extract<PrintedArgument, { kind: 'number' }>;

interface Choice {
  operand: Operand;
  score: number;
}

interface Attempt {
  chosen: { operand: Operand; operation: Operation; step: number }[];
  score: number;
}

/** Larger than most differences in plausibility, so that the fewest facts win and plausibility breaks ties. */
const FACT_COST = 1;
const PREFERRED_BONUS = 4;
const BEAM = 24;

/** Undefined when the program is malformed or a number is nowhere to be found. */
export function bindProgram(text: string, setting: Setting): Gold | undefined {
  const choices = new Map<Operand, Choice[]>();
  const stems = stemsOf(setting.question);
  try {
    const outline = parseFinqa(text, (argument) => {
      if (argument.kind === 'row') return setting.findRow?.(argument.label);
      const found = choicesFor(argument, setting, stems);
      if (found[0]) choices.set(found[0].operand, found);
      return found[0]?.operand;
    });
    for (const operand of constantsThatMayBeFigures(outline)) {
      const argument = {
        kind: 'number',
        printed: String(operand.value),
        number: operand.value,
        percent: false,
      } as const;
      choices.set(operand, choicesFor(argument, setting, stems));
    }
    return goldOf(bestBinding(outline, choices));
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** Undefined when the program cannot be executed. */
export function resultAsPrinted(program: Program): Value | undefined {
  try {
    return executeAsPrinted(program);
  } catch (error) {
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** The same program over other figures. Undefined unless every figure has its replacement. */
export function withFigures(
  program: Program,
  replacement: (figure: Figure) => Figure | undefined,
): Program | undefined {
  const replaced = new Map(figuresOf(program).map((figure) => [figure, replacement(figure)]));
  if ([...replaced.values()].includes(undefined)) return undefined;
  const swap = (figure: Figure): Figure => replaced.get(figure) ?? figure;
  return program.map(({ operation, operands }) => ({
    operation,
    operands: operands.map((operand) => {
      if (operand.kind === 'figure') return { ...operand, figure: swap(operand.figure) };
      return operand.kind === 'row' ? { ...operand, figures: operand.figures.map(swap) } : operand;
    }),
  }));
}

export function goldOf(program: Program): Gold {
  return { program, facts: [...new Set(figuresOf(program).map((figure) => figure.factId))] };
}

function choicesFor(wanted: PrintedNumber, { filing, question, preferred }: Setting, stems: Set<string>): Choice[] {
  const figures = filing.facts.flatMap((fact) =>
    fact.figures.flatMap((figure): Choice[] => {
      const form = formOf(figure, wanted);
      if (form === undefined) return [];
      const score = plausibility(stems, figure, fact) + likeness(figure, fact, wanted, form, preferred);
      return [{ operand: { kind: 'figure', figure, ...(form === 'magnitude' && { magnitude: true }) }, score }];
    }),
  );
  const asked = questionNumbers(question)
    .filter(({ number, printed }) => number === wanted.number && printed.includes('%') === wanted.percent)
    .map((operand): Choice => ({ operand, score: 0.3 }));
  const constant: Choice[] =
    !wanted.percent && CONSTANTS.includes(wanted.number)
      ? [{ operand: { kind: 'constant', value: wanted.number }, score: 0.45 - FACT_COST }]
      : [];
  return [...figures, ...asked, ...constant];
}

/** FinQA offers `-23 ( 23 )` and `5% ( 5 % )` in two forms each. The bare digits are the figure's magnitude. */
function formOf(figure: Figure, wanted: PrintedNumber): 'plain' | 'magnitude' | undefined {
  if (Math.abs(figure.number) !== Math.abs(wanted.number)) return undefined;
  if (figure.number === wanted.number && figure.printed.includes('%') === wanted.percent) return 'plain';
  return wanted.number >= 0 && !wanted.percent ? 'magnitude' : undefined;
}

function likeness(
  figure: Figure,
  fact: Fact,
  wanted: PrintedNumber,
  form: 'plain' | 'magnitude',
  preferred?: ReadonlySet<string>,
): number {
  const sameDigits = figure.printed.replace(/[^\d.]/g, '') === wanted.printed.replace(/[^\d.]/g, '');
  const otherForm = form === 'plain' ? 0 : figure.printed.includes('%') ? 0.6 : 0.2;
  return (preferred?.has(fact.id) ? PREFERRED_BONUS : 0) - (sameDigits ? 0 : 0.8) - otherForm;
}

/** FinQA writes "$4 million" as `const_4`. A divisor after a step is a count, though, and 1 beside a rate is one. */
function constantsThatMayBeFigures(program: Program): Extract<Operand, { kind: 'constant' }>[] {
  return program.flatMap(({ operation, operands }, index) =>
    operands.flatMap((operand, position) => {
      if (operand.kind !== 'constant' || operand.value < 1 || operand.value > 10) return [];
      const other = operands[1 - position];
      const count = position === 1 && (operation === 'divide' || operation === 'exp');
      const besideRate = other?.kind === 'step' || (other?.kind === 'figure' && other.figure.unit.kind === 'percent');
      const termCount = other?.kind === 'step' && operand.value === index + 1;
      return count || termCount || (operand.value === 1 && besideRate) ? [] : [operand];
    }),
  );
}

function bestBinding(outline: Program, choices: Map<Operand, Choice[]>): Program {
  let beam: Attempt[] = [{ chosen: [], score: 0 }];
  outline.forEach(({ operation, operands }, step) => {
    for (const slot of operands) {
      beam = beam
        .flatMap((attempt) =>
          (choices.get(slot) ?? [{ operand: slot, score: 0 }]).map(({ operand, score }) => ({
            chosen: [...attempt.chosen, { operand, operation, step }],
            score: attempt.score + score + coherence(attempt, operand, operation, step),
          })),
        )
        .sort((a, b) => b.score - a.score)
        .slice(0, BEAM);
    }
  });
  const chosen = beam[0]?.chosen ?? [];
  return outline.map(({ operation }, index) => ({
    operation,
    operands: chosen.filter(({ step }) => step === index).map(({ operand }) => operand),
  }));
}

/** The base of a growth rate is the figure just subtracted, but two equal terms of a sum are two figures. */
function coherence({ chosen }: Attempt, operand: Operand, operation: Operation, step: number): number {
  if (operand.kind !== 'figure') return 0;
  const { figure } = operand;
  const earlier = chosen.flatMap((use) =>
    use.operand.kind === 'figure' ? [{ ...use, figure: use.operand.figure }] : [],
  );
  const same = earlier.find((use) => use.figure === figure);
  if (same) return same.step === step || (same.operation === 'add' && operation === 'add') ? -2 : 0.5;
  if (earlier.some((use) => use.figure.factId === figure.factId)) return 0;
  const sameColumn = figure.column !== undefined && earlier.some((use) => use.figure.column === figure.column);
  return (sameColumn ? 0.3 : 0) - FACT_COST;
}
