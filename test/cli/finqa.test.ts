import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { FinqaPrediction } from '../../research/evaluation/finqaPrediction';
import type { FinqaScores } from '../../research/evaluation/finqaScores';
import { startModelServer, type ModelServer, type Respond } from '../llm/modelServer';
import { evidenceIn, idOf, replyOf } from '../llm/replies';
import { jsonLines, tickmark, useFolder, type Result } from './tickmark';

const PAGE = {
  pre_text: ['the following table shows our results ( in millions ) .', 'we opened 14 depots in 2019 .'],
  table: [
    ['', '2019', '2018'],
    ['net revenue', '$ 840', '$ 700'],
    ['operating income', '126', '98'],
  ],
  post_text: [3, 5, 7, 9].map((count) => `one region added ${count} trucks to its fleet .`),
};

const RECORDS = [
  { question: 'what was the change in net revenue from 2018 to 2019?', program: 'subtract(840, 700)', exe_ans: 140 },
  { question: 'what was the operating margin in 2019?', program: 'divide(126, 840)', exe_ans: 0.15 },
].map((qa, index) => ({ id: `page-${index}`, ...PAGE, qa }));

const BLIND = RECORDS.map((record) => ({ ...record, qa: { question: record.qa.question } }));

describe('tickmark finqa', () => {
  const path = useFolder();
  const written = (name: string): FinqaPrediction[] =>
    JSON.parse(readFileSync(path(name), 'utf8')) as FinqaPrediction[];
  const finqa = (data: string, out: string, ...args: string[]): Promise<Result> =>
    tickmark(['finqa', path(data), '--out', path(out), ...args]);

  before(() => {
    writeFileSync(path('dev.json'), JSON.stringify(RECORDS));
    writeFileSync(path('blind.jsonl.gz'), gzipSync(BLIND.map((record) => JSON.stringify(record)).join('\n')));
    writeFileSync(path('damaged.json'), JSON.stringify([{ id: 'torn', table: 7 }, ...RECORDS]));
  });

  it('writes a submission, the same with and without references, and scores it only with them', async () => {
    const scored = await finqa('dev.json', 'scored.json');
    const blind = await finqa('blind.jsonl.gz', 'blind.json');
    assert.deepEqual(written('scored.json')[0], { id: 'page-0', predicted: ['subtract(', '840', '700', ')', 'EOF'] });
    assert.deepEqual(written('blind.json'), written('scored.json'));
    assert.match(scored.stdout, /^Execution accuracy +\d+\.\d\d%$/m);
    assert.deepEqual([blind.code, blind.stdout], [0, '']);
  });

  it('goes on past a malformed record, up to the limit', async () => {
    const { code, stderr } = await finqa('damaged.json', 'damaged.out.json', '--limit', '2');
    assert.equal(code, 0);
    assert.match(stderr, /No prediction for torn/);
    assert.deepEqual(
      written('damaged.out.json').map(({ id, predicted }) => [id, predicted.length]),
      [
        ['torn', 1],
        ['page-0', 5],
      ],
    );
  });

  const refused: [what: string, out: string, args: string[], reason: RegExp][] = [
    ['to overwrite its data', 'dev.json', [], /overwrite/],
    ['a folder that does not exist, before any work', 'nowhere/out.json', [], /nowhere: no such file/],
    ['an ablation without a language model', 'out.json', ['--direct'], /need a language model/],
  ];
  for (const [what, out, args, reason] of refused) {
    it(`refuses ${what}`, async () => {
      const { code, stderr } = await finqa('dev.json', out, ...args);
      assert.equal(code, 2);
      assert.match(stderr, reason);
    });
  }

  describe('with a language model', () => {
    const asksMargin = (messages: string[]): boolean => evidenceIn(messages).question.includes('margin');
    const writeProgram: Respond = ({ messages }) =>
      asksMargin(messages)
        ? replyOf([`divide ${idOf('126', messages)} ${idOf('840', messages)}`])
        : replyOf([`subtract ${idOf('840', messages)} ${idOf('700', messages)}`]);

    let server: ModelServer;
    beforeEach(async () => (server = await startModelServer(writeProgram)));
    afterEach(() => server.close());

    const run = (out: string, ...args: string[]): Promise<Result> =>
      finqa('dev.json', out, '--generator', 'openai', '--address', server.address, '--rate', '6000', '--json', ...args);
    const accuracy = (result: Result): number | undefined => jsonLines<FinqaScores>(result)[0]?.execution;

    it('sends examples, five retrieved facts and definitions, and scores the programs', async () => {
      assert.equal(accuracy(await run('full.json')), 1);
      const messages = server.received[1]?.messages ?? [];
      assert.ok(messages.length > 1);
      assert.equal(evidenceIn(messages).facts.length, 5);
      assert.ok(evidenceIn(messages).definitions.some(({ term }) => /operating margin/i.test(term)));
    });

    it('switches each of those off, and lets a direct answer be rounded', async () => {
      server.respond = ({ messages }) => (asksMargin(messages) ? '15.03%' : '150');
      assert.equal(
        accuracy(await run('bare.json', '--direct', '--zero-shot', '--whole-page', '--no-definitions')),
        0.5,
      );
      const messages = server.received[1]?.messages ?? [];
      assert.equal(messages.length, 1);
      assert.equal(evidenceIn(messages).facts.length, 8);
      assert.deepEqual(evidenceIn(messages).definitions, []);
    });

    it('waits out a short rate limit, and goes on past a prompt that fails', async () => {
      const limited = { status: 429, headers: { 'retry-after': '0.01' }, body: {} };
      server.respond = (request, index) => [limited, { status: 400, body: {} }][index] ?? writeProgram(request, index);
      assert.equal(accuracy(await run('bumpy.json')), 0.5);
      assert.equal(server.received.length, 3);
    });

    it('stops when the quota is spent, and resumes without asking again, under the same settings only', async () => {
      const spent = { status: 429, headers: { 'retry-after': '3600' }, body: {} };
      server.respond = (request, index) => (index === 1 ? spent : writeProgram(request, index));
      assert.match((await run('resumed.json')).stderr, /quota.*same command resumes/);
      assert.ok(!existsSync(path('resumed.json')));

      appendFileSync(path('resumed.json.journal'), '{"id":"page-1","predi');
      assert.match((await run('resumed.json', '--zero-shot')).stderr, /other settings/);
      assert.equal(accuracy(await run('resumed.json')), 1);
      assert.equal(server.received.length, 3);
    });
  });
});
