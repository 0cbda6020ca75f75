import { extname } from 'node:path';
import type { Result } from '../../src/engine/result';
import type { Outcome } from './questions';

type Scored = Outcome<Result>;

export interface Rate {
  count: number;
  of: number;
}

export type Measure = 'right' | 'answered' | 'rightWhenAnswered' | 'notFound' | 'retrieved' | 'shown';

export type Totals = Record<Measure, Rate>;

/** What would come of trusting only the results with at least this confidence. */
export interface CurvePoint {
  confidence: number;
  coverage: Rate;
  precision: Rate;
}

export interface QuestionScores {
  /** For all questions, and for each part where there are both. */
  totals: Record<string, Totals>;
  /** Where there are both parts, the breakdowns cover `work` only: the few `check` questions could be picked out. */
  breakdowns: Record<'kind' | 'format' | 'form', Record<string, Totals>>;
  /** The share that is right, from `breakdowns`. */
  byKind: Record<string, Rate>;
  byFormat: Record<string, Rate>;
  failuresByStage: Record<string, Rate>;
  curve: CurvePoint[];
}

const CURVE_STEPS = 20;

function rate(outcomes: Scored[], holds: (outcome: Scored) => boolean | undefined): Rate {
  const verdicts = outcomes.map(holds).filter((verdict) => verdict !== undefined);
  return { count: verdicts.filter(Boolean).length, of: verdicts.length };
}

function totalsOf(outcomes: Scored[]): Totals {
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
  outcomes: Scored[],
  keyOf: (outcome: Scored) => string | undefined,
  score: (group: Scored[]) => T,
): Record<string, T> {
  const keys = [...new Set(outcomes.flatMap((outcome) => keyOf(outcome) ?? []))];
  return Object.fromEntries(keys.map((key) => [key, score(outcomes.filter((outcome) => keyOf(outcome) === key))]));
}

/** A point for each twentieth of the questions, surest first. No threshold can part equal confidences. */
function curveOf(outcomes: Scored[]): CurvePoint[] {
  const given = outcomes.filter(({ answer }) => answer.status !== 'not-found');
  const confidences = given.map(({ answer }) => answer.confidence).sort((a, b) => b - a);
  const thresholds = Array.from({ length: CURVE_STEPS }, (_, step) => {
    const wanted = Math.ceil(((step + 1) * outcomes.length) / CURVE_STEPS);
    return confidences[Math.min(wanted, confidences.length) - 1] ?? [];
  }).flat();
  return [...new Set(thresholds)].map((confidence) => {
    const trusted = given.filter(({ answer }) => answer.confidence >= confidence);
    return {
      confidence,
      coverage: { count: trusted.length, of: outcomes.length },
      precision: rate(trusted, ({ right }) => right),
    };
  });
}

export function scoreQuestions(outcomes: Scored[]): QuestionScores {
  const work = outcomes.filter(({ part }) => part === 'work');
  const detailed = work.length > 0 ? work : outcomes;
  const failures = detailed.filter(({ right }) => !right);
  const kindOf = ({ labelled }: Scored): string => labelled.kind;
  const formatOf = ({ labelled }: Scored): string => extname(labelled.file).slice(1);
  const formOf = ({ labelled }: Scored): string | undefined => /-(\w+)-/.exec(labelled.file)?.[1];
  const accuracy = (group: Scored[]): Rate => rate(group, ({ right }) => right);
  return {
    totals: {
      all: totalsOf(outcomes),
      ...(detailed.length < outcomes.length && grouped(outcomes, ({ part }) => part, totalsOf)),
    },
    breakdowns: {
      kind: grouped(detailed, kindOf, totalsOf),
      format: grouped(detailed, formatOf, totalsOf),
      form: grouped(detailed, formOf, totalsOf),
    },
    byKind: grouped(detailed, kindOf, accuracy),
    byFormat: grouped(detailed, formatOf, accuracy),
    failuresByStage: grouped(
      failures,
      ({ stage }) => stage,
      (group) => ({ count: group.length, of: failures.length }),
    ),
    curve: curveOf(outcomes),
  };
}

export function formatRate({ count, of }: Rate): string {
  return of === 0 ? '-' : `${((100 * count) / of).toFixed(1)}% (${count}/${of})`;
}
