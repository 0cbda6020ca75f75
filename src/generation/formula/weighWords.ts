import type { Span } from '../../filing/filing';
import { LIGHT_WEIGHT, wordsIn, type Word } from '../../question/words';
import type { Lines } from './lines';

/** A name, or a word that narrows a line item, as "passenger" does revenue. To ignore it is to answer another question. */
const NARROWING = 1.35;
/** A common word used as a name: "Corporate", "small business". */
const AS_NAME = 0.6;
/** A verb that the vocabulary does not list is more likely the asker's own turn of phrase than a row's name. */
const STRAY_VERB = 0.5;
const CAPITALISED = /^\p{Lu}/u;
const VERB_ENDING = /(?:ed|ly)$/;
const BEFORE_VERB = /\b(?:did|does|do) (?:the company|it|they|we) $/i;

/** The words of a question, each weighed by what it is likely to say about the figures of this filing. */
export function weighWords(text: string, terms: Span[], lines: Lines): Word[] {
  const words = wordsIn(text);
  const hasMixedCase = words.some((word) => word.weight === 0 && !CAPITALISED.test(word.text)) || words.length < 4;
  return words.map((word, index) => {
    const isName = index > 0 && hasMixedCase && CAPITALISED.test(word.text);
    let { weight } = word;
    if (word.stem === lines.company[0] && CAPITALISED.test(word.text)) weight = LIGHT_WEIGHT;
    else if (weight === LIGHT_WEIGHT && !lines.isFree(word)) {
      const pairs = [words.slice(Math.max(0, index - 1), index + 1), words.slice(index, index + 2)];
      const isInLabel = pairs.some((pair) => pair.length === 2 && lines.hasLabel(pair));
      if (isInLabel || (isName && lines.hasLabel([word]))) weight = AS_NAME;
    } else if (weight === 1) {
      if (isName || terms.some(({ start }) => start === word.end + 1)) weight = NARROWING;
      else if (VERB_ENDING.test(word.text) || BEFORE_VERB.test(text.slice(0, word.start))) weight = STRAY_VERB;
    }
    return { ...word, weight };
  });
}
