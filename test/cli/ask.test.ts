import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Answer } from '../../src/engine/answer';
import { jsonLines, SAMPLE, tickmark, useFolder } from './tickmark';

const CHANGE = 'What was the percentage change in total net sales from 2023 to 2024?';
const LOOKUP = 'What was net income in 2024?';
const SHARE = 'What percentage of total net sales was Services in 2024?';
const ABSENT = 'What was net income in 2015?';

const CONTRACT = 'question status value unit display confidence generator program steps facts definitions alternatives';

describe('tickmark ask', () => {
  const path = useFolder();

  describe('with a list of questions', () => {
    const questions = [CHANGE, LOOKUP, SHARE, ABSENT, 'And in 2023?'];
    let answers: Answer[];

    before(async () => {
      // As Notepad saves it, with a byte-order mark and a blank last line.
      writeFileSync(path('questions.txt'), `\ufeff${questions.join('\r\n')}\r\n\r\n`, 'utf16le');
      const result = await tickmark(['ask', SAMPLE, '--questions', path('questions.txt'), '--json']);
      assert.equal(result.code, 0, result.stderr);
      answers = jsonLines(result);
    });

    it('prints one answer for each, in order, with every field of the contract', () => {
      assert.deepEqual(
        answers.map(({ question }) => question),
        questions,
      );
      for (const answer of answers) for (const field of CONTRACT.split(' ')) assert.ok(field in answer, field);
    });

    const expected: [question: string, value: number, display: string][] = [
      [CHANGE, (4920 - 4480) / 4480, '9.82%'],
      [LOOKUP, 612e6, '$612 million'],
      [SHARE, 1268 / 4920, '25.8%'],
    ];
    for (const [question, value, display] of expected) {
      it(`answers "${question}" in base units`, () => {
        const answer = answers[questions.indexOf(question)];
        assert.deepEqual([answer?.status, answer?.display], ['answered', display]);
        assert.ok(Math.abs(Number(answer?.value) / value - 1) < 1e-12);
      });
    }

    it('does not find a year that the filing lacks', () => {
      const answer = answers[questions.indexOf(ABSENT)];
      assert.deepEqual([answer?.status, answer?.value], ['not-found', null]);
    });

    it('does not read a question as following the one before', () => {
      assert.notEqual(answers.at(-1)?.value, 464e6);
    });
  });

  it('shows people the result, the steps and their sources', async () => {
    const { code, stdout } = await tickmark(['ask', SAMPLE, SHARE]);
    assert.equal(code, 0);
    assert.match(stdout, /^ {2}25\.8% {2}\(fiscal 2024\)$/m);
    assert.match(stdout, /^ {2}1\. \$?1,268 ÷ \$?4,920 = 25\.8% +\[1\]\[2\]$/m);
    assert.match(stdout, /^Sources\n {2}\[1\] .*\n +\S/m);
  });

  it('adds answers to a worksheet that runs again', async () => {
    for (const question of [LOOKUP, SHARE]) await tickmark(['ask', SAMPLE, question, '--save', path('kept.tick')]);
    const answers = jsonLines<Answer>(await tickmark(['run', path('kept.tick'), '--json']));
    assert.deepEqual(
      answers.map(({ display }) => display),
      ['$612 million', '25.8%'],
    );
  });

  it('treats no answer as a result, and keeps it in the worksheet too', async () => {
    const { code, stdout } = await tickmark(['ask', SAMPLE, ABSENT, '--save', path('none.tick')]);
    assert.equal(code, 0);
    assert.match(stdout, /Not found/);
    const [kept] = jsonLines<Answer>(await tickmark(['run', path('none.tick'), '--json']));
    assert.deepEqual([kept?.question, kept?.status], [ABSENT, 'not-found']);
  });

  describe('refuses', () => {
    before(() => {
      writeFileSync(path('blank.txt'), '\n \n');
      writeFileSync(path('long.txt'), `${LOOKUP}\n${'why '.repeat(5000)}`);
    });

    const refused: [what: string, args: () => string[], reason: RegExp][] = [
      ['no question', () => [], /Give a question/],
      ['an empty question', () => ['  '], /empty/],
      ['a question past the limit', () => ['why '.repeat(5000)], /characters/],
      ['a question and a list', () => [LOOKUP, '--questions', path('blank.txt')], /not both/],
      ['a list without questions', () => ['--questions', path('blank.txt')], /holds no question/],
      ['a list with a line past the limit', () => ['--questions', path('long.txt')], /Line 2/],
      ['a folder without models', () => [LOOKUP, '--models', path('')], /models/],
    ];
    for (const [what, args, reason] of refused) {
      it(what, async () => {
        const { code, stdout, stderr } = await tickmark(['ask', SAMPLE, ...args()]);
        assert.deepEqual({ code, stdout }, { code: 2, stdout: '' });
        assert.match(stderr, /^tickmark: .*\n$/);
        assert.match(stderr, reason);
      });
    }
  });
});
