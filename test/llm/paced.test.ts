import assert from 'node:assert/strict';
import { LanguageModelError, type Failure, type LanguageModel } from '../../src/generation/llm/languageModel';
import { paced } from '../../src/generation/llm/paced';

const PROMPT = { instructions: '', messages: [] };

/** A paced model that first fails as given, and the second at which it got each request. */
function pacedModel(failures: [Failure, number?][]): { model: LanguageModel; times: number[] } {
  let time = 0;
  const times: number[] = [];
  const complete = (): Promise<string> => {
    const failure = failures[times.push(time / 1000) - 1];
    return failure ? Promise.reject(new LanguageModelError(failure[0], 'No.', failure[1])) : Promise.resolve('ok');
  };
  const clock = { now: () => time, sleep: (milliseconds: number) => Promise.resolve(void (time += milliseconds)) };
  return { model: paced({ provider: 'gemini', complete }, { requestsPerMinute: 60, clock }), times };
}

describe('Pacing a language model', () => {
  it('spaces requests out to the rate', async () => {
    const { model, times } = pacedModel([]);
    for (let count = 0; count < 3; count++) await model.complete(PROMPT);
    assert.deepEqual(times, [0, 1, 2]);
  });

  it('waits as long as the provider asks', async () => {
    const { model, times } = pacedModel([['rate-limit', 37]]);
    assert.equal(await model.complete(PROMPT), 'ok');
    assert.deepEqual(times, [0, 37]);
  });

  it('backs off from a failing server, and gives up after four attempts', async () => {
    const { model, times } = pacedModel([['unavailable'], ['timeout'], ['unavailable'], ['unavailable']]);
    await assert.rejects(model.complete(PROMPT), { failure: 'unavailable' });
    assert.deepEqual(times, [0, 2, 10, 40]);
  });

  for (const failure of [['key'], ['blocked'], ['rate-limit', 3600]] as [Failure, number?][]) {
    it(`does not repeat a request after ${failure.join(' of ')}`, async () => {
      const { model, times } = pacedModel([failure]);
      await assert.rejects(model.complete(PROMPT), { failure: failure[0] });
      assert.deepEqual(times, [0]);
    });
  }
});
