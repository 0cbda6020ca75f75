import { runInNewContext } from 'node:vm';
import { z } from 'zod';
import type { Value } from '../../src/program/program';
import { Refusal } from '../../src/refusal';

/** What a question's writer gives. The answers are never written, only computed. */
export const WRITTEN_QUESTION = z.object({
  id: z.string(),
  file: z.string(),
  kind: z.string(),
  question: z.string(),
  /** Arithmetic on figures as printed, less their commas. Null where the filing cannot answer. */
  calculation: z.string().nullable(),
  /** Other fair readings: the opposite sign of an outflow, or a rate that the filing prints rounded. */
  alsoCalculations: z.array(z.string()).optional(),
  evidence: z.array(z.object({ printed: z.string() })),
});

type WrittenQuestion = z.infer<typeof WRITTEN_QUESTION>;
interface Labels {
  answer: Value | null;
  also: Value[];
}

const ARITHMETIC = /^[\d.e+\-*/()>]+$/;
const OPERAND = /\d*\.?\d+(?:e\d+)?/g;
const FIGURE = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** Counts of periods, percent, days and scales, which need not be printed. */
const CONSTANTS = new Set(['0', '1', '2', '3', '4', '100', '365', '1e3', '1e6', '1e9']);

/** The whole figures in a text, so that 234 is not found inside 1,234. */
export function figuresIn(text: string): Set<string> {
  return new Set(text.match(FIGURE)?.map(withoutCommas));
}

function withoutCommas(printed: string): string {
  return printed.replaceAll(',', '');
}

/** Computes a question's answers. It refuses an operand that is neither printed in the filing nor given in the question. */
export function label(written: WrittenQuestion, printed: Set<string>): WrittenQuestion & Labels {
  const { id, question, calculation, alsoCalculations = [], evidence } = written;
  const check = (operands: string[], among: Set<string>, where: string): void => {
    const stray = operands.find((operand) => !among.has(operand));
    if (stray) throw new Refusal(`${id}: ${stray} is not ${where}.`);
  };
  const given = new Set([...CONSTANTS, ...figuresIn(question)]);
  const operandsOf = (formula: string): string[] => formula.match(OPERAND)?.filter((n) => !given.has(n)) ?? [];
  const compute = (formula: string): Value => {
    if (!ARITHMETIC.test(formula)) throw new Refusal(`${id}: ${formula} is not arithmetic.`);
    check(operandsOf(formula), printed, 'printed in the filing');
    const value = runInNewContext(formula) as number | boolean;
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (!Number.isFinite(value)) throw new Refusal(`${id}: ${formula} has no value.`);
    return Number(value.toPrecision(14));
  };
  const cited = evidence.map((each) => withoutCommas(each.printed));
  check(cited, printed, 'printed in the filing');
  if (calculation !== null) check(operandsOf(calculation), new Set(cited), 'in its evidence');
  return {
    ...written,
    answer: calculation === null ? null : compute(calculation),
    also: alsoCalculations.map(compute),
  };
}
