import { PERIOD_WEIGHTS } from '../../financials/periodFit';
import features from './features.json';
import fitted from './weights.json';

/** A kind of flaw in a figure, as the judge weighs and explains it. */
export type Group = keyof typeof features;

/** Something that counts against a figure, or in a few cases for it. `features.json` says what each one means. */
export type Feature = { [Each in Group]: keyof (typeof features)[Each] }[Group];

/** Features, each with how much of it there is. One may be listed more than once. */
export type Features = readonly (readonly [Feature, number])[];

/** Fitted by `research/binding/main.ts`, which tries new weights by setting them here. */
export const WEIGHTS = new Map<string, number>(Object.entries({ ...fitted, ...PERIOD_WEIGHTS }));

const GROUPS = new Map(
  Object.entries(features).flatMap(([group, named]) =>
    Object.keys(named).map((name) => [name, group as Group] as const),
  ),
);

export function groupOf(feature: Feature): Group {
  return GROUPS.get(feature)!;
}

export function weightOf(feature: Feature): number {
  return WEIGHTS.get(feature) ?? 0;
}

/** A score, which is the logarithm of a chance and 0 for a perfect match, with the features that it is the sum of. */
export interface Scored {
  score: number;
  features: Features;
}

/** Adds features up to a score. */
export class Tally implements Scored {
  score = 0;
  readonly features: Features[number][] = [];

  add(feature: Feature, amount: number | boolean = 1): this {
    if (!amount) return this;
    this.score += weightOf(feature) * Number(amount);
    this.features.push([feature, Number(amount)]);
    return this;
  }

  addAll({ score, features }: Scored): this {
    this.score += score;
    this.features.push(...features);
    return this;
  }
}

/** A copy with one feature more. */
export function hasFeature(scored: Partial<Scored> | undefined, feature: Feature): boolean {
  return scored?.features?.some(([each]) => each === feature) ?? false;
}

export function withFeature<T extends Scored>(scored: T, feature: Feature, amount: number | boolean = 1): T {
  return amount ? { ...scored, ...new Tally().addAll(scored).add(feature, amount) } : scored;
}

export function bestFirst<T extends { score: number }>(scored: T[]): T[] {
  return scored.sort((a, b) => b.score - a.score);
}
