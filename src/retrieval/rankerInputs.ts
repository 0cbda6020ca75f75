import type { Inputs } from '../inference/model';
import { wordInputs } from '../inference/batch';
import type { Vocabulary } from '../inference/vocabulary';
import type { AskedWord } from './askedWords';
import { factFeatures } from './factFeatures';
import type { Entry } from './factIndex';
import type { Query } from './query';
import { LINKS, links, surroundings } from './surroundings';
import { MATCHES, wordFeatures, wordMatches } from './wordMatches';

/** All that the feature ranker knows of one question and its candidates. Training stores it in this form. */
export interface RankerInputs {
  tokens: number[];
  asked: number[][];
  features: number[][];
  surroundings: number[][];
  matches: Float32Array;
  links: Uint8Array;
}

export function rankerInputs(query: Query, asked: AskedWord[], candidates: Entry[]): RankerInputs {
  return {
    tokens: asked.map(({ token }) => token),
    asked: wordFeatures(asked),
    features: factFeatures(query, candidates),
    surroundings: surroundings(query, asked, candidates),
    matches: wordMatches(query, asked, candidates),
    links: links(query, candidates),
  };
}

/** As tensors, for a batch of one question. */
export function rankerTensors(inputs: RankerInputs, vocabulary: Vocabulary): Inputs {
  const facts = inputs.features.length;
  const matrix = (rows: number[][]): Inputs[string] => {
    const width = rows[0]!.length;
    const data = new Float32Array(rows.length * width);
    rows.forEach((row, at) => data.set(row, at * width));
    return { data, dims: [rows.length, width] };
  };
  const ties = new Float32Array(inputs.links.length * LINKS);
  inputs.links.forEach((bits, pair) => {
    for (let bit = 0; bits >> bit > 0; bit++) ties[pair * LINKS + bit] = (bits >> bit) & 1;
  });
  return {
    words: { data: wordInputs([inputs.tokens], vocabulary).words.data, dims: [inputs.tokens.length, vocabulary.width] },
    asked: matrix(inputs.asked),
    features: matrix(inputs.features),
    surroundings: matrix(inputs.surroundings),
    matches: { data: inputs.matches, dims: [facts, inputs.tokens.length, MATCHES] },
    links: { data: ties, dims: [facts, facts, LINKS] },
  };
}
