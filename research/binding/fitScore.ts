import features from '../../src/binding/figures/features.json';
import { fitSoftmax, type Choice, type Features } from '../fitting/softmax';
import priors from './priors.json';
import type { ScoreLesson } from './scoreLessons';

const DESCRIPTIONS = new Map(Object.values(features).flatMap((group) => Object.entries<string>(group)));
const RIDGE = 4;
/** A figure whose period is in doubt must rank below one whose period is not. */
const LEAST_PERIOD_COST = -0.05;

/** A flaw can only cost, so that 0 stays the score of a perfect match. */
function limitsOf(name: string): [number, number] {
  if (DESCRIPTIONS.get(name)?.startsWith('Either way')) return [-Infinity, Infinity];
  if (DESCRIPTIONS.get(name)?.startsWith('In favour')) return [0, Infinity];
  return [-Infinity, name in features.period ? LEAST_PERIOD_COST : 0];
}

/**
 * The weights that put most of each lesson's chance on its right options. A flaw that costs enough never shows among
 * the options, and a fit from zero would forget it, so each weight is held to a first guess.
 */
export function fitScore(lessons: ScoreLesson[], ridge = RIDGE): Features {
  const fitted: Features = {
    ...priors,
    ...fitSoftmax(lessons, { start: priors, ridge, limits: limitsOf, rounds: 80 }),
  };
  return Object.fromEntries([...DESCRIPTIONS.keys()].map((name) => [name, Math.round(fitted[name]! * 100) / 100 + 0]));
}

/** The chance that some weights give a lesson's right options, and whether the best option is one of them. */
export function marksFor({ options }: Choice, weights: Features): { chance: number; isFirst: boolean } {
  const odds = options.map(({ features }) =>
    Math.exp(Object.entries(features).reduce((sum, [name, amount]) => sum + (weights[name] ?? 0) * amount, 0)),
  );
  const right = odds.reduce((sum, each, at) => (options[at]!.right ? sum + each : sum), 0);
  return {
    chance: right / odds.reduce((sum, each) => sum + each),
    isFirst: options[odds.indexOf(Math.max(...odds))]!.right,
  };
}
