import { z } from 'zod';
import { checkForm } from '../../program/execute';
import { FINQA_CONSTANTS } from '../../program/finqa';
import { OPERATIONS } from '../../program/operands';
import type { Operand, Presentation, Program } from '../../program/program';
import { ProgramError } from '../../program/programError';

/** FinQA's, with the months and days of a year. */
export const CONSTANTS: readonly number[] = [...FINQA_CONSTANTS, 12, 360, 365];

const MOST_STEPS = 24;
const STEP_REFERENCE = /^#(\d+)$/;
const CONSTANT = /^const_(-?\d+)$/;
const MAGNITUDE = /^\|(.*)\|$/;
/** Models without structured output like to put a code fence or a sentence around the object. */
const JSON_OBJECT = /\{.*\}/s;

const reply = z.object({
  steps: z.array(z.object({ operation: z.enum(OPERATIONS), operands: z.array(z.string()).max(2) })).max(MOST_STEPS),
  show: z.enum(['plain', 'percent', 'ratio', 'points', 'days']),
  missing: z.string(),
});

export type Reply = z.infer<typeof reply>;

const { $schema: _dialect, ...schema } = z.toJSONSchema(reply);
export const REPLY_SCHEMA: Record<string, unknown> = schema;

/** A program over the filing's own figures, or what the model found lacking. */
export type Proposal = { program: Program; presentation: Presentation } | { missing: string };

/** Binds a model's reply to the operands that it was offered. Throws `ProgramError`, worded for the model to act on. */
export function readReply(text: string, offered: Map<string, Operand>): Proposal {
  const { steps, show, missing } = parse(text);
  if (steps.length === 0 && missing.trim() !== '') return { missing };

  const program = steps.map(({ operation, operands }, step) => ({
    operation,
    operands: operands.map((name) => bind(name.trim(), offered, step)),
  }));
  checkForm(program);
  if (program.every(({ operands }) => operands.every(({ kind }) => kind === 'constant' || kind === 'step'))) {
    throw new ProgramError('The program uses no figure.');
  }
  return { program, presentation: show === 'plain' ? {} : { as: show } };
}

function parse(text: string): Reply {
  let json: unknown;
  try {
    json = JSON.parse(JSON_OBJECT.exec(text)?.[0] ?? text);
  } catch {
    throw new ProgramError('The reply is not a JSON object.');
  }
  const parsed = reply.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ProgramError(`The reply is not of the form asked for (${issue?.path.join('.')}: ${issue?.message}).`);
}

function bind(name: string, offered: Map<string, Operand>, step: number): Operand {
  const reference = STEP_REFERENCE.exec(name);
  if (reference) return { kind: 'step', index: Number(reference[1]) };

  const value = Number(CONSTANT.exec(name)?.[1]);
  if (CONSTANTS.includes(value)) return { kind: 'constant', value };

  const unsigned = MAGNITUDE.exec(name)?.[1];
  const operand = offered.get(unsigned ?? name);
  if (operand === undefined) {
    throw new ProgramError(`"${name}" is not an id from the facts or the question, a constant or a step.`, step);
  }
  return unsigned !== undefined && (operand.kind === 'figure' || operand.kind === 'row')
    ? { ...operand, magnitude: true }
    : operand;
}
