import { dividesByNegative } from '../../binding/programs/divisors';
import type { Generation, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import { keepQuery } from '../../query/kept';
import type { Alternative, Answer } from '../answer';
import { notFound } from '../notFound';
import { agree, type Worked } from './candidates';
import { chancesOf, CONFIDENCE_MODEL, type ConfidenceModel } from './confidence';
import { factsFor } from './facts';
import { hear, type Heard, type Hearing } from './hearing';
import { whyNotFound, whyUnsure } from './reasons';

export { hear };

/** At or above this confidence an answer is given as `answered`. */
export const SURE = 0.93;
export const NO_PERIOD = 'No period was named, so this is for';
/** Below this, a guess is more nuisance than help. */
const WORTH_GUESSING = 0.12;
/** A value for what the filing does not give is this much worse than missing one that it does. */
const COST_OF_INVENTING = 1.5;
/** Below this a value is not worth showing as an alternative. */
const WORTH_SHOWING = 0.03;
/** From this on, an alternative is the reason for being unsure. */
const WORTH_NAMING = 0.15;
const MOST_ALTERNATIVES = 3;
/** What is left of a confidence after a doubt, which must come to less than `SURE`. */
const IN_DOUBT = 0.8;

export type Ranked<Each> = Each & { confidence: number };

/** The values in order of their chances, and whether any is clearly likelier than there being no answer. */
export function rank<Each extends Pick<Heard, 'signals' | 'doubts'>>(
  { stage, absence, pools }: Pick<Hearing, 'stage' | 'absence'> & { pools: Each[] },
  model: ConfidenceModel,
): { ranked: Ranked<Each>[]; isFound: boolean } {
  const chances = chancesOf(
    model[stage],
    pools.map(({ signals }) => signals),
    absence,
  );
  return {
    ranked: pools
      .map((each, at) => ({ ...each, confidence: chances.values[at]! * (each.doubts.length > 0 ? IN_DOUBT : 1) }))
      .sort((a, b) => b.confidence - a.confidence),
    isFound: Math.max(...chances.values) >= Math.max(WORTH_GUESSING, chances.absence * COST_OF_INVENTING),
  };
}

/**
 * A language model's value is as sure as the formula generator is of the same one. Where they differ, both cannot be
 * right, so each takes from the other.
 */
function withWitness(own: Ranked<Heard>[], witnessed: Ranked<Heard>[]): Ranked<Heard>[] {
  const [first] = own;
  if (!first) return own;
  const [same] = witnessed.filter(({ pool }) => agree(pool[0], first.pool[0]));
  const others = witnessed.filter((each) => each !== same);
  const confidence = Math.max(first.confidence, first.doubts.length > 0 ? 0 : (same?.confidence ?? 0));
  const total = Math.max(
    1,
    others.reduce((sum, other) => sum + other.confidence, confidence),
  );
  return [{ ...first, confidence }, ...own.slice(1), ...others].map((each) => ({
    ...each,
    confidence: each.confidence / total,
  }));
}

function alternativeOf({ pool: [{ working, generator, formula }], confidence }: Ranked<Heard>): Alternative {
  return { ...working, confidence, generator, ...(formula && { formula }) };
}

function periodNotes({ working: { period } }: Worked, { query }: GenerationRequest): string[] {
  return query.periods.length === 0 && period ? [`${NO_PERIOD} ${period.replace(/^as of/, 'the balance as of')}.`] : [];
}

/** A loss over a deficit looks like a fine return, and a growing loss like growth. */
function signNotes({ program, formula }: Worked): string[] {
  const isCompounded = program.some(({ operation }) => operation === 'exp');
  if (!(isCompounded || formula) || !dividesByNegative(program)) return [];
  return [
    isCompounded
      ? 'Both amounts are negative, so this is the rate at which their size changed.'
      : 'This divides by a negative amount, so it does not have its usual meaning.',
  ];
}

export interface Judging {
  model?: ConfidenceModel;
  /** The formula generator's own candidates, as a check on a language model's. */
  witness?: Generation;
}

/** Chooses among all the generators' candidates with one confidence, which also sets the status. */
export function judge(
  request: GenerationRequest,
  generations: Generation[],
  glossary: Glossary,
  { model = CONFIDENCE_MODEL, witness }: Judging = {},
): Answer {
  const { query, definitions } = request;
  const hearing = hear(request, generations, glossary);
  const { ranked, isFound } = rank(hearing, model);
  const [best, ...others] = witness
    ? withWitness(ranked, rank(hear(request, [witness], glossary), model).ranked)
    : ranked;
  if (!best || !isFound) {
    const notes = [...whyNotFound(request, generations, hearing), ...query.notes];
    return { ...notFound(query.text, notes), facts: factsFor(request), definitions };
  }

  const {
    pool: [shown],
    doubts,
  } = best;
  const { notes: provenance = [], doubtful } = shown.provenance?.() ?? {};
  const confidence = best.confidence * (doubtful && doubts.length === 0 ? IN_DOUBT : 1);
  const { expression, notes } = keepQuery(query, shown.taken, shown.program);
  const alternatives = others
    .filter((other) => other.confidence >= WORTH_SHOWING)
    .slice(0, MOST_ALTERNATIVES)
    .map(alternativeOf);
  const rival = alternatives.find((other) => other.confidence >= WORTH_NAMING)?.display;
  const isExplained = confidence >= SURE || doubts.length > 0 || doubtful;
  return {
    kind: 'value',
    question: query.text,
    status: confidence >= SURE ? 'answered' : 'unsure',
    ...shown.working,
    confidence,
    generator: shown.generator,
    ...(shown.formula && { formula: shown.formula }),
    facts: factsFor(
      request,
      shown,
      others.map(({ pool }) => pool[0]),
    ),
    definitions,
    alternatives,
    notes: [
      ...notes,
      ...provenance,
      ...periodNotes(shown, request),
      ...signNotes(shown),
      ...doubts,
      ...(isExplained ? [] : whyUnsure(best, hearing, model[hearing.stage], rival)),
    ],
    expression,
  };
}
