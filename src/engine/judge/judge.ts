import type { Fact } from '../../filing/filing';
import type { Generation, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import { isNumerical, isYesOrNo } from '../../query/clauses/clauses';
import type { Alternative, Answer, SupportingFact } from '../answer';
import { notFound } from '../notFound';
import { supportingFact } from '../supportingFacts';
import { poolByValue, workCandidate, type Pool, type Worked } from './candidates';
import { aloneSignals, chance, CONFIDENCE_MODEL, type ConfidenceModel } from './confidence';
import { Evidence, hasUnknownScale, type Signals } from './signals';

/** At or above this confidence an answer is given as `answered`. */
export const SURE = 0.7;
/** Below this, the best value is less often right than the filing holds no answer. */
const WORTH_GUESSING = 0.2;
/** Below this a value is not worth showing as an alternative. */
const WORTH_SHOWING = 0.08;
const MOST_ALTERNATIVES = 3;

/** What the judge weighs: each value that was proposed, and the chance that there is none. */
export interface Hearing {
  pools: { pool: Pool; signals: Signals }[];
  missing: Signals;
  evidence: Evidence;
  numerical: boolean;
}

/** Executes every candidate, rules some out, pools the rest by value and gathers the signals for each pool. */
export function hear(request: GenerationRequest, generations: Generation[], glossary: Glossary): Hearing {
  const { clauses } = request.query;
  const numerical = isNumerical(clauses.ask);
  const candidates = numerical ? generations.flatMap((generation) => generation.candidates) : [];
  const pools = poolByValue(
    candidates.flatMap((candidate) => workCandidate(candidate, request, glossary, isYesOrNo(clauses.ask)) ?? []),
  );
  const evidence = new Evidence(request, generations, clauses, glossary);
  return {
    pools: pools.map((pool) => ({ pool, signals: evidence.forPool(pool, pools) })),
    missing: evidence.forMissing(pools),
    evidence,
    numerical,
  };
}

/** Every operand's fact, then the others that were retrieved, best first. */
function factsFor({ filing, facts }: GenerationRequest, shown?: Worked): SupportingFact[] {
  const used = [...new Set(shown?.figures.map((figure) => figure.factId))].flatMap(
    (id) => filing.facts.find((fact) => fact.id === id) ?? [],
  );
  const others = facts.filter(({ fact }) => !used.includes(fact));
  const scoreOf = (fact: Fact): number =>
    facts.length === 0 ? 1 : (facts.find((ranked) => ranked.fact === fact)?.score ?? 0);
  return [
    ...used.map((fact) => supportingFact(fact, filing, scoreOf(fact), true)),
    ...others.map(({ fact, score }) => supportingFact(fact, filing, score, false)),
  ];
}

function whyNotFound(
  { filing }: GenerationRequest,
  generations: Generation[],
  { numerical, pools }: Hearing,
): string[] {
  if (!numerical)
    return ['This question does not ask for a number, or for a yes or no about numbers. The nearest facts may help.'];
  const [likeliest] = generations
    .flatMap(({ missing }) => missing ?? [])
    .sort((a, b) => Number(b.generator === 'formula') - Number(a.generator === 'formula'));
  const wasRuledOut = pools.length === 0 && generations.some(({ candidates }) => candidates.length > 0);
  const fallback = wasRuledOut
    ? 'No figures were found for the period and unit asked for.'
    : 'No figures in this filing were found to answer it.';
  return [likeliest?.reason ?? fallback, ...filing.notices];
}

function notesOn(shown: Worked, confidence: number, { query }: GenerationRequest, { evidence }: Hearing): string[] {
  const unexplained = evidence
    .unexplained(shown.figures)
    .filter(({ share }) => share > 0.9)
    .map(({ text }) => `"${text}"`);
  const { period } = shown.working;
  return [
    ...(query.periods.length === 0 && period
      ? [`No period was named, so this is for ${period.replace(/^as of/, 'the balance as of')}.`]
      : []),
    ...(hasUnknownScale(shown)
      ? ['The filing does not give the scale of this figure, so it is shown as printed.']
      : []),
    ...(confidence < SURE && unexplained.length > 0
      ? [`Nothing around these figures mentions ${unexplained.join(' or ')}.`]
      : []),
  ];
}

/** Chooses among all the generators' candidates with one confidence, which also sets the status. */
export function judge(
  request: GenerationRequest,
  generations: Generation[],
  glossary: Glossary,
  model: ConfidenceModel = CONFIDENCE_MODEL,
): Answer {
  const hearing = hear(request, generations, glossary);
  const isAlone = generations.length === 1;
  const weights = isAlone ? request.facts.length === 0 && model.quick : model.together;
  const weighed = hearing.pools.map(({ pool: [shown], signals }) => ({
    shown,
    confidence: weights ? chance(weights, signals) : chance(model.alone, aloneSignals(signals)),
  }));
  // Values that differ cannot all be right.
  const total = Math.max(
    1,
    weighed.reduce((sum, { confidence }) => sum + confidence, 0),
  );
  const ranked = weighed
    .map((each) => ({ ...each, confidence: each.confidence / total }))
    .sort((a, b) => b.confidence - a.confidence);
  const alternativesFrom = (first: number): Alternative[] =>
    ranked
      .slice(first, first + MOST_ALTERNATIVES)
      .filter(({ confidence }) => confidence >= WORTH_SHOWING * (ranked[0]!.confidence < SURE ? 0.4 : 1))
      .map(({ shown: { working, generator, formula }, confidence }) => ({
        ...working,
        confidence,
        generator,
        ...(formula && { formula }),
      }));

  const { query, definitions } = request;
  const [best] = ranked;
  if (!best || best.confidence < Math.max(WORTH_GUESSING, chance(model.missing, hearing.missing))) {
    return {
      ...notFound(query.text, whyNotFound(request, generations, hearing)),
      facts: factsFor(request),
      definitions,
    };
  }
  const { shown, confidence } = best;
  return {
    kind: 'value',
    question: query.text,
    status: confidence >= SURE && !hasUnknownScale(shown) ? 'answered' : 'unsure',
    ...shown.working,
    confidence,
    generator: shown.generator,
    ...(shown.formula && { formula: shown.formula }),
    facts: factsFor(request, shown),
    definitions,
    alternatives: alternativesFrom(1),
    notes: notesOn(shown, confidence, request, hearing),
  };
}
