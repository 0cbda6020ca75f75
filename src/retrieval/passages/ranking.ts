import type { Candidate, Features } from './features';

/** A sentence, with the chance that it is the one that answers, given that one of those ranked does. */
export interface Ranked extends Candidate {
  chance: number;
}

/** The softmax of some options' weighed features. */
export function chancesOf(options: Features[], weights: Features): number[] {
  const scores = options.map((features) => {
    let score = 0;
    for (const name in features) score += features[name]! * (weights[name] ?? 0);
    return score;
  });
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** Best first. */
export function rank(candidates: Candidate[], weights: Features): Ranked[] {
  const chances = chancesOf(
    candidates.map(({ features }) => features),
    weights,
  );
  return candidates
    .map((candidate, at) => ({ ...candidate, chance: chances[at]! }))
    .sort((a, b) => b.chance - a.chance);
}
