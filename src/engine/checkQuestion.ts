import { Refusal } from '../refusal';

/** Several times the length of a question that spells out its own formula. */
const LONGEST_QUESTION = 2000;

/** The question without the space around it. `name` is what a refusal calls it. */
export function checkQuestion(question: string, name = 'The question'): string {
  const text = question.trim();
  if (text === '') throw new Refusal(`${name} is empty.`);
  if (text.length > LONGEST_QUESTION) throw new Refusal(`${name} is longer than ${LONGEST_QUESTION} characters.`);
  return text;
}
