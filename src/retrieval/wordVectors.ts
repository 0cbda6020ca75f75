import type { Vocabulary } from '../inference/vocabulary';
import type { Lexicon } from './lexicon';

/** Below this, two words' vectors are alike mostly by chance. */
const ALIKE = 0.35;
const NEAREST = 8;
const LETTERS = /^\p{L}{2,}$/u;

type Neighbour = [stem: string, likeness: number];

/** A filing's words in the encoders' word table, as unit vectors. */
class WordSpace {
  private readonly stems: string[] = [];
  private readonly vectors: Float32Array;
  private readonly found = new Map<number, Neighbour[]>();

  constructor(
    lexicon: Lexicon,
    readonly vocabulary: Vocabulary,
  ) {
    this.vectors = new Float32Array(lexicon.stems.size * vocabulary.width);
    for (const [stem, { spelling }] of lexicon.stems) {
      const token = this.tokenOf(spelling);
      if (token !== undefined) this.write(token, this.vectors, this.stems.push(stem) - 1);
    }
  }

  nearest(word: string): Neighbour[] {
    const token = this.tokenOf(word);
    if (token === undefined) return [];
    return this.found.get(token) ?? this.found.set(token, this.search(token)).get(token)!;
  }

  private search(token: number): Neighbour[] {
    const { vectors } = this;
    const { width } = this.vocabulary;
    const vector = new Float32Array(width);
    this.write(token, vector, 0);
    const neighbours: Neighbour[] = [];
    for (const [row, stem] of this.stems.entries()) {
      let likeness = 0;
      for (let at = 0, offset = row * width; at < width; at++) likeness += vector[at]! * vectors[offset + at]!;
      if (likeness >= ALIKE) neighbours.push([stem, likeness]);
    }
    return neighbours.sort((a, b) => b[1] - a[1]).slice(0, NEAREST);
  }

  /** Only for a word that the table has whole, because the mean of a word's pieces says little about it. */
  private tokenOf(word: string): number | undefined {
    const pieces = LETTERS.test(word) ? this.vocabulary.tokenize(word) : [];
    return pieces.length === 1 ? pieces[0] : undefined;
  }

  private write(token: number, target: Float32Array, row: number): void {
    const [start, end] = [row * this.vocabulary.width, (row + 1) * this.vocabulary.width];
    this.vocabulary.writeVector(token, target, start);
    let squares = 0;
    for (let at = start; at < end; at++) squares += target[at]! ** 2;
    const length = Math.sqrt(squares);
    for (let at = start; at < end; at++) target[at]! /= length;
  }
}

const spaces = new WeakMap<Lexicon, WordSpace>();

/** The filing's words that are nearest in meaning to this one: "aircraft" for "planes". */
export function nearestWords(word: string, lexicon: Lexicon, vocabulary: Vocabulary): Neighbour[] {
  let space = spaces.get(lexicon);
  if (space?.vocabulary !== vocabulary) spaces.set(lexicon, (space = new WordSpace(lexicon, vocabulary)));
  return space.nearest(word);
}
