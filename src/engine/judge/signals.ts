import { coverage } from '../../binding/figures/coverage';
import { linesAbout } from '../../binding/figures/termMatch';
import type { Fact, Figure } from '../../filing/filing';
import { linesOf } from '../../financials/lines/lines';
import { termsOf } from '../../financials/terms';
import type { Generation, GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import type { Clauses } from '../../query/clauses/clauses';
import { tokenize, type Token } from '../../query/grammar/tokens';
import type { Pool, Worked } from './candidates';

/** Named evidence for one outcome, each part roughly between 0 and 1. */
export type Signals = Record<string, number>;

const WORST_FIT = -6;
const LEAST_BELIEF = 0.003;
const RATIO_UNIT = /^(?:percent|points|ratio)$/;

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The evidence about one question's candidates that does not depend on which generator wrote them. */
export class Evidence {
  private readonly tokens: Token[];

  constructor(
    private readonly request: GenerationRequest,
    private readonly generations: Generation[],
    private readonly clauses: Clauses,
    private readonly glossary: Glossary,
  ) {
    const asked = clauses.definitions.length > 0 ? clauses.definitions.map(({ body }) => body).join(', ') : clauses.ask;
    this.tokens = tokenize(asked, request.filing, termsOf(glossary)).filter(
      (token) => !token.cue && token.words.some((word) => word.weight >= 0.5),
    );
  }

  /** The words of the question that none of the figures accounts for, each with how far that is so. */
  unexplained(figures: Figure[]): { text: string; share: number }[] {
    const lines = linesOf(this.request.filing);
    const used = figures.flatMap((figure) => lines.of(figure) ?? []);
    const isAbout = ({ term }: Token): boolean =>
      term !== undefined &&
      [term, ...termsOf(this.glossary).partsOf(term)].some(
        (each) => each.lineItem && used.some((line) => linesAbout(each, lines, this.glossary).has(line)),
      );
    const defined = this.clauses.definitions.map(({ name }) => name?.toLowerCase());
    return this.tokens
      .filter((token) => !isAbout(token) && !(token.number && figures.length > 1))
      .flatMap((token) =>
        token.words.filter((word) => word.weight >= 0.5 && !defined.includes(word.text.toLowerCase())),
      )
      .map((word) => ({ text: word.text, share: 1 - Math.max(0, ...used.map((line) => coverage(word, line))) }));
  }

  /** Whether a pool's value is right. */
  forPool(pool: Pool, pools: Pool[]): Signals {
    const [shown] = pool;
    const belief = (members: Worked[], ofFormula: boolean): number =>
      Math.min(
        1,
        sum(members.filter(({ generator }) => (generator === 'formula') === ofFormula).map(({ score }) => score)),
      );
    const [formula, model] = [belief(pool, true), belief(pool, false)];
    const isComputed =
      this.clauses.definitions.length > 0 || pools.some((each) => each.some((one) => one.formula && one.score > 0.5));
    return {
      formula,
      formulaFit: Math.max(WORST_FIT, ...pool.map(({ fit }) => fit ?? WORST_FIT)) / -WORST_FIT + 1,
      model,
      // A fortieth of the beam is far more than none of it.
      modelConsidered: 1 - Math.log(model + LEAST_BELIEF) / Math.log(LEAST_BELIEF),
      // The models are not told a glossary's or a question's formula as exactly as the formula generator is.
      modelOnMetric: isComputed ? model : 0,
      agreement: Math.sqrt(formula * model),
      modelRival: Math.max(
        0,
        ...pools.filter((other) => other !== pool).map((other) => (isComputed ? 0 : belief(other, false))),
      ),
      retrieval: Math.max(...pool.map(({ figures }) => this.retrieval(figures))),
      unusedFact: Math.min(...pool.map(({ figures }) => this.bestUnused(figures))),
      unexplained: Math.min(...pool.map(({ figures }) => this.unexplainedShare(figures))),
      period: Math.max(...pool.map(({ periodMatch }) => periodMatch)),
      unknownScale: Number(hasUnknownScale(shown)),
      otherUnit: Number(this.isOtherUnit(shown)),
      // A figure less itself, or over itself.
      trivial: Number(shown.working.value === 0 || shown.working.value === 1),
      missing: Math.max(0, ...this.generations.map(({ missing }) => missing?.score ?? 0)),
    };
  }

  /** Whether the filing holds no answer. */
  forMissing(pools: Pool[]): Signals {
    const missing = (ofFormula: boolean): number =>
      Math.max(
        0,
        ...this.generations.filter((each) => isFromFormula(each) === ofFormula).map((each) => each.missing?.score ?? 0),
      );
    const all = pools.flat();
    return {
      formulaMissing: missing(true),
      modelMissing: missing(false),
      bestBelief: Math.max(0, ...pools.map((pool) => sum(pool.map(({ score }) => score)))) / this.generations.length,
      topRetrieval: this.request.facts[0]?.score ?? 0,
      unexplained: Math.min(1, ...all.map(({ figures }) => this.unexplainedShare(figures))),
    };
  }

  private unexplainedShare(figures: Figure[]): number {
    return Math.min(1, sum(this.unexplained(figures).map(({ share }) => share)) / 2);
  }

  /** 1 when the ranker put every operand's fact first, falling towards 0 with their ranks. */
  private retrieval(figures: Figure[]): number {
    const ranks = figures.map((figure) => this.request.facts.findIndex(({ fact }) => holdsAmount(fact, figure)));
    return sum(ranks.map((rank) => (rank < 0 ? 0 : 1 / (1 + rank / 5)))) / ranks.length;
  }

  /** The ranker's score for the best fact that supplied none of the figures. */
  private bestUnused(figures: Figure[]): number {
    return this.request.facts.find(({ fact }) => !figures.some((figure) => holdsAmount(fact, figure)))?.score ?? 0;
  }

  private isOtherUnit({ working: { value, unit } }: Worked): boolean {
    const gives = RATIO_UNIT.test(unit ?? '') ? 'ratio' : 'amount';
    return typeof value === 'number' && this.generations.some(({ asksFor = gives }) => asksFor !== gives);
  }
}

/** A filing repeats its figures, and any printing of one will do. */
function holdsAmount({ figures }: Fact, { value }: Figure): boolean {
  return figures.some((other) => Math.abs(other.value) === Math.abs(value));
}

function isFromFormula({ candidates, missing }: Generation): boolean {
  return (candidates[0] ?? missing)?.generator === 'formula';
}

/** An amount whose table does not say whether it is in thousands or millions. A ratio does not depend on that. */
export function hasUnknownScale({ figures, working }: Worked): boolean {
  const isAmount =
    typeof working.value === 'number' && !/^(?:percent|points|ratio|days)$|\/share$/.test(working.unit ?? '');
  return isAmount && figures.some(({ scale, unit }) => scale === null && unit.kind === 'money');
}
