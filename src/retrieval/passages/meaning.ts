import { innerProduct, type Embedder } from '../../inference/embedder';
import type { Asked } from './asked';
import type { Candidate } from './features';
import type { Ranked } from './ranking';
import type { Sentence } from './runs';

/** The sentences that are embedded for a question, and the characters read of each. They bound the time that it takes. */
export const SHORTLIST = 20;
const LONGEST_HEADING = 50;
const LONGEST_TEXT = 280;

const cut = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/ \S*$/, '');

/** Amounts and dates are many tokens that say nothing of what a sentence is about. */
function textOf({ fact, run }: Sentence): string {
  const words = (fact.row?.label ?? fact.text)
    .replace(/(?<![\w-])[$€£(]*\d+[.,][\d.,]*\d[%)]*(?: [bm]illion)?|[$€£]\d+(?: [bm]illion)?/g, '')
    .replace(/\s+/g, ' ');
  return cut(`${cut(run.heading, LONGEST_HEADING)}: ${words}`, LONGEST_TEXT);
}

/** Adds what the second ranking weighs: each candidate's chance by words, and how near it is in meaning to the question. */
export async function withMeaning(
  candidates: Ranked[],
  question: Float32Array,
  embedder: Embedder,
  signal?: AbortSignal,
): Promise<Candidate[]> {
  const texts = candidates.map(({ sentence }) => textOf(sentence));
  const distinct = [...new Set(texts)];
  const vectors = await embedder.embed(distinct, signal);
  return candidates.map(({ sentence, features, chance, score }, at) => {
    const likeness = 4 * innerProduct(question, vectors[distinct.indexOf(texts[at]!)]!);
    return { sentence, features: { ...features, byWords: Math.log(chance), scoreByWords: score, likeness } };
  });
}

/** How much of a question's meaning lies in words that are nowhere around a sentence: much for "tariffs", little for "triple". */
export async function meaningLacking(
  { text, topics }: Asked,
  question: Float32Array,
  best: Sentence | undefined,
  embedder: Embedder,
  signal?: AbortSignal,
): Promise<number> {
  if (!best) return 1;
  const { sentences, headingStems, outerStems } = best.run;
  const rest = topics
    .filter(
      ({ found, inTitle }) => !inTitle(headingStems + outerStems) && !sentences.some(({ position }) => found[position]),
    )
    .sort((a, b) => b.word.start - a.word.start)
    .reduce((left, { word }) => left.slice(0, word.start) + left.slice(word.end), text);
  return rest === text ? 0 : 1 - innerProduct(question, (await embedder.embed([rest], signal))[0]!);
}
