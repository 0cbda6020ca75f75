import type { Vocabulary } from '../inference/vocabulary';
import { isAbbreviation } from '../text/nameWords';
import { synonymsOf, wordsIn, type Word } from '../text/words';
import { lexiconOf, searchable, type Lexicon } from './lexicon';
import type { Mention, Query } from './query';
import { stemsOf, yearsIn } from './stems';
import { nearestWords } from './wordVectors';

/** A word of the question, with the filing's words that may stand for it. */
export interface AskedWord extends Word {
  /** Its first token, for the ranker to tell what is measured from what is done with it. */
  token: number;
  year?: number;
  /** From 0 for a word that is in every fact to 1 for one that is in none. */
  rarity: number;
  inFiling: boolean;
  /** How alike each is, from 0 to 1. */
  relatives: Map<string, number>;
  /** The line items that it helps to name. */
  mentions: Mention[];
}

/** A longer question keeps its end, where the asking usually is. */
const MOST_WORDS = 48;
const LIKENESS = { joined: 1, synonym: 0.8, initials: 0.8, sameStart: 0.6 };
const SHORTEST_START = 4;
const NUMERAL = /^\d/;

export function askedWords({ text, index, mentions }: Query, vocabulary: Vocabulary): AskedWord[] {
  const lexicon = lexiconOf(index);
  const facts = searchable(index).length;
  return wordsIn(text)
    .slice(-MOST_WORDS)
    .map((word, at, words) => {
      const known = lexicon.stems.get(word.stem);
      const isNumeral = NUMERAL.test(word.text);
      const stems = stemsOf(word.text);
      return {
        ...word,
        token: vocabulary.tokenize(isNumeral ? '#' : word.text.toLowerCase())[0] ?? vocabulary.separator,
        year: yearsIn(word.text)[0],
        rarity: 1 - Math.log1p(known?.facts ?? 0) / Math.log(facts + 2),
        inFiling: known !== undefined,
        relatives: word.weight === 0 || isNumeral ? new Map() : relativesOf(words, at, lexicon, vocabulary),
        mentions: mentions.filter((mention) => stems.some((stem) => mention.stems.has(stem))),
      };
    });
}

function relativesOf(words: Word[], at: number, lexicon: Lexicon, vocabulary: Vocabulary): Map<string, number> {
  const { text, stem } = words[at]!;
  const relatives = new Map(nearestWords(text.toLowerCase(), lexicon, vocabulary));
  const relate = (others: Iterable<string>, likeness: number): void => {
    for (const other of others)
      if (lexicon.stems.has(other)) relatives.set(other, Math.max(likeness, relatives.get(other) ?? 0));
  };
  const sharesStart = (other: string): boolean =>
    other.length >= SHORTEST_START && (other.startsWith(stem) || stem.startsWith(other));
  // "e-commerce" is the filing's "eCommerce".
  const joined = [words[at - 1], words[at]].flatMap((first, offset) => {
    const second = words[at + offset];
    return first && second ? [first.text.toLowerCase() + second.stem] : [];
  });

  relate(joined, LIKENESS.joined);
  relate(synonymsOf(stem), LIKENESS.synonym);
  if (isAbbreviation(text)) relate(lexicon.byInitials.get(text.toLowerCase()) ?? [], LIKENESS.initials);
  if (stem.length >= SHORTEST_START) relate([...lexicon.stems.keys()].filter(sharesStart), LIKENESS.sameStart);
  relatives.delete(stem);
  return relatives;
}

/** 1 if the word is among the stems, or else how alike its nearest relative there is. */
export function likenessIn({ stem, relatives }: AskedWord, stems: ReadonlySet<string>): number {
  if (stems.has(stem)) return 1;
  let best = 0;
  for (const [relative, likeness] of relatives) if (likeness > best && stems.has(relative)) best = likeness;
  return best;
}
