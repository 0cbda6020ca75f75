import { missingIn } from '../../src/binding/expressions/bound';
import type { Features as Tallied } from '../../src/binding/figures/tally';
import { TEMPERATURE, type Reading } from '../../src/generation/readings';
import { isRight, type LabelledQuestion } from '../evaluation/questions';
import type { Choice, Features } from '../fitting/softmax';
import type { Gathered } from './gather';
import type { Lesson } from './lessons';

/** Some ways of choosing figures, of which the score should prefer the right ones. */
export interface ScoreLesson extends Lesson, Choice {
  source: 'questions' | 'tags';
}

export function optionOf(tallied: Tallied, right: boolean): Choice['options'][number] {
  const features: Features = {};
  for (const [name, amount] of tallied) features[name] = (features[name] ?? 0) + amount / TEMPERATURE;
  return { features, right };
}

function comesTo(labelled: LabelledQuestion, { bound }: Reading): boolean {
  if (!bound || missingIn(bound)) return false;
  const isYesOrNo = bound.tree?.kind === 'operation' && bound.tree.operation === 'greater';
  return isRight(labelled, isYesOrNo ? (bound.value ? 'yes' : 'no') : bound.value);
}

/** Only the answer is known, so any reading that comes to it is right. Where none does, the right one gives no value. */
function readingsChoice(labelled: LabelledQuestion, readings: Reading[]): Required<Choice> {
  const isReached = readings.some((reading) => comesTo(labelled, reading));
  const isMeant = (reading: Reading): boolean =>
    isReached ? comesTo(labelled, reading) : !reading.bound || missingIn(reading.bound) !== undefined;
  // A question whose answer is out of reach says little about which figures are good.
  const weight = isReached || labelled.answer === null ? 1 : 0.4;
  return { options: readings.map((reading) => optionOf(reading.features, isMeant(reading))), weight };
}

/** A question counts once, however many stages it went through. */
export function questionLessons({ company, labelled, quick, together }: Gathered): ScoreLesson[] {
  const attempts = together ? [quick, together] : [quick];
  return attempts.map(({ readings }) => {
    const { options, weight } = readingsChoice(labelled, readings);
    return { company, source: 'questions', options, weight: weight / attempts.length };
  });
}
