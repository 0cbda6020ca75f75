import { stemmer } from 'stemmer';

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/(?<=..)ies$/, 'y'],
  [/(?<=ss|x|ch|sh|[^aeo]us)es$/, ''],
  [/(?<=.[^s])s$/, ''],
];
const SINGULAR_IN_S = /(?<=..[^aeo])us$|sis$/;
const INFLECTION = /(?:s|es|ed|ing)$/;

/** A lower-case word without any ending, so that "repurchased" meets "repurchases". */
export function stem(word: string): string {
  // Porter's rules would take "US" and "use" for one word.
  return /^us(?:e|es|ed|ing)$/.test(word) ? 'use' : word.length > 2 ? stemmer(word) : word;
}

/** Without its plural ending alone, for names: "accrued" and "accruing" are different terms. */
export function singular(word: string): string {
  if (!word.endsWith('s') || SINGULAR_IN_S.test(word)) return word;
  const ending = PLURAL_ENDINGS.find(([plural]) => plural.test(word));
  return ending ? word.replace(...ending) : word;
}

/** The forms under which a word list may have it. A stem would make one word of "consume" and "consumer". */
export function baseForms(word: string): string[] {
  const root = word.replace(INFLECTION, '');
  return [word, root, `${root}e`, root.replace(/(.)\1$/, '$1')];
}
