import { FINQA_CONSTANTS } from '../../program/finqa';
import { isTableOperation, OPERATIONS } from '../../program/operands';
import type { Operand, Operation, Program, Step } from '../../program/program';
import { ROLE, type Segment } from '../../retrieval/encoding/token';

// The decoder writes a program as choices, three to a step: an operation and two operands, the second being `NOTHING`
// where the operation takes one. A choice is one of the symbols below or, after them, a pointer to an input token.

export const START = 0;
export const END = 1;
export const NOTHING = 2;
/** In place of a program: the facts do not answer the question. */
export const ABSENT = 3;
export const MOST_STEPS = 11;
export const CHOICES_A_STEP = 3;

/** FinQA's constants, and the months and days in a year. */
export const CONSTANTS: readonly number[] = [...FINQA_CONSTANTS, 12, 365];
const FIRST_OPERATION = 4;
const FIRST_CONSTANT = FIRST_OPERATION + OPERATIONS.length;
export const FIRST_STEP = FIRST_CONSTANT + CONSTANTS.length;
export const SYMBOLS = FIRST_STEP + MOST_STEPS;

/** Each token has two pointers: as printed, and as a magnitude. */
export const FORMS = 2;

export const operationChoice = (operation: Operation): number => FIRST_OPERATION + OPERATIONS.indexOf(operation);
const pointer = (token: number, magnitude = false): number => SYMBOLS + FORMS * token + Number(magnitude);

/** The symbol for an operand that needs no pointer. */
export function symbolOf(operand: Operand): number | undefined {
  if (operand.kind === 'step') return FIRST_STEP + operand.index;
  return operand.kind === 'constant' && CONSTANTS.includes(operand.value)
    ? FIRST_CONSTANT + CONSTANTS.indexOf(operand.value)
    : undefined;
}

/** The grammar: which choices may follow the given ones, over this input. */
export function grammarOf(input: Segment, lookups: boolean): (chosen: number[]) => number[] {
  const pointers = (role: number, magnitude = false): number[] =>
    input.flatMap((token, at) => (token.features.role === role ? [pointer(at, magnitude)] : []));
  const rows = pointers(ROLE.row);
  const figures = [...pointers(ROLE.figure), ...pointers(ROLE.signedFigure), ...pointers(ROLE.signedFigure, true)];
  const numbers = [...figures, ...pointers(ROLE.questionNumber), ...CONSTANTS.map((_, at) => FIRST_CONSTANT + at)];
  const operations = OPERATIONS.filter((operation) => operation !== 'lookup').map(operationChoice);

  return (chosen) => {
    const [steps, slot] = [Math.floor(chosen.length / CHOICES_A_STEP), chosen.length % CHOICES_A_STEP];
    if (chosen.length === 0) return lookups ? [...operations, operationChoice('lookup'), ABSENT] : operations;
    const operation = operationOf(chosen[chosen.length - (slot || CHOICES_A_STEP)]!);
    if (slot === 0)
      return steps === MOST_STEPS || ['lookup', 'greater'].includes(operation) ? [END] : [...operations, END];
    if (operation === 'lookup') return slot === 1 ? figures : [NOTHING];
    if (isTableOperation(operation)) return slot === 1 ? rows : [NOTHING];
    return [...numbers, ...Array.from({ length: steps }, (_, step) => FIRST_STEP + step)];
  };
}

function operationOf(choice: number): Operation {
  return OPERATIONS[choice - FIRST_OPERATION]!;
}

function operandOf(choice: number, input: Segment): Operand {
  if (choice < FIRST_STEP) return { kind: 'constant', value: CONSTANTS[choice - FIRST_CONSTANT]! };
  if (choice < SYMBOLS) return { kind: 'step', index: choice - FIRST_STEP };
  const operand = input[Math.floor((choice - SYMBOLS) / FORMS)]!.operand!;
  return operand.kind === 'figure' && (choice - SYMBOLS) % FORMS === 1 ? { ...operand, magnitude: true } : operand;
}

/** Reads choices that the grammar allowed, without their final `END`. */
export function programOf(chosen: number[], input: Segment): Program {
  return Array.from({ length: chosen.length / CHOICES_A_STEP }, (_, step): Step => {
    const [operation, ...operands] = chosen.slice(step * CHOICES_A_STEP, (step + 1) * CHOICES_A_STEP);
    return {
      operation: operationOf(operation!),
      operands: operands.filter((choice) => choice !== NOTHING).map((choice) => operandOf(choice, input)),
    };
  });
}
