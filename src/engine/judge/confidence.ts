import fitted from './confidence.json';
import type { Signals } from './signals';

/** A logistic model: a weight for each signal, and `bias`. */
export type Weights = Record<string, number>;

export interface ConfidenceModel {
  /** The chance that a value is right, when only the formula generator has been asked and nothing retrieved. */
  quick?: Weights;
  /** The chance that a value is right, when the formula generator and a model have both been asked. */
  together: Weights;
  /** The same for one generator on its own, such as a language model. */
  alone: Weights;
  /** The chance that the filing holds no answer. */
  missing: Weights;
}

export const CONFIDENCE_MODEL: ConfidenceModel = fitted;

export function chance(weights: Weights, signals: Signals): number {
  const logit = Object.entries(signals).reduce(
    (sum, [name, value]) => sum + (weights[name] ?? 0) * value,
    weights.bias ?? 0,
  );
  return 1 / (1 + Math.exp(-logit));
}

/** A language model is as sure of a wrong program as of a right one, and no labelled answers of its own say how often. */
const MODEL_DISCOUNT = 0.72;

/** With one generator there is no agreement to go by. */
export function aloneSignals({
  formula = 0,
  model = 0,
  retrieval = 0,
  unexplained = 0,
  period = 0,
  unknownScale = 0,
}: Signals): Signals {
  return { belief: Math.max(formula, model * MODEL_DISCOUNT), retrieval, unexplained, period, unknownScale };
}
