import { ABSENT, END } from './symbols';

export interface Beam {
  chosen: number[];
  logProbability: number;
}

const WIDTH = 8;
/** A beam this far behind the best finished one can no longer matter. */
const HOPELESS = 7;

/**
 * Finds the likeliest complete sequences, best first. `next` gives log-probabilities over all choices for each prefix; they are
 * renormalised over those that `allowed` returns.
 */
export async function beamSearch(
  allowed: (chosen: number[]) => number[],
  next: (prefixes: number[][]) => Promise<Float32Array[]>,
  signal?: AbortSignal,
): Promise<Beam[]> {
  const finished: Beam[] = [];
  let beams: Beam[] = [{ chosen: [], logProbability: 0 }];
  while (beams.length > 0) {
    signal?.throwIfAborted();
    const scores = await next(beams.map((beam) => beam.chosen));
    const extended = beams
      .flatMap((beam, at) => extend(beam, allowed(beam.chosen), scores[at]!))
      .sort(likeliestFirst)
      .slice(0, WIDTH);
    finished.push(...extended.filter(isFinished));
    const floor = Math.max(...finished.map((beam) => beam.logProbability)) - HOPELESS;
    beams = extended.filter((beam) => !isFinished(beam) && beam.logProbability > floor);
  }
  return finished.sort(likeliestFirst);
}

function likeliestFirst(a: Beam, b: Beam): number {
  return b.logProbability - a.logProbability;
}

function isFinished({ chosen }: Beam): boolean {
  return chosen.at(-1) === END || chosen.at(-1) === ABSENT;
}

function extend({ chosen, logProbability }: Beam, choices: number[], scores: Float32Array): Beam[] {
  const total = Math.log(choices.reduce((sum, choice) => sum + Math.exp(scores[choice]!), 0));
  return choices.map((choice) => ({
    chosen: [...chosen, choice],
    logProbability: logProbability + scores[choice]! - total,
  }));
}
