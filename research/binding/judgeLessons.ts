import { hear, type Heard, type Hearing } from '../../src/engine/judge/hearing';
import type { Generation, GenerationRequest } from '../../src/generation/generator';
import type { Glossary } from '../../src/glossary/glossary';
import { isRight, type LabelledQuestion } from '../evaluation/questions';
import type { Lesson } from './lessons';

/** A hearing, with which of its values is right. */
export interface Case extends Pick<Hearing, 'stage' | 'absence'> {
  pools: (Pick<Heard, 'checks' | 'signals' | 'doubts'> & { right: boolean })[];
}

export interface JudgeLesson extends Lesson {
  labelled: LabelledQuestion;
  /** The question was used to mend the rules that read it, so it goes better than a new one would. */
  isFamiliar: boolean;
  quick: Case;
  /** Absent where the formula generator was sure by itself. */
  together?: Case;
}

export function caseOf(
  labelled: LabelledQuestion,
  request: GenerationRequest,
  generations: Generation[],
  glossary: Glossary,
): Case {
  const { stage, absence, pools } = hear(request, generations, glossary);
  return {
    stage,
    absence,
    pools: pools.map(({ pool: [shown], checks, signals, doubts }) => ({
      checks,
      signals,
      doubts,
      right: isRight(labelled, shown.working.value),
    })),
  };
}
