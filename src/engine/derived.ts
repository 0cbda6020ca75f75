import { joined, negated } from '../program/joining';
import type { Presentation, Program } from '../program/program';
import { attempt } from '../program/work';
import type { Answer } from './answer';
import { notFound } from './notFound';

/** Each once, the first of its kind kept. */
export function distinct<T>(items: T[], keyOf: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** An answer worked from other answers, and no surer than the weakest. Not found if one is, or if their units clash. */
export function derived(question: string, bases: Answer[], program: Program, presentation: Presentation = {}): Answer {
  const notes = distinct(bases.flatMap((base) => base.notes));
  if (bases.some(({ value }) => value === null)) return notFound(question, notes);
  const { working, error } = attempt(program, presentation);
  if (!working) return notFound(question, [...notes, error!.message]);
  return {
    ...notFound(question, notes),
    ...working,
    status: bases.every(({ status }) => status === 'answered') ? 'answered' : 'unsure',
    confidence: Math.min(...bases.map(({ confidence }) => confidence)),
    generator: bases[0]?.generator ?? 'formula',
    facts: distinct(
      bases.flatMap(({ facts }) => facts.filter(({ used }) => used)),
      ({ id }) => id,
    ),
    definitions: distinct(
      bases.flatMap(({ definitions }) => definitions),
      ({ term }) => term,
    ),
  };
}

export function difference(question: string, earlier: Answer, later: Answer): Answer {
  const presentation: Presentation = later.unit === 'ratio' ? { as: 'ratio' } : {};
  return derived(question, [later, earlier], joined('subtract', later.steps, earlier.steps), presentation);
}

/** Measured against the size of the base, so that a smaller loss is an improvement. A percentage moves in points. */
export function growth(question: string, earlier: Answer, later: Answer): Answer {
  if (later.unit === 'percent') return difference(question, earlier, later);
  const base = Number(earlier.value) < 0 ? negated(earlier.steps) : earlier.steps;
  const program = joined('divide', joined('subtract', later.steps, earlier.steps), base);
  return derived(question, [later, earlier], program, { as: 'percent' });
}

export function shareOf(question: string, part: Answer, whole: Answer): Answer {
  return derived(question, [part, whole], joined('divide', part.steps, whole.steps), { as: 'percent' });
}
