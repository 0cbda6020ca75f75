import { bindQuery } from '../../src/binding/expressions/bindQuery';
import { missingIn } from '../../src/binding/expressions/bound';
import type { Features as Tallied } from '../../src/binding/figures/tally';
import type { GenerationRequest } from '../../src/generation/generator';
import { TEMPERATURE, weighReadings, type Reading } from '../../src/generation/readings';
import type { Glossary } from '../../src/glossary/glossary';
import { isRight, type LabelledQuestion } from '../evaluation/questions';
import type { Choice, Features } from '../fitting/softmax';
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
export function readingsChoice(labelled: LabelledQuestion, request: GenerationRequest, glossary: Glossary): Choice {
  const { query } = request;
  const readings = weighReadings(bindQuery(query, request, glossary), query.asking);
  const isReached = readings.some((reading) => comesTo(labelled, reading));
  const isMeant = (reading: Reading): boolean =>
    isReached ? comesTo(labelled, reading) : !reading.bound || missingIn(reading.bound) !== undefined;
  // A question whose answer is out of reach says little about which figures are good.
  const weight = isReached || labelled.answer === null ? 1 : 0.4;
  return { options: readings.map((reading) => optionOf(reading.features, isMeant(reading))), weight };
}
