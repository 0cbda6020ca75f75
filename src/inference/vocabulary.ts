import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { modelFile } from './modelFile';

/** Text to token ids, and ids to the word vectors that the encoders read. */
export interface Vocabulary {
  start: number;
  separator: number;
  width: number;
  /** The pieces of one word or punctuation mark. */
  tokenize(word: string): number[];
  /** Writes a token's vector into `target`, from `offset` on. */
  writeVector(id: number, target: Float32Array, offset: number): void;
}

interface Description {
  size: number;
  width: number;
  start: number;
  separator: number;
  tokenizer: object;
}

const CACHED_WORDS = 100_000;

/** The definitions' model may come with a copy of the other models' vocabulary, which need not be held twice. */
let latest: { json: string; table: Buffer; vocabulary: Vocabulary } | undefined;

export async function openVocabulary(folder: string): Promise<Vocabulary> {
  const [json, table] = await Promise.all([
    readFile(modelFile(folder, 'vocabulary.json'), 'utf8'),
    readFile(modelFile(folder, 'words.bin')),
  ]);
  if (latest?.json !== json || !latest.table.equals(table))
    latest = { json, table, vocabulary: vocabularyOf(json, table) };
  return latest.vocabulary;
}

function vocabularyOf(json: string, table: Buffer): Vocabulary {
  const { size, width, start, separator, tokenizer: definition } = JSON.parse(json) as Description;
  const tokenizer = new Tokenizer(definition, {});
  const integers = new Int8Array(table.buffer, table.byteOffset + size * Float32Array.BYTES_PER_ELEMENT, size * width);
  const pieces = new Map<string, number[]>();

  return {
    start,
    separator,
    width,
    tokenize(word) {
      let ids = pieces.get(word);
      if (ids === undefined) {
        if (pieces.size >= CACHED_WORDS) pieces.clear();
        // Byte-pair vocabularies tell a word from a word ending by the space before it.
        ids = tokenizer.encode(` ${word}`, { add_special_tokens: false }).ids;
        pieces.set(word, ids);
      }
      return ids;
    },
    writeVector(id, target, offset) {
      const scale = table.readFloatLE(id * Float32Array.BYTES_PER_ELEMENT);
      for (let i = 0; i < width; i++) target[offset + i] = integers[id * width + i]! * scale;
    },
  };
}
