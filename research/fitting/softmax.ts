export type Features = Record<string, number>;

/** Some options of which one is to be picked. Picking any of those marked `right` will do. */
export interface Choice {
  options: { features: Features; right: boolean }[];
  weight?: number;
}

export interface Fitting {
  /** The penalty on each squared weight, against the summed log loss. */
  ridge?: number | ((name: string) => number);
  rounds?: number;
  /** Where the weights start, and what the penalty holds them to. Zero for a name that is not here. */
  start?: Features;
  /** The least and the most that a weight may be. */
  limits?: (name: string) => [number, number];
}

const RATE = 0.15;
const [MOMENTUM, SMOOTHING] = [0.9, 0.99];

/** A choice with its features by number. A feature may come twice, and then counts twice. */
export interface NumberedChoice {
  options: { features: Int32Array; values: Float32Array | Float64Array; right: boolean }[];
  weight: number;
}

function addSlope(slope: Float64Array, weights: Float64Array, { weight, options }: NumberedChoice): void {
  const scores = options.map(({ features, values }) => {
    let score = 0;
    for (let each = 0; each < features.length; each++) score += values[each]! * weights[features[each]!]!;
    return score;
  });
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top) + Number.MIN_VALUE);
  const all = odds.reduce((sum, each) => sum + each);
  const wanted = odds.reduce((sum, each, option) => (options[option]!.right ? sum + each : sum), 0);
  options.forEach(({ features, values, right }, option) => {
    const excess = weight * (odds[option]! / all - (right ? odds[option]! / wanted : 0));
    for (let each = 0; each < features.length; each++) slope[features[each]!]! += excess * values[each]!;
  });
}

/** For each name, the weight under which a softmax over each choice's options puts most on the right ones, by full-batch Adam. */
export function fitNumbered(
  choices: NumberedChoice[],
  names: string[],
  { ridge = 1, rounds = 250, start = {}, limits }: Fitting = {},
): Float64Array {
  const answerable = choices.filter(({ options }) => options.some(({ right }) => right));
  const centres = names.map((name) => start[name] ?? 0);
  const ridges = names.map((name) => (typeof ridge === 'number' ? ridge : ridge(name)));
  const bounds = names.map((name) => limits?.(name) ?? ([-Infinity, Infinity] as const));
  const weights = Float64Array.from(centres);
  const [velocity, energy] = [new Float64Array(names.length), new Float64Array(names.length)];

  for (let round = 1; round <= rounds; round++) {
    const slope = weights.map((weight, at) => ridges[at]! * (weight - centres[at]!));
    for (const choice of answerable) addSlope(slope, weights, choice);
    const rate = RATE * (1 - (round - 1) / rounds);
    const [settled, smoothed] = [1 - MOMENTUM ** round, 1 - SMOOTHING ** round];
    slope.forEach((each, at) => {
      velocity[at] = MOMENTUM * velocity[at]! + (1 - MOMENTUM) * each;
      energy[at] = SMOOTHING * energy[at]! + (1 - SMOOTHING) * each ** 2;
      const spread = Math.sqrt(energy[at] / smoothed) + 1e-8;
      const moved = weights[at]! - (rate * velocity[at]) / settled / spread;
      weights[at] = Math.min(bounds[at]![1], Math.max(bounds[at]![0], moved));
    });
  }
  return weights;
}

/** The same for features by name. */
export function fitSoftmax(choices: Choice[], fitting?: Fitting): Features {
  const columns = new Map<string, number>();
  const columnOf = (name: string): number => columns.get(name) ?? columns.set(name, columns.size).size - 1;
  const numbered = choices
    .filter(({ options }) => options.some(({ right }) => right))
    .map(({ options, weight = 1 }) => ({
      weight,
      options: options.map(({ features, right }) => {
        const entries = Object.entries(features).map(([name, value]) => [columnOf(name), value] as const);
        const present = entries.filter(([, value]) => value !== 0);
        return {
          right,
          features: Int32Array.from(present, ([at]) => at),
          values: Float64Array.from(present, ([, value]) => value),
        };
      }),
    }));
  const weights = fitNumbered(numbered, [...columns.keys()], fitting);
  return Object.fromEntries(
    [...columns.keys()].sort().map((name) => [name, Math.round(weights[columns.get(name)!]! * 1000) / 1000 + 0]),
  );
}
