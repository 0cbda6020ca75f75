/** What the feature ranker reads word by word. The trained weights depend on the order of each list. */
import { likenessIn, type AskedWord } from './askedWords';
import type { Entry } from './factIndex';
import { lexiconOf, type Wording } from './lexicon';
import { mentionsReported, type Query } from './query';

export const MATCHES = 16;
/** A word this many characters from a figure counts half as near as one beside it. */
const NEAR = 30;

export function wordFeatures(asked: AskedWord[]): number[][] {
  const latest = Math.max(...asked.flatMap((word) => word.year ?? []));
  return asked.map(({ text, weight, rarity, inFiling, relatives, year, mentions }, at) =>
    [
      weight,
      weight === 0,
      rarity,
      inFiling,
      Math.max(0, ...relatives.values()),
      year !== undefined,
      year === latest,
      year === undefined && /^\d/.test(text),
      mentions.length > 0,
      at / asked.length,
    ].map(Number),
  );
}

/** For each candidate, and each word of the question, where in the fact the word is found: each from 0 to 1. */
export function wordMatches(query: Query, asked: AskedWord[], candidates: Entry[]): Float32Array {
  const { entries } = query.index;
  const lexicon = lexiconOf(query.index);
  const matches = new Float32Array(candidates.length * asked.length * MATCHES);
  const content = asked.filter(({ weight }) => weight > 0);

  candidates.forEach((entry, row) => {
    const wording = lexicon.wordingOf(entry);
    const { label, parents, headers, own, caption, sections, words } = wording;
    const [before, after] = [-1, 1].map((offset) => entries[entry.position + offset]);
    const [previous, next] = [before, after].map((other) => other && lexicon.wordingOf(other).own);
    const reported = mentionsReported(query, entry);
    const follows = (first?: AskedWord, second?: AskedWord): boolean =>
      second !== undefined && words.some(({ stem }, at) => stem === first?.stem && words[at + 1]?.stem === second.stem);

    content.forEach((word, at) => {
      const { stem, year } = word;
      const isOwn = own.has(stem);
      const found = [
        ...[label, parents, headers, own, caption, sections].map((stems) => stems.has(stem)),
        ...[label, own, caption].map((stems) => likenessIn(word, stems)),
        isOwn && follows(content[at - 1], word),
        isOwn && follows(word, content[at + 1]),
        word.mentions.some((mention) => reported.includes(mention)),
        year !== undefined && entry.fact.figures.some(({ period }) => period?.fiscalYear === year),
        isOwn && !entry.table ? nearnessToFigure(stem, entry, wording) : 0,
        previous?.has(stem) ?? false,
        next?.has(stem) ?? false,
      ];
      matches.set(found.map(Number), (row * asked.length + asked.indexOf(word)) * MATCHES);
    });
  });
  return matches;
}

function nearnessToFigure(stem: string, { fact }: Entry, { words }: Wording): number {
  const gaps = words
    .filter((word) => word.stem === stem)
    .flatMap(({ start, end }) =>
      fact.figures.map(({ span }) =>
        Math.max(0, span.start - fact.span.start - end, start - (span.end - fact.span.start)),
      ),
    );
  return NEAR / (NEAR + Math.min(...gaps));
}
