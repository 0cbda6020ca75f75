import type { ConfidenceModel, Weights } from '../../src/engine/judge/confidence';
import { rank, SURE } from '../../src/engine/judge/judge';
import described from '../../src/engine/judge/signals.json';
import { fitSoftmax, type Choice } from '../fitting/softmax';
import type { Case, JudgeLesson } from './judgeLessons';

const RIDGE = 1.5;
/** The later stages have a few hundred lessons, which must not move the weights far. */
const LATER_RIDGE = 4;
/** There are five familiar questions to each fresh one, and their mistakes are not those of new questions. */
const FAMILIAR_WEIGHT = 0.4;
/** Takes up what familiar questions gain by being familiar, and is left out of the weights. */
const FAMILIAR = 'familiar';
const CONSTANTS = ['value', 'absence', FAMILIAR];

function limitsOf(name: string): [number, number] {
  return CONSTANTS.includes(name) ? [-Infinity, Infinity] : name in described.against ? [-Infinity, 0] : [0, Infinity];
}

function fit(choices: Choice[], start?: Weights): Weights {
  const ridge = (name: string): number =>
    CONSTANTS.includes(name) ? RIDGE / 30 : start && name in start ? LATER_RIDGE : RIDGE;
  const { [FAMILIAR]: _, ...fitted } = fitSoftmax(choices, { start, ridge, limits: limitsOf, rounds: 150 });
  return Object.fromEntries(
    Object.entries({ ...start, ...fitted }).map(([name, weight]) => [name, Math.round(weight * 100) / 100 + 0]),
  );
}

/** The answer is one of the values, or that there is none, or a value that was not proposed. */
function choiceOf({ pools, absence }: Case, { labelled, isFamiliar }: JudgeLesson): Choice {
  const isAbsent = labelled.answer === null;
  return {
    weight: isFamiliar ? FAMILIAR_WEIGHT : 1,
    options: [
      ...pools.map(({ signals, right }) => ({
        features: { ...signals, value: 1, [FAMILIAR]: Number(isFamiliar) },
        right,
      })),
      { features: { ...absence, absence: 1 }, right: isAbsent },
      { features: {}, right: !isAbsent && !pools.some(({ right }) => right) },
    ],
  };
}

/** The formula generator's first choice stands in for a language model's program, with only the checks to go by. */
function checksAlone({
  quick: {
    pools: [first],
  },
  isFamiliar,
}: JudgeLesson): Choice[] {
  if (!first) return [];
  const features = { ...first.checks, value: 1, [FAMILIAR]: Number(isFamiliar) };
  return [
    {
      options: [
        { features, right: first.right },
        { features: {}, right: !first.right },
      ],
    },
  ];
}

export function isOnPage({ labelled }: JudgeLesson): boolean {
  return labelled.kind === 'page';
}

/** Each later stage sees fewer questions than the one before it, so its weights are held near that one's. */
export function fitJudge(lessons: JudgeLesson[]): ConfidenceModel {
  const onFilings = lessons.filter((lesson) => !isOnPage(lesson));
  const withModels = (some: JudgeLesson[]): Choice[] =>
    some.flatMap((lesson) => (lesson.together ? choiceOf(lesson.together, lesson) : []));
  const quick = fit(onFilings.map((lesson) => choiceOf(lesson.quick, lesson)));
  const together = fit(withModels(onFilings), quick);
  return {
    quick,
    together,
    excerpt: fit(withModels(lessons.filter(isOnPage)), together),
    alone: fit(onFilings.flatMap(checksAlone)),
  };
}

export interface Verdict {
  lesson: JudgeLesson;
  right: boolean;
  /** 0 when nothing was found. */
  confidence: number;
}

/** What the engine would answer, stage by stage. */
export function verdictOn(lesson: JudgeLesson, model: ConfidenceModel): Verdict {
  const verdictIn = (hearing: Case): Verdict => {
    const {
      ranked: [best],
      isFound,
    } = rank(hearing, model);
    return best && isFound
      ? { lesson, right: best.right, confidence: best.confidence }
      : { lesson, right: lesson.labelled.answer === null, confidence: 0 };
  };
  const quick = verdictIn(lesson.quick);
  return quick.confidence >= SURE || !lesson.together ? quick : verdictIn(lesson.together);
}
