import { scanNumbers } from '../../filing/amounts/numbers';
import type { Value } from '../../program/program';
import { evidenceOf, type Material } from './evidence';
import { shorten } from './failures';
import { LanguageModelError, type LanguageModel } from './languageModel';
import { directPrompt } from './prompts';

const YES_OR_NO = /^\W*(yes|no)\W*$/;

/** Lets the model do the arithmetic, as the paper does. For comparison only: no answer shown to a user comes from it. */
export async function answerDirectly(model: LanguageModel, material: Material, fewShot: boolean): Promise<Value> {
  const reply = await model.complete(directPrompt(evidenceOf(material), fewShot));
  const word = YES_OR_NO.exec(reply.toLowerCase())?.[1];
  if (word === 'yes' || word === 'no') return word;

  const [number, ...others] = scanNumbers(reply);
  if (number === undefined || others.length > 0) {
    throw new LanguageModelError('invalid', `The reply is not one number, yes or no (${shorten(reply)}).`);
  }
  // FinQA's answers keep the scale of the page, but its percentages are fractions.
  return number.unit.kind === 'percent' ? number.value : number.number;
}
