import type { Expectations, ExpectedWeights } from '../../src/engine/judge/expected/expectations';
import type { Profile } from '../../src/engine/judge/expected/profile';
import { TRAITS, type Trait } from '../../src/engine/judge/expected/traits';
import { groupBy } from '../../src/financials/groupBy';
import { FeatureNames, fitSideBySide, type ClassExample } from '../financials/fit';
import type { Case, JudgeLesson } from './judgeLessons';

/** As if each word had been asked this many times more, and not been in the name. */
const UNSEEN = 2;
const LEAST_RATE = 0.3;

/** One company's own words would only be learnt by heart. */
function namingRates(answers: { company: string; profile: Profile }[]): ExpectedWeights['naming'] {
  const uses = answers.flatMap(({ company, profile: { named, lacking } }) =>
    [...named, ...lacking].map((stem) => ({ stem, company, isNamed: named.includes(stem) })),
  );
  const rates = [...groupBy(uses, ({ stem }) => stem)].flatMap(([stem, own]): [string, number][] => {
    const rate = own.filter(({ isNamed }) => isNamed).length / (own.length + UNSEEN);
    const isShared = own.some(({ company }) => company !== own[0]!.company);
    return isShared && rate >= LEAST_RATE ? [[stem, Math.round(rate * 100) / 100]] : [];
  });
  return Object.fromEntries(rates.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Every question that was answered rightly teaches what its wording calls for, and not only the few that went wrong. */
export function fitExpectations(lessons: JudgeLesson[]): ExpectedWeights {
  const names = new FeatureNames();
  const answers = lessons.flatMap(({ company, quick: { asked, pools } }) => {
    const profile = pools.find(({ right }) => right)?.profile;
    return profile ? { company, profile, weight: 1, ...names.record(asked) } : [];
  });
  const examplesOf = (trait: Trait): ClassExample[] =>
    answers.flatMap((each) => {
      const kind = each.profile.traits[trait];
      return kind === undefined ? [] : { ...each, answer: `${trait} ${kind}` };
    });
  return { kinds: fitSideBySide(TRAITS.map(examplesOf), names), naming: namingRates(answers) };
}

/** A lesson as the judge would have heard it under other expectations than those shipped. */
export function underExpectations(lesson: JudgeLesson, expectations: Expectations): JudgeLesson {
  const surprisesAt = expectations.of(lesson.quick.asked);
  const reheard = (hearing: Case): Case => ({
    ...hearing,
    pools: hearing.pools.map((pool) => {
      const surprises = surprisesAt(pool.profile);
      return { ...pool, checks: { ...pool.checks, ...surprises }, signals: { ...pool.signals, ...surprises } };
    }),
  });
  return { ...lesson, quick: reheard(lesson.quick), together: lesson.together && reheard(lesson.together) };
}
