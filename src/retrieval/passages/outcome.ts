import type { Asked } from './asked';
import type { Features } from './features';
import { chancesOf, type Ranked } from './ranking';
import type { Runs } from './runs';
import type { Selected } from './selection';
import { sentencesWith, share, type Topic } from './topics';

/** One of the passages answers; the answer is elsewhere in the filing; the filing does not address the question. */
export const OUTCOMES = ['right', 'elsewhere', 'silent'] as const;
export type Outcome = Record<(typeof OUTCOMES)[number], number>;

/** A name of two words that the filing has only apart, as it may "Red" and "Sea". */
function lacksLongName({ topics }: Asked, runs: Runs): boolean {
  return topics.slice(1).some(({ word, kind }, at) => {
    const before = topics[at]!;
    const isName = kind === 'name' && before.kind === 'name' && before.word.end + 1 === word.start;
    return isName && sentencesWith(` ${before.word.stem} ${word.stem} `, runs).length === 0;
  });
}

/** The signs of how a search went, for each outcome. Nothing is weighed for the answer's being elsewhere. */
export function outcomeFeatures(
  asked: Asked,
  ranked: Ranked[],
  selected: Selected[],
  lacking: number,
  runs: Runs,
): Features[] {
  const { main, kinds } = asked;
  const expected = (name: string): number =>
    ranked.reduce((sum, { chance, features }) => sum + chance * (features[name] ?? 0), 0);
  const most = (name: string): number => Math.max(0, ...ranked.map(({ features }) => features[name] ?? 0));
  const isAbsent = (kind: Topic['kind']): number => Number(main.some((topic) => topic.kind === kind && topic.absent));
  const held = selected.reduce((sum, { chance }) => sum + chance, 0);
  const signs: Features = {
    always: 2,
    held: -Math.log(1.02 - held),
    best: selected[0]?.chance ?? 0,
    absentName: 2 * isAbsent('name'),
    absentWord: isAbsent('plain'),
    absentShare: 2 * share(main, ({ absent }) => absent),
    lacksLongName: 2 * Number(lacksLongName(asked, runs)),
    ...Object.fromEntries(['led', 'context', 'rarestLacking'].map((name) => [name, 2 * expected(name)])),
    mostInRun: 2 * most('inRun'),
    meaningLacking: 4 * lacking,
    scoreByWords: most('scoreByWords') / 5,
    words: Math.log(1 + main.length),
    headed: 2 * expected('headed'),
    explainsIt: 2 * expected('subjectExplained'),
    explainsLater: 3 * expected('explainsLater'),
    asksWhether: Number(kinds.includes('whether')),
    asksIdentity: 2 * Number(kinds.includes('identity')),
    asksPlan: Number(kinds.includes('plan')),
    unplanned: Number(kinds.includes('plan')) * (1 - expected('any: plan')),
    likeness: expected('likeness'),
    mostLikeness: most('likeness'),
    asksAmount: Number(kinds.includes('amount')),
    asksReason: Number(kinds.includes('reason')),
    unexplained: Number(kinds.includes('reason')) * (1 - expected('any: reason')),
    hypothetical: expected('any: risk'),
  };
  return OUTCOMES.map((outcome) =>
    outcome === 'elsewhere'
      ? {}
      : Object.fromEntries(Object.entries(signs).map(([name, value]) => [`${outcome}: ${name}`, value])),
  );
}

export function outcomeOf(features: Features[], weights: Features): Outcome {
  const [right, elsewhere, silent] = chancesOf(features, weights) as [number, number, number];
  return { right, elsewhere, silent };
}
