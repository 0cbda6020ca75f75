import fitted from './confidence.json';
import type { Signals } from './signals';

/** A weight for each signal, with `value` and `absence` as the constants of those two kinds of outcome. */
export type Weights = Record<string, number>;

/** Fitted by `research/binding/main.ts`. */
export interface ConfidenceModel {
  /** When only the formula generator has been asked. */
  quick: Weights;
  /** When the retrievers and the neural generator have been asked too. */
  together: Weights;
  /** The same for a pasted page, which has few figures to mistake and often lacks the question's names and dates. */
  excerpt: Weights;
  /** For a language model's program, of which nothing is known but what the checks show. */
  alone: Weights;
}

export const CONFIDENCE_MODEL: ConfidenceModel = fitted;

function oddsOf(weights: Weights, constant: string, signals: Signals): number {
  return Math.exp(
    Object.entries(signals).reduce(
      (sum, [name, value]) => sum + (weights[name] ?? 0) * value,
      weights[constant] ?? -Infinity,
    ),
  );
}

/**
 * The chance that each value is right, and that the filing holds no answer. What is left over is the chance that the
 * answer is some other value.
 */
export function chancesOf(
  weights: Weights,
  values: Signals[],
  absence: Signals,
): { values: number[]; absence: number } {
  const odds = values.map((signals) => oddsOf(weights, 'value', signals));
  const none = oddsOf(weights, 'absence', absence);
  const total = odds.reduce((sum, each) => sum + each, 1 + none);
  return { values: odds.map((each) => each / total), absence: none / total };
}
