import type { Alternative, Answer, SupportingFact } from '../../engine/answer';
import { supportingFact } from '../../engine/supportingFacts';
import type { Figure, Filing } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Operand, Program } from '../../program/program';
import { work } from '../../program/work';
import { Refusal } from '../../refusal';
import type { Correction, OperandAddress } from '../protocol';

export function figureAt(program: Program, { step, operand }: OperandAddress): Figure {
  const found = program[step]?.operands[operand];
  if (found?.kind !== 'figure') throw new Refusal('Only a figure from the filing can be swapped.');
  return found.figure;
}

/** Every use changes: the base of a percentage change is also its divisor. */
function swapped(program: Program, old: Figure, figure: Figure): Program {
  const swap = (operand: Operand): Operand =>
    operand.kind === 'figure' && operand.figure.id === old.id ? { ...operand, figure } : operand;
  return program.map(({ operation, operands }) => ({ operation, operands: operands.map(swap) }));
}

/** The answer's facts, led by those that the program now uses. */
function factsFor(program: Program, answer: Answer, filing: Filing): SupportingFact[] {
  const usedIds = new Set(figuresOf(program).map(({ factId }) => factId));
  const added = filing.facts
    .filter(({ id }) => usedIds.has(id) && !answer.facts.some((fact) => fact.id === id))
    .map((fact) => supportingFact(fact, filing, 0, true));
  return [...added, ...answer.facts]
    .map((fact) => ({ ...fact, used: usedIds.has(fact.id) }))
    .sort((left, right) => Number(right.used) - Number(left.used));
}

/** The answer with the analyst's correction. Throws `ProgramError` when the new figure's unit does not fit. */
export function correct(answer: Answer, correction: Correction, filing: Filing): Answer {
  let change: Partial<Alternative> & Pick<Alternative, 'steps'>;
  let { alternatives } = answer;
  if ('alternative' in correction) {
    const taken = alternatives[correction.alternative];
    if (!taken) throw new Refusal('That alternative is no longer offered.');
    change = { formula: undefined, ...taken };
    alternatives = alternatives.filter((other) => other !== taken);
  } else {
    const old = figureAt(answer.steps, correction.address);
    // The steps may no longer be the formula that they were named after.
    change = { ...work(swapped(answer.steps, old, correction.figure), answer.presentation), formula: undefined };
  }
  const facts = factsFor(change.steps, answer, filing);
  return { ...answer, ...change, alternatives, facts, status: 'answered', notes: [], edited: true };
}
