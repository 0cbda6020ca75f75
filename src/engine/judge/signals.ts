import { roundingOf } from '../../financials/rounding';
import { isTelling } from '../../binding/figures/sought';
import { groupOf, weightOf, type Group, type Scored } from '../../binding/figures/tally';
import type { Fact, Figure } from '../../filing/filing';
import { linesOf } from '../../financials/lines/lines';
import type { Generation, GenerationRequest } from '../../generation/generator';
import { isOtherKind } from '../../generation/readings';
import type { Pool, Worked } from './candidates';
import { isImplausible } from './plausibility';
import type described from './signals.json';
import type { Source } from './sources';
import type { Wording } from './wording';

/** Evidence for one outcome, each part roughly between 0 and 1. `signals.json` says what each one means. */
export type Signal = keyof typeof described.for | keyof typeof described.against | keyof typeof described.absence;
export type Signals = Partial<Record<Signal, number>>;

/** Most right readings score better than minus this. */
const FAIR_FIT = 2;
const LEAST_BELIEF = 0.003;
/** Statements go back this many years. */
const YEARS_COVERED = 3;
const SIGNAL_OF: Partial<Record<Group, Signal>> = { period: 'periodFlaw', retrieval: 'farWords', absence: 'missing' };

function sum(numbers: number[]): number {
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

/** What can be checked of any program, whichever generator wrote it. */
export function checksOn(worked: Worked, { query }: GenerationRequest, wording: Wording): Signals {
  const {
    sources,
    figures,
    working: { value, unit },
    periodMatch,
  } = worked;
  const shareThat = (holds: (source: Source) => unknown): number => sources.filter(holds).length / sources.length;
  const [unexplained, dropped] = [wording.unexplained(worked), wording.dropped(worked)];
  const notes = new Set(sources.flatMap(({ line }) => (line?.statement ? [] : (line?.fact.row?.table ?? line?.fact))));
  const kind =
    unit === 'percent' || unit === 'ratio' || unit === 'shares'
      ? unit
      : /^[A-Z]{3}$|^money$/.test(unit ?? '') && 'money';
  return {
    period: periodMatch,
    onStatements: Number(shareThat(({ line }) => line?.statement) === 1),
    tagged: Number(shareThat(({ figure }) => figure.xbrl) === 1),
    foots: shareThat(({ figure, descriptions }) => descriptions.financials.sumsWith(figure).some(({ ok }) => ok)),
    repeated: shareThat(({ figure, descriptions }) => descriptions.financials.repeatsOf(figure).length),
    unexplained: Math.min(2, sum(unexplained.map(({ share }) => share))) / 2,
    unexplainedName: Math.max(0, ...unexplained.map(({ word, share }) => (word.weight > 1 ? share : 0))),
    unusedTerm: Math.min(1, wording.unusedTerms(worked).length),
    unasked: Math.min(4, wording.unasked(worked).length) / 4,
    ...wording.unusedCues(worked),
    droppedTerm: Math.min(2, dropped.terms) / 2,
    droppedHint: Math.min(2, dropped.hints) / 2,
    sentences: Number(/[.?!] +[A-Z]/.test(query.text)),
    termsMerged: Number(new Set(wording.tokens.flatMap(({ term }) => term ?? [])).size > 1 && figures.length === 1),
    unusedNumber: Number(figures.length === 1 && unexplained.some(({ word, share }) => share > 0.9 && /^\d/.test(word.text))),
    otherKind: Number(kind && typeof value === 'number' && isOtherKind(kind, value, query.asking)),
    implausible: Number(isImplausible(worked, wording)),
    trivial: Number(value === 0 || value === 1),
    negative: Number(figures.some((figure) => figure.value < 0) && typeof value === 'number' && value < 0),
    fromSentence: Number(sources.some(({ line }) => !line?.fact.row)),
    roundedOperand: Number(
      figures.length > 1 && figures.some((figure) => roundingOf(figure) > Math.abs(figure.value) / 200),
    ),
    scattered: Number(notes.size > 1),
    operands: Math.log2(figures.length) / 2,
    words: Math.log2(1 + wording.tokens.filter(({ period }) => !period).length) / 4,
    spelledOut: Number(query.clauses.definitions.length > 0),
  };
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

/** What the formula generator makes of a value, against the others proposed. */
export function beliefsIn(pool: Pool, pools: Pool[], generations: Generation[]): Signals {
  const belief = beliefIn(pool, true);
  const formula = pool.find(({ fit }) => fit);
  return {
    ...(formula?.fit && flawsIn(formula.fit)),
    belief,
    beliefOdds: oddsOf(belief),
    poorFit: Math.min(1, Math.max(0, -(formula?.fit?.score ?? -Infinity) - FAIR_FIT) / FAIR_FIT),
    rival: Math.max(0, ...pools.map((other) => (other === pool ? 0 : beliefIn(other, true)))),
    missing: missingIn(generations, true),
    namedMetric: Number(formula?.formula !== undefined),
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
    modelRival: isComputed ? 0 : Math.max(0, ...pools.map((other) => (other === pool ? 0 : beliefIn(other, false)))),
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
