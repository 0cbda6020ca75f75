import type { Outcome } from './questions';

export interface Rate {
  count: number;
  of: number;
}

export type Measure = 'right' | 'answered' | 'rightWhenAnswered' | 'notFound' | 'retrieved' | 'shown';

export interface QuestionScores {
  /** For all questions, and for each part. */
  totals: Record<string, Record<Measure, Rate>>;
  /** The breakdowns cover the `work` part only. */
  byKind: Record<string, Rate>;
  byFormat: Record<string, Rate>;
  failuresByStage: Record<string, Rate>;
}

function rate(outcomes: Outcome[], holds: (outcome: Outcome) => boolean | undefined): Rate {
  const verdicts = outcomes.map(holds).filter((verdict) => verdict !== undefined);
  return { count: verdicts.filter(Boolean).length, of: verdicts.length };
}

function totalsOf(outcomes: Outcome[]): Record<Measure, Rate> {
  return {
    right: rate(outcomes, ({ right }) => right),
    answered: rate(outcomes, ({ answer }) => answer.status === 'answered'),
    rightWhenAnswered: rate(outcomes, ({ answer, right }) => (answer.status === 'answered' ? right : undefined)),
    notFound: rate(outcomes, ({ labelled, right }) => (labelled.answer === null ? right : undefined)),
    retrieved: rate(outcomes, ({ retrieved }) => retrieved),
    shown: rate(outcomes, ({ shown }) => shown),
  };
}

function grouped<T>(
  outcomes: Outcome[],
  keyOf: (outcome: Outcome) => string | undefined,
  score: (group: Outcome[]) => T,
): Record<string, T> {
  const keys = [...new Set(outcomes.flatMap((outcome) => keyOf(outcome) ?? []))];
  return Object.fromEntries(keys.map((key) => [key, score(outcomes.filter((outcome) => keyOf(outcome) === key))]));
}

export function scoreQuestions(outcomes: Outcome[]): QuestionScores {
  const work = outcomes.filter(({ part }) => part === 'work');
  const failures = work.filter(({ right }) => !right);
  const accuracy = (group: Outcome[]): Rate => rate(group, ({ right }) => right);
  return {
    totals: {
      all: totalsOf(outcomes),
      ...(work.length < outcomes.length && grouped(outcomes, ({ part }) => part, totalsOf)),
    },
    byKind: grouped(work, ({ labelled }) => labelled.kind, accuracy),
    byFormat: grouped(work, ({ format }) => format, accuracy),
    failuresByStage: grouped(
      failures,
      ({ stage }) => stage,
      (group) => ({ count: group.length, of: failures.length }),
    ),
  };
}

export function formatRate({ count, of }: Rate): string {
  return of === 0 ? '-' : `${((100 * count) / of).toFixed(1)}% (${count}/${of})`;
}
