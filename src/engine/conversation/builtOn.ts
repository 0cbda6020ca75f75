import type { Filing } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Program } from '../../program/program';
import { attempt } from '../../program/work';
import { keepQuery } from '../../query/kept';
import type { Query } from '../../query/query';
import type { Answer } from '../answer';
import { distinct } from '../derived';
import { SURE } from '../judge/judge';
import { notFound } from '../notFound';
import { factsUsed } from '../supportingFacts';

const KEEPS_EDIT = 'This keeps the figures that you chose for the earlier answer.';

/** Lowers an answer's confidence to that of the weakest that it builds on. One that the analyst edited is beyond doubt. */
export function buildingOn(bases: Answer[], answer: Answer, certainty = 1): Answer {
  if (answer.status === 'not-found') return answer;
  const doubted = bases.filter(({ edited, status }) => !edited && status !== 'not-found');
  const most = certainty * Math.min(1, ...doubted.map(({ confidence }) => confidence));
  const unsure = doubted.filter(({ status }) => status === 'unsure');
  const capped = <T extends { confidence: number }>(each: T): T => ({
    ...each,
    confidence: Math.min(each.confidence, most),
  });
  const isGuess = certainty < SURE;
  return {
    ...capped(answer),
    status: isGuess || unsure.length > 0 ? 'unsure' : answer.status,
    alternatives: answer.alternatives.map(capped),
    notes: [
      ...answer.notes,
      ...(isGuess ? ['It is a guess which earlier answer is meant. Check how the question was read.'] : []),
      ...unsure.map(({ readAs, question }) => `It builds on an unsure answer, to "${readAs ?? question}"`),
    ],
  };
}

/** The answer to a query from earlier answers' own steps. Undefined if they do not go together, as dollars and shares do not. */
export function answerFrom(query: Query, steps: Program, bases: Answer[], filing: Filing): Answer | undefined {
  const { working } = attempt(steps, query.presentation);
  if (!working) return undefined;
  const figures = figuresOf(steps);
  const isEdited = bases.some(({ edited }) => edited);
  const elsewhere = bases
    .flatMap(({ facts }) => facts)
    .filter(
      (fact) =>
        fact.filing !== filing.id && figures.some((each) => each.factId === fact.id && each.filing === fact.filing),
    );
  const { expression, notes } = keepQuery(query, [], steps);
  return {
    ...notFound(query.text, [...notes, ...(isEdited ? [KEEPS_EDIT] : [])]),
    ...working,
    status: 'answered',
    confidence: 1,
    generator: bases.length === 1 ? bases[0]!.generator : 'formula',
    facts: distinct([...factsUsed(steps, filing), ...elsewhere], ({ filing, id }) => filing + id),
    definitions: distinct(
      bases.flatMap((base) => base.definitions),
      ({ term }) => term,
    ),
    expression,
    readAs: query.text,
    ...(isEdited && { edited: true }),
  };
}
