import { splitSentences } from '../../filing/prose/sentences';
import type { Term } from '../term';

const FIRST_SENSE = /^\(?1[).]+ /;
const LATER_SENSES = /(?<=[.;]) \(2\).*$/;
const ASIDE = /^\(?(?:see|also (?:known|called)|contrast|compare|synonym|refer to)\b|\?$/i;
const SHORTEST_IN_WORDS = 3;
/** A definition goes into a model's input, where a longer one would crowd out the facts. */
const LONGEST_IN_CHARACTERS = 400;
const LAST_WORD = /[\s,;:]*\S*$/;

/** A term's one-sentence definition, with the text that it came from where that says more. */
export function definedAs(text: string): Pick<Term, 'definition' | 'fullText'> {
  const definition = oneSentence(text);
  return definition === text ? { definition } : { definition, fullText: text };
}

/** The first sentence that says what a term is, and not where else to look. */
export function oneSentence(definition: string): string {
  const text = definition.replace(FIRST_SENSE, '').replace(LATER_SENSES, '');
  const sentences = splitSentences(text)
    .map(({ start, end }) => text.slice(start, end))
    .filter((sentence) => !ASIDE.test(sentence));
  const chosen = sentences.find((sentence) => sentence.split(' ').length >= SHORTEST_IN_WORDS) ?? sentences[0] ?? text;
  if (chosen.length <= LONGEST_IN_CHARACTERS) return chosen;
  const cut = chosen.slice(0, LONGEST_IN_CHARACTERS);
  return `${cut.replace(LAST_WORD, '') || cut}…`;
}
