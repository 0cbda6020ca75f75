import { likenessIn } from '../../../binding/figures/coverage';
import type { Describe } from '../../../financials/model/linear';
import type { GenerationRequest } from '../../../generation/generator';
import type { Glossary } from '../../../glossary/glossary';
import type { Token } from '../../../query/grammar/tokens';
import { wordsIn, type Word } from '../../../text/words';
import type { Worked } from '../candidates';
import type { Wording } from '../wording';
import { traitsOf, type Traits } from './traits';

/** A value, as far as what is expected of it goes. */
export interface Profile {
  traits: Traits;
  /** The stems of the question that are in its figures' names or headings, or name a term that they are about. */
  named: string[];
  /** Those that are not, and are not in their sentences or captions either. */
  lacking: string[];
}

function pairsIn(words: string[]): string[] {
  return ['^', ...words].map((word, at) => `${word} ${words[at] ?? '.'}`);
}

/** A line item or a period counts as any other would, so that "put into X in Y" is learnt once. */
function kindsOf({ term, period, words, text }: Token): string[] {
  return term ? ['ITEM'] : period ? ['PERIOD'] : words.length > 0 ? words.map(({ stem }) => stem) : [text];
}

/** What the expectations know of a question. */
export function describeWording({ query: { text } }: GenerationRequest, { tokens }: Wording): Describe {
  const words = wordsIn(text).map(({ stem }) => stem.replace(/\d+/g, '0'));
  const features = {
    always: [''],
    word: [...words, ...(text.match(/[%$/]/g) ?? [])],
    pair: [...pairsIn(words), ...pairsIn(tokens.flatMap(kindsOf))],
    term: tokens.flatMap(({ term }) => term?.term ?? []),
    cue: tokens.flatMap(({ cue }) => cue ?? []),
  };
  return (add) => {
    for (const [name, each] of Object.entries(features)) for (const word of new Set(each)) add(name, 1, word);
  };
}

export function profileOf(worked: Worked, request: GenerationRequest, wording: Wording, glossary: Glossary): Profile {
  const { sources } = worked;
  const lines = sources.flatMap(({ line }) => line ?? []);
  const names = lines.flatMap((line) => [line.label, line.header, ...line.parents, ...line.sections.slice(0, 1)]);
  const asked = wording.tokens.flatMap(({ words, term, period, number }) => {
    const isUsed = term !== undefined && wording.isUsed(term, sources);
    const isNamed = (word: Word): boolean => isUsed || names.some((name) => likenessIn(word, name));
    return (period ?? number) ? [] : words.flatMap((word) => (word.weight > 0 ? { word, isNamed: isNamed(word) } : []));
  });
  const isNear = (word: Word): boolean => lines.some(({ caption }) => likenessIn(word, caption));
  return {
    traits: traitsOf(worked, request, glossary),
    named: asked.flatMap(({ word, isNamed }) => (isNamed ? word.stem : [])),
    lacking: asked.flatMap(({ word, isNamed }) => (isNamed || isNear(word) ? [] : word.stem)),
  };
}
