import type { Answer, SupportingFact } from '../../engine/answer';
import { valuesIn, type Result } from '../../engine/result';
import { supportingFact } from '../../engine/supportingFacts';
import type { UnitKind } from '../../filing/amounts/unit';
import type { Figure } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Program, Working } from '../../program/program';
import { work } from '../../program/work';
import { Refusal } from '../../refusal';
import type { FilingOf } from './citations';
import { mapFigures, mapValues, operandAt } from './parts';
import type { Correction } from './protocol';

const RATES: UnitKind[] = ['percent', 'points', 'ratio'];

/** Whether one figure measures what another does. A number printed without a unit may be any amount, but no rate. */
export function canReplace({ unit: old }: Figure, { unit }: Figure): boolean {
  if (RATES.includes(old.kind) || RATES.includes(unit.kind)) return old.kind === unit.kind;
  if (old.currency && unit.currency && old.currency !== unit.currency) return false;
  return old.kind === unit.kind || old.kind === 'number' || unit.kind === 'number';
}

/** The facts, led by those that the program now uses. */
function factsFor(program: Program, facts: SupportingFact[], filingOf: FilingOf): SupportingFact[] {
  const used = new Map(figuresOf(program).map(({ factId, filing }) => [factId, filingOf(filing)]));
  const added = [...used].flatMap(([factId, filing]) => {
    const fact = facts.some(({ id }) => id === factId) ? undefined : filing?.facts.find(({ id }) => id === factId);
    return fact && filing ? supportingFact(fact, filing, 0, true) : [];
  });
  return [...added, ...facts]
    .map((fact) => ({ ...fact, used: used.has(fact.id) }))
    .sort((left, right) => Number(right.used) - Number(left.used));
}

/** The steps may no longer be the formula that they were named after, and the notes and passages were about the old figures. */
function edited(answer: Answer, working: Working, filingOf: FilingOf): Answer {
  const facts = factsFor(working.steps, answer.facts, filingOf);
  return {
    ...answer,
    formula: undefined,
    passages: undefined,
    ...working,
    facts,
    status: 'answered',
    notes: [],
    edited: true,
  };
}

function withAlternative(result: Result, index: number, filingOf: FilingOf): Answer {
  const taken = result.kind === 'value' && result.alternatives[index];
  if (!taken) throw new Refusal('That alternative is no longer offered.');
  return edited({ ...result, alternatives: result.alternatives.toSpliced(index, 1) }, taken, filingOf);
}

/** Every use changes, in every cell: the base of a percentage change is also its divisor. */
function withFigure(result: Result, old: Figure, figure: Figure, filingOf: FilingOf): Result {
  if (result.kind !== 'value' && result.kind !== 'table') {
    throw new Refusal('A ranking or an explanation cannot be edited. Ask for its table, and swap the figure there.');
  }
  if (!canReplace(old, figure)) {
    throw new Refusal(`${figure.printed} cannot take the place of ${old.printed}: it is in another unit.`);
  }
  const swapped = mapValues(result, (answer) => {
    if (!figuresOf(answer.steps).some(({ id }) => id === old.id)) return answer;
    const steps = mapFigures(answer.steps, (each) => (each.id === old.id ? figure : each));
    return edited(answer, work(steps, answer.presentation), filingOf);
  });
  const allSteps = valuesIn(swapped).flatMap(({ steps }) => steps);
  return { ...swapped, facts: factsFor(allSteps, swapped.facts, filingOf) };
}

/** The result with the analyst's correction. */
export function correct<Kind extends Result>(result: Kind, correction: Correction, filingOf: FilingOf): Kind;
export function correct(result: Result, correction: Correction, filingOf: FilingOf): Result {
  if ('alternative' in correction) return withAlternative(result, correction.alternative, filingOf);
  return withFigure(result, operandAt(result, correction.address), correction.figure, filingOf);
}
