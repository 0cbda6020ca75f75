import type { Item } from '../../query/expression';

const NET_OF_CAPITALIZED = /\bnet of (?:\w+ ){0,2}capitali[sz]ed/i;

/** "Interest expense, net of amounts capitalized" is not net interest expense, which is net of interest income. */
export function isNetOfOther(label: string, { term, words }: Item): boolean {
  const isNet = term?.formula !== undefined && term.term.startsWith('net ');
  return isNet && NET_OF_CAPITALIZED.test(label) && !words.some(({ stem }) => stem.startsWith('capitali'));
}
