import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Answer } from '../../src/engine/answer';
import { startModelServer, type ModelServer } from '../llm/modelServer';
import { replyOf, servicesShare } from '../llm/replies';
import { jsonLines, SAMPLE, tickmark, useFolder, type Result } from './tickmark';

const QUESTION = 'What percentage of total net sales was Services in 2024?';
const KEY = 'test-key-5f2a';

describe('tickmark ask with a language model', () => {
  const path = useFolder();
  let server: ModelServer;
  beforeEach(async () => (server = await startModelServer(({ messages }) => servicesShare(messages))));
  afterEach(() => server.close());

  const ask = (args: string[], key = KEY): Promise<Result> =>
    tickmark(['ask', SAMPLE, '--json', '--address', server.address, ...args], { GEMINI_API_KEY: key });

  function assertLocalAnswer(answer: Answer | undefined, reason: RegExp): void {
    assert.equal(answer?.display, '25.8%');
    assert.notEqual(answer.generator, 'gemini');
    assert.match(answer.notes.join(' '), reason);
  }

  for (const generator of ['gemini', 'openai']) {
    it(`executes the program that ${generator} writes, and says where the text went`, async () => {
      const result = await ask([QUESTION, '--generator', generator]);
      const [answer] = jsonLines<Answer>(result);
      assert.deepEqual([answer?.status, answer?.value, answer?.generator], ['answered', 1268 / 4920, generator]);
      assert.ok(result.stderr.includes(server.address));
      assert.equal(JSON.stringify(server.received).includes(KEY), generator === 'gemini');
    });
  }

  it('sends nothing unless a generator is named', async () => {
    assert.equal((await ask([QUESTION])).code, 0);
    assert.deepEqual(server.received, []);
  });

  it('names a missing key, and gives the local answer', async () => {
    const result = await ask([QUESTION, '--generator', 'gemini'], '');
    assert.match(result.stderr, /Set GEMINI_API_KEY/);
    assertLocalAnswer(jsonLines<Answer>(result)[0], /needs an API key/);
    assert.deepEqual(server.received, []);
  });

  it('gives the local answer when the model insists on a number of its own', async () => {
    server.respond = () => replyOf(['lookup 0.4949']);
    assertLocalAnswer(jsonLines<Answer>(await ask([QUESTION, '--generator', 'gemini']))[0], /no usable program/);
    assert.equal(server.received.length, 2);
  });

  it('tries a bad key once in a list of questions, and never prints it', async () => {
    server.respond = () => ({ status: 403, body: { error: { message: `${KEY} is revoked` } } });
    writeFileSync(path('list.txt'), `${QUESTION}\n${QUESTION}\n`);
    const result = await ask(['--questions', path('list.txt'), '--generator', 'gemini']);
    assertLocalAnswer(jsonLines<Answer>(result)[1], /did not accept the API key/);
    assert.equal(server.received.length, 1);
    assert.ok(!JSON.stringify(result).includes(KEY));
  });

  it('stops instead with --no-fallback', async () => {
    server.respond = () => null;
    const { code, stdout, stderr } = await ask([QUESTION, '--generator', 'gemini', '--timeout', '1', '--no-fallback']);
    assert.deepEqual({ code, stdout }, { code: 2, stdout: '' });
    assert.match(stderr, /^tickmark: .*did not reply in time/m);
  });
});
