import { Linear, type Describe, type Packed } from '../../../financials/model/linear';
import type { Signals } from '../signals';
import fitted from './expectedWeights.json';
import type { Profile } from './profile';
import { TRAITS } from './traits';

/** Fitted by `research/binding/main.ts`. */
export interface ExpectedWeights {
  /** A class for each kind of each trait, named for both. */
  kinds: Packed;
  /** For each stem, how often the right figure's name has it when a question does. */
  naming: Record<string, number>;
}

/** In log odds against the likeliest kind. Nothing is stranger than this. */
const MOST_SURPRISE = 6;

/** What questions in such words have come to before: "how much was put into" is a flow, and "how big is" a balance. */
export class Expectations {
  private readonly model: Linear;
  private readonly classes: string[];
  private readonly naming: Map<string, number>;

  constructor({ kinds, naming }: ExpectedWeights) {
    this.model = new Linear(kinds);
    this.classes = kinds.classes;
    this.naming = new Map(Object.entries(naming));
  }

  /** For one question, how far any value is from what its wording calls for. */
  of(wording: Describe): (profile: Profile) => Signals {
    const scores = this.model.score(wording);
    return ({ traits, lacking }) => {
      const signals: Signals = { usualWord: Math.max(0, ...lacking.map((stem) => this.naming.get(stem) ?? 0)) };
      for (const trait of TRAITS) {
        if (traits[trait] === undefined) continue;
        const likeliest = Math.max(...scores.filter((_, at) => this.classes[at]!.startsWith(trait)));
        const own = scores[this.classes.indexOf(`${trait} ${traits[trait]}`)] ?? -Infinity;
        signals[trait] = Math.min(MOST_SURPRISE, likeliest - own) / (MOST_SURPRISE / 2);
      }
      return signals;
    };
  }
}

export const EXPECTATIONS = new Expectations(fitted);
