import type { Vocabulary } from '../../inference/vocabulary';
import type { Query } from '../query';
import { stemsOf, yearsIn } from '../stems';
import { yearAgainst } from './figureFeatures';
import { ROLE, type Features, type Segment } from './token';

/** What every segment of one question is written with. */
export interface Encoding {
  query: Query;
  vocabulary: Vocabulary;
}

const WORD_OR_MARK = /\p{L}+|\d+(?:[.,]\d+)*|[^\s$]/gu;
const IN_QUESTION = { no: 1, synonym: 2, common: 3, rare: 4, inPair: 5 };
const IN_FILING = { no: 6, synonym: 7, common: 8, rare: 9 };
/** A word in this many facts or fewer points at them. */
const RARE = 3;

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD_OR_MARK) ?? [];
}

export function wordTokens(words: string[], features: Features, { query, vocabulary }: Encoding): Segment {
  const stems = words.map((word) => stemsOf(word)[0]);
  return words.flatMap((word, at) => {
    const own = {
      ...features,
      match: features.role === ROLE.question ? inFiling(query, stems[at]) : inQuestion(query, stems, at),
      year: word.length === 4 ? yearAgainst(query, yearsIn(word)[0]) : 0,
    };
    return vocabulary.tokenize(word).map((id) => ({ id, features: own }));
  });
}

/** A question word that the filing lacks is the plainest sign that it holds no answer. */
function inFiling({ index, mentions, years }: Query, stem: string | undefined): number {
  if (stem === undefined) return 0;
  if (years.includes(Number(stem))) return index.years.has(Number(stem)) ? IN_FILING.common : IN_FILING.no;
  const frequency = index.frequency(stem);
  if (frequency > 0) return frequency > RARE ? IN_FILING.common : IN_FILING.rare;
  return mentions.some((mention) => mention.stems.has(stem)) ? IN_FILING.synonym : IN_FILING.no;
}

function inQuestion({ words, synonyms, pairs, index }: Query, stems: (string | undefined)[], at: number): number {
  const stem = stems[at];
  if (stem === undefined) return 0;
  if (!words.has(stem)) return synonyms.has(stem) ? IN_QUESTION.synonym : IN_QUESTION.no;
  if (pairs.has(`${stems[at - 1]} ${stem}`) || pairs.has(`${stem} ${stems[at + 1]}`)) return IN_QUESTION.inPair;
  return index.frequency(stem) > RARE ? IN_QUESTION.common : IN_QUESTION.rare;
}
