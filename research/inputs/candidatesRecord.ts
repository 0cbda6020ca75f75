import { askedWords } from '../../src/retrieval/askedWords';
import type { Encoding } from '../../src/retrieval/encoding/wordTokens';
import { rankerInputs } from '../../src/retrieval/rankerInputs';
import { search } from '../../src/retrieval/search';
import { goldOf } from '../datasets/binding';
import type { Labelled } from './records';

const BYTE = 255;

/** What the feature ranker trains on; `candidates.py` reads it. Undefined when there is nothing to rank. */
export function candidatesRecord(
  { source, gold }: Labelled,
  { query, vocabulary }: Encoding,
): { record: object; bytes: Buffer } | undefined {
  const words = askedWords(query, vocabulary);
  const candidates = search(query, words);
  if (candidates.length === 0 || words.length === 0) return undefined;
  const { tokens, asked, features, surroundings, matches, links } = rankerInputs(query, words, candidates);
  const placesOf = (ids: string[]): number[] =>
    candidates.flatMap(({ fact }, at) => (ids.includes(fact.id) ? [at] : []));
  const operands = gold.program ? goldOf(gold.program).facts : [];
  const matrices = [asked, features, surroundings];
  return {
    record: {
      source: gold.listed ? 'listed' : source,
      tokens,
      count: candidates.length,
      widths: [...matrices.map((rows) => rows[0]!.length), matches.length / candidates.length / tokens.length],
      operands: placesOf(operands),
      supporting: gold.listed ? placesOf(gold.facts.filter((id) => !operands.includes(id))) : null,
      needed: gold.facts.length,
    },
    bytes: Buffer.concat([
      ...matrices.flat().map((row) => Buffer.from(Float32Array.from(row).buffer)),
      Uint8Array.from(matches, (match) => Math.round(match * BYTE)),
      links,
    ]),
  };
}
