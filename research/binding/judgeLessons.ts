import { bestFirst, Tally } from '../../src/binding/figures/tally';
import { hear, type Heard, type Hearing } from '../../src/engine/judge/hearing';
import { generationOf } from '../../src/generation/formulaGenerator';
import type { Glossary } from '../../src/glossary/glossary';
import { isRight, type LabelledQuestion } from '../evaluation/questions';
import type { Attempt, Gathered } from './gather';
import type { Lesson } from './lessons';

/** A hearing, with which of its values is right. */
export interface Case extends Pick<Hearing, 'stage' | 'absence' | 'asked'> {
  pools: (Pick<Heard, 'checks' | 'signals' | 'doubts' | 'profile'> & { right: boolean })[];
}

export interface JudgeLesson extends Lesson {
  labelled: LabelledQuestion;
  /** The question was used to mend the rules that read it, so it goes better than a new one would. */
  isFamiliar: boolean;
  quick: Case;
  /** Absent where the formula generator was sure by itself. */
  together?: Case;
}

/** What the judge hears of an attempt, under the score's weights that are now in use. */
export function rehear({ request, readings, others }: Attempt, glossary: Glossary): Hearing {
  const rescored = readings.map(({ bound, features }) => ({
    bound,
    ...features.reduce((tally, [feature, amount]) => tally.add(feature, amount), new Tally()),
  }));
  return hear(request, [generationOf(bestFirst(rescored), request), ...others], glossary);
}

export function judgeLesson(gathered: Gathered, isFamiliar: boolean, glossary: Glossary): JudgeLesson {
  const { company, labelled, quick, together } = gathered;
  const caseOf = (attempt: Attempt): Case => {
    const { stage, absence, asked, pools } = rehear(attempt, glossary);
    return {
      stage,
      absence,
      asked,
      pools: pools.map(({ pool: [shown], checks, signals, doubts, profile }) => ({
        checks,
        signals,
        doubts,
        profile,
        right: isRight(labelled, shown.working.value),
      })),
    };
  };
  return { company, labelled, isFamiliar, quick: caseOf(quick), together: together && caseOf(together) };
}
