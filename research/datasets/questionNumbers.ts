import { scanNumbers } from '../../src/filing/amounts/numbers';
import type { QuestionOperand } from '../../src/program/program';

/** The numbers in a question that a program may use, years included, each once and in order. */
export function questionNumbers(text: string): QuestionOperand[] {
  const operands = scanNumbers(text)
    .filter(({ role }) => role === 'figure' || role === 'year')
    .map(({ printed, number, value, unit }): QuestionOperand => ({ kind: 'question', printed, number, value, unit }));
  return [...new Map(operands.map((operand) => [operand.printed, operand])).values()];
}
