import assert from 'node:assert/strict';
import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import {
  CancellationTokenSource,
  createMessageConnection,
  InitializeRequest,
  IPCMessageReader,
  IPCMessageWriter,
  LSPErrorCodes,
  type MessageConnection,
} from 'vscode-languageserver-protocol/node';
import { URI } from 'vscode-uri';
import { ROOT } from '../../scripts/bundles';
import type { Answer } from '../../src/engine/answer';
import { figuresOf } from '../../src/program/operands';
import { Ask } from '../../src/server/answers/protocol';
import { ChosenProvider } from '../../src/server/languageModel/protocol';
import { ReadLibrary } from '../../src/server/library/protocol';
import * as protocol from '../../src/server/protocol';
import { SAMPLE, useFolder } from '../cli/tickmark';

const filing = URI.file(SAMPLE).toString();
const question = 'What was net income in 2024?';

describe('The built server, in its own process', () => {
  const pathOf = useFolder();
  let server: ChildProcess;
  let connection: MessageConnection;
  let chooseProvider: () => null;

  before(async () => {
    server = fork(path.join(ROOT, 'dist', 'server.js'), ['--node-ipc'], { execArgv: [] });
    connection = createMessageConnection(new IPCMessageReader(server), new IPCMessageWriter(server));
    connection.onRequest(ChosenProvider, () => chooseProvider());
    connection.listen();
    const initializationOptions: protocol.ServerSettings = {
      models: path.join(ROOT, 'models'),
      device: 'cpu',
      storage: pathOf('storage'),
      lineWidth: 100,
    };
    await connection.sendRequest(InitializeRequest.method, { capabilities: {}, initializationOptions });
  });

  beforeEach(() => (chooseProvider = () => null));

  after(() => {
    connection.dispose();
    server.kill();
  });

  it('answers, names its device, and charts the answer', async () => {
    const checked = new Promise((resolve) => connection.onNotification(protocol.ModelsChecked, resolve));
    const params = { filing, question };
    const { result, review } = await connection.sendRequest(Ask, params);
    assert.deepEqual([result.display, await checked], ['$612 million', { device: 'cpu' }]);
    assert.deepEqual(
      review.chart?.points.map(({ value, current }) => [value, current]),
      [
        [398e6, false],
        [464e6, false],
        [612e6, true],
      ],
    );
  });

  it("reads a folder's companies, with progress", async () => {
    const heard: string[] = [];
    connection.onProgress(protocol.TaskProgress, 'token', ({ message }) => void heard.push(message));
    const params = { paths: [path.dirname(SAMPLE)], progressToken: 'token' };
    const { companies } = await connection.sendRequest(ReadLibrary, params);
    assert.deepEqual(
      companies[0]?.filings.slice(0, 2).map(({ period }) => period?.fiscalYear),
      [2025, 2024],
    );
    assert.match(heard.join(), /Reading alderwick/);
  });

  it('works a follow-up out from earlier answers, but not from one that is out of date', async () => {
    const ask = async (text: string, earlier: Answer[] = []): Promise<Answer> => {
      const conversation = earlier.map((result) => ({ result }));
      return (await connection.sendRequest(Ask, { filing, question: text, conversation })).result as Answer;
    };
    const first = await ask(question);
    const second = await ask('and in 2022?', [first]);
    assert.equal((await ask('and the difference between the two?', [first, second])).value, 214e6);

    const outdated = structuredClone(first);
    for (const figure of figuresOf(outdated.steps)) figure.value = 600e6;
    assert.equal((await ask('that divided by 2?', [outdated])).status, 'not-found');
  });

  it('stops a question that is cancelled', async () => {
    const source = new CancellationTokenSource();
    chooseProvider = () => {
      source.cancel();
      return null;
    };
    const asking = connection.sendRequest(Ask, { filing, question }, source.token);
    await assert.rejects(asking, { code: LSPErrorCodes.RequestCancelled });
  });

  it("marks a language model's failure, and then answers locally", async () => {
    chooseProvider = () => assert.fail('No key');
    const asking = connection.sendRequest(Ask, { filing, question });
    await assert.rejects(asking, { code: protocol.Failure.generator, message: /No key/ });
    assert.equal((await connection.sendRequest(Ask, { filing, question, local: true })).result.display, '$612 million');
  });

  it('gives a refusal in its own words', async () => {
    const reading = connection.sendRequest(protocol.ReaderText, { filing: URI.file(pathOf('gone.htm')).toString() });
    await assert.rejects(reading, { code: protocol.Failure.refused });
  });
});
