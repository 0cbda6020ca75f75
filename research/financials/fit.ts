import { type Describe, type Packed, WEIGHT_STEP } from '../../src/financials/model/linear';
import { remember } from '../../src/financials/remember';
import { Random } from '../datasets/random';
import { fitNumbered } from '../fitting/softmax';

/** Features by number, which takes a fraction of the memory of their names. */
export interface Described {
  features: Int32Array;
  values: Float32Array;
}

export interface Example {
  company: string;
  weight: number;
}

export interface ClassExample extends Example, Described {
  answer: string;
}

export interface ChoiceExample extends Example {
  options: (Described & { right: boolean })[];
}

export class FeatureNames {
  readonly names: string[] = [];
  /** By place and then by word. */
  private readonly numbers = new Map<string, Map<string, number>>();

  record(describe: Describe): Described {
    const [features, values]: [number[], number[]] = [[], []];
    describe((place, value = 1, word = '') => {
      if (value === 0) return;
      const byWord = remember(this.numbers, place, () => new Map<string, number>());
      features.push(remember(byWord, word, () => this.names.push(word === '' ? place : `${place}\t${word}`) - 1));
      values.push(value);
    });
    return { features: new Int32Array(features), values: new Float32Array(values) };
  }
}

const [EPOCHS, RATE, DAMPING] = [4, 0.45, 1];
/** A class gets a weight for a feature only once it has been mistaken for the answer by this much. */
const WORTH_A_WEIGHT = 0.05;
const LEAST_WEIGHT = 0.09;
/** Each feature is left out of a step this often, so that no single word has to be there. */
const DROPOUT = 0.3;
/** The last share of the steps, over which the weights are averaged. Those after any one step owe much to its luck. */
const AVERAGED = 0.6;

/** Marks the features that two companies show. One company's own words would only be learnt by heart. */
function sharedFeatures(described: { features: Int32Array; company: string }[], count: number): Uint8Array {
  const firstCompany = new Array<string | undefined>(count);
  const shared = new Uint8Array(count);
  for (const { company, features } of described)
    for (const feature of features) if ((firstCompany[feature] ??= company) !== company) shared[feature] = 1;
  return shared;
}

type Weights = [target: number, weight: number][];

function pack(classes: string[], rows: [feature: string, weights: Weights][]): Packed {
  const kept = rows.filter(([, weights]) => weights.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  const all = kept.flatMap(([, weights]) => weights);
  const base64 = (numbers: number[]): string => Buffer.from(Int16Array.from(numbers).buffer).toString('base64');
  return {
    classes,
    features: kept.map(([feature]) => feature).join('\n'),
    counts: base64(kept.map(([, weights]) => weights.length)),
    targets: base64(all.map(([target]) => target)),
    weights: base64(all.map(([, weight]) => Math.round(weight / WEIGHT_STEP))),
  };
}

/** A feature's weights, with the squared slopes by which AdaGrad slows each down. */
interface Row {
  targets: number[];
  weights: number[];
  means: number[];
  energies: number[];
}

/** The features that one step sees. */
type Shown = { row: Row; value: number }[];

function predict(shown: Shown, chances: Float64Array): void {
  chances.fill(0);
  for (const {
    row: { targets, weights },
    value,
  } of shown)
    for (let at = 0; at < targets.length; at++) chances[targets[at]!]! += weights[at]! * value;
  let [top, all] = [-Infinity, 0];
  for (let at = chances.length - 1; at >= 0; at--) if (chances[at]! > top) top = chances[at]!;
  for (let at = 0; at < chances.length; at++)
    all += chances[at] = chances[at]! < top - 9 ? 0 : Math.exp(chances[at]! - top);
  for (let at = 0; at < chances.length; at++) chances[at]! /= all;
}

/** @param lasting The share of the averaged steps that are still to come, which is what this one counts for in the mean. */
function correct(shown: Shown, target: number, error: number, lasting: number): void {
  for (const {
    row: { targets, weights, means, energies },
    value,
  } of shown) {
    let slot = targets.indexOf(target);
    if (slot < 0) {
      slot = targets.push(target) - 1;
      weights.push(0);
      means.push(0);
      energies.push(DAMPING);
    }
    const slope = error * value;
    energies[slot]! += slope * slope;
    const step = (RATE * slope) / Math.sqrt(energies[slot]!);
    weights[slot]! -= step;
    means[slot]! -= step * lasting;
  }
}

/** Logistic regression over hundreds of classes, by AdaGrad, keeping only the weights that come to matter. */
function classWeights(examples: ClassExample[], names: string[]): { classes: string[]; rows: Weights[] } {
  const classes = [...new Set(examples.map(({ answer }) => answer))].sort();
  const numberOf = new Map(classes.map((name, at) => [name, at]));
  const shared = sharedFeatures(examples, names.length);
  const rows = names.map((): Row => ({ targets: [], weights: [], means: [], energies: [] }));
  const chances = new Float64Array(classes.length);
  const leastError = classes.length > 10 ? WORTH_A_WEIGHT : WORTH_A_WEIGHT / 10;
  const random = new Random('financials');
  const steps = EPOCHS * examples.length;
  let stepsLeft = steps;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, values, answer, weight } of random.shuffled(examples)) {
      const lasting = Math.min(1, stepsLeft-- / (AVERAGED * steps));
      const shown: Shown = [];
      for (let at = 0; at < features.length; at++)
        if (shared[features[at]!] && random.next() > DROPOUT)
          shown.push({ row: rows[features[at]!]!, value: values[at]! / (1 - DROPOUT) });
      predict(shown, chances);
      chances[numberOf.get(answer)!]! -= 1;
      for (let target = 0; target < chances.length; target++)
        if (Math.abs(chances[target]!) > leastError) correct(shown, target, chances[target]! * weight, lasting);
    }
  }
  const weightsOf = ({ targets, means }: Row): Weights => targets.map((target, slot) => [target, means[slot]!]);
  return { classes, rows: rows.map((row) => weightsOf(row).filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)) };
}

/** A classifier for each set of examples, all in one table, so that their features are stored and looked up once. */
export function fitSideBySide(sets: ClassExample[][], { names }: FeatureNames): Packed {
  const fitted = sets.map((examples) => classWeights(examples, names));
  const classes = fitted.flatMap((each) => each.classes);
  const weightsAt = (feature: number): Weights =>
    fitted.flatMap(({ classes: [first], rows }) =>
      rows[feature]!.map(([target, weight]): Weights[number] => [classes.indexOf(first!) + target, weight]),
    );
  return pack(
    classes,
    names.map((name, at) => [name, weightsAt(at)]),
  );
}

export function fitClasses(examples: ClassExample[], names: FeatureNames): Packed {
  return fitSideBySide([examples], names);
}

export function fitChoices(examples: ChoiceExample[], { names }: FeatureNames, ridge: number): Packed {
  const shared = sharedFeatures(
    examples.flatMap(({ company, options }) => options.map(({ features }) => ({ features, company }))),
    names.length,
  );
  const isShared = new Set(names.filter((_, at) => shared[at]));
  const limits = (name: string): [number, number] => (isShared.has(name) ? [-Infinity, Infinity] : [0, 0]);
  const weights = fitNumbered(examples, names, { ridge, rounds: 110, limits });
  return pack(
    ['score'],
    names.map((name, at) => [name, Math.abs(weights[at]!) < LEAST_WEIGHT / 6 ? [] : [[0, weights[at]!]]]),
  );
}
