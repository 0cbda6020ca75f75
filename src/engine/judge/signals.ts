import { isTelling } from '../../binding/figures/sought';
import { groupOf, weightOf, type Group, type Scored } from '../../binding/figures/tally';
import type { Fact, Figure } from '../../filing/filing';
import { linesOf } from '../../financials/lines/lines';
import type { Generation, GenerationRequest } from '../../generation/generator';
import type { Pool, Worked } from './candidates';
import type described from './signals.json';
import type { Wording } from './wording';

/** Evidence for one outcome, each part roughly between 0 and 1. `signals.json` says what each one means. */
export type Signal = keyof typeof described.for | keyof typeof described.against | keyof typeof described.absence;
export type Signals = Partial<Record<Signal, number>>;
/** The signals that a value has, where each comes with its own words for the analyst. */
export type Remarks = Partial<Record<Signal, string>>;

/** Most right readings score better than minus this. */
const FAIR_FIT = 2;
const LEAST_BELIEF = 0.003;
/** A rival with this much belief is in the running. */
const REAL_RIVAL = 0.2;
/** Statements go back this many years. */
const YEARS_COVERED = 3;
const SIGNAL_OF: Partial<Record<Group, Signal>> = { period: 'periodFlaw', retrieval: 'farWords', absence: 'missing' };

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Log odds, scaled to run from -1 to 1. */
function oddsOf(belief: number): number {
  return Math.log((belief + LEAST_BELIEF) / (1 - belief + LEAST_BELIEF)) / -Math.log(LEAST_BELIEF);
}

function beliefIn(pool: Worked[], ofFormula: boolean): number {
  return Math.min(
    1,
    sum(pool.filter(({ generator }) => (generator === 'formula') === ofFormula).map(({ score }) => score)),
  );
}

function missingIn(generations: Generation[], ofFormula: boolean): number {
  return Math.max(
    0,
    ...generations.map(({ missing }) =>
      missing && (missing.generator === 'formula') === ofFormula ? missing.score : 0,
    ),
  );
}

/** What each kind of flaw cost the formula generator's figures. */
function flawsIn({ features }: Scored): Signals {
  const flaws: Signals = {};
  for (const [feature, amount] of features) {
    const group = groupOf(feature);
    const signal = SIGNAL_OF[group] ?? (group as Signal);
    if (group !== 'retrieval') flaws[signal] = (flaws[signal] ?? 0) - (weightOf(feature) * amount) / 2;
  }
  return flaws;
}

function labelsOf([{ figures }]: Pool): string {
  return figures.map(({ label }) => label).join('\n');
}

/** What the formula generator makes of a value, against the others proposed. */
export function beliefsIn(pool: Pool, pools: Pool[], generations: Generation[]): Signals {
  const belief = beliefIn(pool, true);
  const formula = pool.find(({ fit }) => fit);
  const others = pools.filter((other) => other !== pool);
  const rival = Math.max(0, ...others.map((other) => beliefIn(other, true)));
  const twins = others.filter(
    (other) => labelsOf(other) === labelsOf(pool) && other[0].periodMatch >= pool[0].periodMatch,
  );
  return {
    ...(formula?.fit && flawsIn(formula.fit)),
    belief,
    beliefOdds: oddsOf(belief),
    printings: Math.min(2, (formula?.printings ?? 1) - 1) / 2,
    poorFit: Math.min(1, Math.max(0, -(formula?.fit?.score ?? -Infinity) - FAIR_FIT) / FAIR_FIT),
    rival,
    twinRow: Math.min(1, Math.max(0, ...twins.map((twin) => beliefIn(twin, true))) / REAL_RIVAL),
    statementOdds: pool[0].sources.every(({ line }) => line?.statement) ? oddsOf(belief) : 0,
    lead: Math.log((belief + LEAST_BELIEF) / (rival + LEAST_BELIEF)) / -Math.log(LEAST_BELIEF),
    missing: missingIn(generations, true),
  };
}

/** A filing repeats its figures, and any printing of one will do. */
function holdsAmount({ figures }: Fact, { value }: Figure): boolean {
  return figures.some((other) => Math.abs(other.value) === Math.abs(value));
}

/** What the retriever and the neural generator make of a value. */
export function modelsOn(pool: Pool, pools: Pool[], { facts, query }: GenerationRequest): Signals {
  const { figures } = pool[0];
  const model = beliefIn(pool, false);
  // The models are not told a glossary's or a question's formula as exactly as the formula generator is.
  const isComputed =
    query.clauses.definitions.length > 0 || pools.flat().some(({ formula, score }) => formula && score > 0.5);
  const ranks = figures.map((figure) => facts.findIndex(({ fact }) => holdsAmount(fact, figure)));
  return {
    model,
    modelConsidered: 1 - Math.log(model + LEAST_BELIEF) / Math.log(LEAST_BELIEF),
    modelOnMetric: isComputed ? model : 0,
    modelOnly: Number(pool.every(({ generator }) => generator !== 'formula')),
    retrieved: sum(ranks.map((rank) => (rank < 0 ? 0 : 1 / (1 + rank / 5)))) / ranks.length,
    unusedFact: facts.find(({ fact }) => !figures.some((figure) => holdsAmount(fact, figure)))?.score ?? 0,
  };
}

/** The evidence that the filing holds no answer. */
export function absenceIn(
  { facts, filing, query }: GenerationRequest,
  generations: Generation[],
  { tokens }: Wording,
): Signals {
  const lines = linesOf(filing);
  const words = tokens.flatMap(({ cue, term, words }) => ((cue ?? term) ? [] : words.filter(isTelling)));
  const isUncovered = (year: number): boolean => year > lines.latestYear || year <= lines.latestYear - YEARS_COVERED;
  return {
    formulaMissing: missingIn(generations, true),
    formulaMissingOdds: oddsOf(missingIn(generations, true)),
    unknownWords: Math.min(2, words.filter(({ stem }) => lines.withStem(stem).length === 0).length) / 2,
    otherYear: Number(query.periods.some(({ fiscalYear }) => isUncovered(fiscalYear))),
    ...(facts[0] && { modelMissing: missingIn(generations, false), nothingRetrieved: 1 - facts[0].score }),
  };
}
