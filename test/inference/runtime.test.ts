import assert from 'node:assert/strict';
import { createEngine } from '../../src/engine/engine';
import { createGlossary } from '../../src/glossary/glossary';
import { explained } from '../../src/inference/runtime';
import { Refusal } from '../../src/refusal';
import { MODELS } from '../retrieval/pages';

describe('A runtime that does not load', () => {
  const failure = Object.assign(new Error('The specified module could not be found.'), { code: 'ERR_DLOPEN_FAILED' });
  const needs = { win32: /Visual C\+\+ Redistributable/, darwin: /macOS 14/ };

  for (const platform of ['win32', 'darwin'] as const) {
    it(`says what it needs on ${platform}`, () => {
      const refusal = explained(failure, platform);
      assert.ok(refusal instanceof Refusal);
      assert.match(refusal.message, needs[platform]);
    });
  }

  it('keeps its own words where the cause is not known', () => {
    const other = new Error('Out of memory');
    assert.equal(explained(other, 'win32'), other);
    assert.equal(explained(failure, 'linux'), failure);
  });
});

describe('An engine for a changed glossary', () => {
  it('uses the models that are already open', async () => {
    const open = () => createEngine({ models: MODELS, device: 'cpu', glossary: createGlossary() }).embedder();
    assert.equal(await open(), await open());
  });
});
