import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordInputs } from '../../src/inference/batch';
import type { Inputs } from '../../src/inference/model';
import { openVocabulary } from '../../src/inference/vocabulary';
import { MODELS } from '../retrieval/pages';

type Reference = Record<'ids' | 'chosen' | 'logits' | 'choices', number[]> & { features: number[][] };

/** Written with the weights, from the models before they were rounded to 8 bits. */
export const reference = JSON.parse(readFileSync(join(MODELS, 'reference.json'), 'utf8')) as Reference;

export async function referenceInputs(): Promise<Inputs> {
  const { ids, features } = reference;
  return {
    ...wordInputs([ids], await openVocabulary(MODELS)),
    features: { data: Int32Array.from(features.flat()), dims: [1, ids.length, features[0]!.length] },
  };
}

export function assertNear(actual: Float32Array, expected: number[], tolerance: number): void {
  assert.equal(actual.length, expected.length);
  const worst = Math.max(...expected.map((value, at) => Math.abs(value - actual[at]!)));
  assert.ok(worst < tolerance, `off by ${worst}`);
}
