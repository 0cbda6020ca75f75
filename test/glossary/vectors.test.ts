import assert from 'node:assert/strict';
import { stat, truncate } from 'node:fs/promises';
import type { Term } from '../../src/glossary/term';
import { definitionVectors } from '../../src/inference/definitionVectors';
import { useFolder } from '../cli/tickmark';
import { countingEmbedder } from './countingEmbedder';

function someTerms(count: number): Term[] {
  return Array.from({ length: count }, (_, at) => ({ term: `term ${at}`, definition: 'x'.repeat(at), source: 'test' }));
}

describe('Stored definition vectors', () => {
  const pathOf = useFolder();

  async function embeddedBy(terms: Term[], file: string, embedder = countingEmbedder()): Promise<string[]> {
    const vectors = await definitionVectors(terms, embedder, { cache: pathOf(file) });
    assert.deepEqual(vectors, await definitionVectors(terms, countingEmbedder(), {}));
    return embedder.texts;
  }

  it('are read back, and only an edited definition is embedded again', async () => {
    const terms = someTerms(3);
    assert.equal((await embeddedBy(terms, 'edited')).length, 3);
    assert.deepEqual(await embeddedBy(terms, 'edited'), []);
    assert.deepEqual(await embeddedBy(terms.with(1, { term: 'new', definition: 'words', source: '' }), 'edited'), [
      'new: words',
    ]);
  });

  it("are not used with another model's", async () => {
    await embeddedBy(someTerms(3), 'model');
    assert.equal((await embeddedBy(someTerms(3), 'model', countingEmbedder('another'))).length, 3);
  });

  it('lose only the last one when the file is cut short', async () => {
    await embeddedBy(someTerms(3), 'cut');
    await truncate(pathOf('cut'), (await stat(pathOf('cut'))).size - 1);
    assert.deepEqual(await embeddedBy(someTerms(3), 'cut'), ['term 2: xx']);
  });

  it('let a run that was cancelled carry on', async () => {
    const terms = someTerms(600);
    const controller = new AbortController();
    const progress = (_: string, fraction = 0): void => void (fraction > 0 && controller.abort());
    const first = countingEmbedder();
    const run = definitionVectors(terms, first, { cache: pathOf('resumed') }, { signal: controller.signal, progress });
    await assert.rejects(run, { name: 'AbortError' });
    assert.ok(first.texts.length > 0);
    assert.equal((await embeddedBy(terms, 'resumed')).length, 600 - first.texts.length);
  });

  it('are still computed where they cannot be kept', async () => {
    await embeddedBy(someTerms(1), 'a file');
    assert.equal((await embeddedBy(someTerms(2), 'a file/inside it')).length, 2);
  });
});
