import type { Glossary } from '../../glossary/glossary';
import { innerProduct } from '../../inference/embedder';
import { ELSEWHERE, runFeatures, silenceFeatures, wordMatch, type Asked, type Features } from './features';
import type { Run } from './runs';
import type { RunVectors } from './vectors';
import fitted from './weights.json';

/** Runs taken by each of the two searches: by words, and by meaning. */
export const SHORTLIST = 24;

export interface Candidate {
  run: Run;
  features: Features;
}

export interface Ranking {
  /** Best first, each with the chance that it is the one that answers. */
  runs: { run: Run; chance: number }[];
  /** The chance that the filing does not address the question. */
  silence: number;
}

/** Every run that has a word of the question, best first. */
export function byWords(asked: Asked): Run[] {
  const runs = new Set(asked.topics.flatMap(({ meant, headed }) => [...[...meant].map(({ run }) => run), ...headed]));
  return [...runs]
    .map((run) => ({ run, match: wordMatch(run, asked) }))
    .sort((a, b) => b.match - a.match)
    .map(({ run }) => run);
}

/** The best runs by words, which must have been embedded, and the nearest in meaning of all that have been. */
export function candidatesFor(
  asked: Asked,
  runs: { all: Run[]; byWords: Run[] },
  meaning: { question: Float32Array; vectors: RunVectors },
  glossary: Glossary,
): Candidate[] {
  const likeness = new Map<Run, number>();
  for (const run of runs.all) {
    const vector = meaning.vectors.of(run);
    if (vector) likeness.set(run, innerProduct(vector, meaning.question));
  }
  const nearest = [...likeness].sort((a, b) => b[1] - a[1]).slice(0, SHORTLIST);
  const shortlist = new Set([...runs.byWords.slice(0, SHORTLIST), ...nearest.map(([run]) => run)]);
  return [...shortlist].map((run) => ({ run, features: runFeatures(run, likeness.get(run)!, asked, glossary) }));
}

export function rank(candidates: Candidate[], asked: Asked, weights: Features = fitted): Ranking {
  const odds = (features: Features): number =>
    Math.exp(Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0));
  const weighed = candidates.map(({ run, features }) => ({ run, odds: odds(features) }));
  const silence = odds(silenceFeatures(asked));
  const total = weighed.reduce((sum, each) => sum + each.odds, silence + odds(ELSEWHERE));
  const runs = weighed.sort((a, b) => b.odds - a.odds).map(({ run, odds }) => ({ run, chance: odds / total }));
  return { runs, silence: silence / total };
}
