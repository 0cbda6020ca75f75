import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filingFinder } from '../../research/evaluation/dataFilings';
import type { Outcome } from '../../research/evaluation/questions';
import { answerQuestions } from '../../research/evaluation/questionsAnswers';
import { scoreQuestions, type QuestionScores } from '../../research/evaluation/questionsScores';
import { belowFloor } from '../../research/evaluation/questionsSets';
import type { Status } from '../../src/engine/answer';
import type { PassageResult, Result } from '../../src/engine/result';
import { createGlossary } from '../../src/glossary/glossary';
import { jsonLines, tickmark, useFolder } from '../cli/tickmark';

const REPORT = `<h2>Consolidated Statements of Operations</h2><p>(in millions)</p><table>
<tr><td></td><td>2024</td><td>2023</td></tr><tr><td>Revenue</td><td>$1,250</td><td>$1,000</td></tr>
<tr><td>Cost of sales</td><td>700</td><td>600</td></tr><tr><td>Net income</td><td>$150</td><td>$90</td></tr></table>`;

function passage(status: Status, confidence: number): PassageResult {
  const rest = { facts: [], definitions: [], notes: [], passages: [] };
  return { kind: 'passage', question: '', display: '', status, confidence, ...rest };
}

describe('evaluate questions', () => {
  const path = useFolder();
  const save = (name: string, content: string | Buffer): string => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return path(name);
  };
  const set = (...questions: [id: string, file: string, answer: number | null][]): string =>
    save(
      'set.jsonl',
      questions
        .map(([id, file, answer]) => JSON.stringify({ id, file, kind: 'lookup', question: 'Revenue in 2024', answer }))
        .join('\n'),
    );
  const evaluate = (...args: string[]): ReturnType<typeof tickmark> =>
    tickmark(['evaluate', 'questions', path(''), ...args]);

  before(() => {
    save('filings.tsv', 'file\trole\nacme-10k-2024.htm\twork\nbolt-10k-2024.htm\tcheck\n');
    for (const name of ['acme', 'bolt']) save(`filings/${name}-10k-2024.htm`, REPORT);
    for (const name of ['acme', 'nke']) save(`library/${name}/${name}-10q-2024.htm.gz`, gzipSync(REPORT));
  });

  it('finds filings in both folders, and never takes a reserved company for work', async () => {
    const find = await filingFinder(path(''));
    const found = ['acme-10k', 'bolt-10k', 'acme-10q', 'nke-10q'].map((name) => find(`${name}-2024.htm`));
    assert.deepEqual(
      found.map(({ part }) => part),
      ['work', 'check', 'work', 'check'],
    );
    assert.deepEqual(readFileSync(found[3]!.path), gzipSync(REPORT));
  });

  it('counts a result that is not a value as wrong, even where there is no answer', async () => {
    const engine = { answer: () => Promise.resolve(passage('not-found', 0)), propose: () => assert.fail() };
    const files = [set(['a', 'acme-10k-2024.htm', null])];
    const [outcome] = await answerQuestions(path(''), files, engine, { glossary: createGlossary() });
    assert.deepEqual([outcome?.right, outcome?.stage], [false, 'shape']);
  });

  it('asks the reserved set by default, and names a filing that the folder lacks', async () => {
    const { code, stderr } = await evaluate();
    assert.notEqual(code, 0);
    assert.match(stderr, /abbv-10k-2023\.htm is in neither filings\/ nor library\//);
  });

  it('lists failures on reserved companies only when asked outright', async () => {
    const file = set(['tuned', 'acme-10k-2024.htm', 1], ['unseen', 'nke-10q-2024.htm', 1]);
    const listed = async (flag: string): Promise<unknown> =>
      (await evaluate(flag, '--questions', file)).stdout.match(/^\w+(?=.*: Revenue in 2024)/gm);
    assert.deepEqual([await listed('--failures'), await listed('--reserved-failures')], [['tuned'], ['unseen']]);
  });

  it('scores by form, and fails the check below a floor', async () => {
    const file = set(['a', 'nke-10q-2024.htm', 1.25e9], ['b', 'nke-10q-2024.htm', 1]);
    const result = await evaluate('--check', '--json', '--questions', file);
    assert.deepEqual(jsonLines<QuestionScores>(result)[0]?.breakdowns.form['10q']?.right, { count: 1, of: 2 });
    assert.match(result.stderr, /"Right" is below its floor of 90%/);
    assert.equal(result.code, 1);
  });
});

describe('the scores of a set', () => {
  const outcome = (status: Status, confidence: number, right: boolean): Outcome<Result> => ({
    labelled: { id: '', file: 'nke-10k-2024.htm', kind: 'lookup', question: '', answer: 1, also: [] },
    part: 'check',
    answer: passage(status, confidence),
    right,
  });
  const scores = scoreQuestions([
    outcome('unsure', 0.4, false),
    outcome('answered', 0.8, true),
    outcome('not-found', 0.99, false),
    outcome('answered', 0.9, true),
    outcome('answered', 0.8, false),
  ]);

  it('trace precision against coverage, with ties together and not-found left out', () =>
    assert.deepEqual(
      scores.curve.map(({ confidence, coverage, precision }) => [confidence, coverage.count, precision.count]),
      [
        [0.9, 1, 1],
        [0.8, 3, 2],
        [0.4, 4, 2],
      ],
    ));

  it('pass a floor that is just met, or that no question bears on', () =>
    assert.deepEqual(belowFloor(scores, { files: [], floors: { right: 0.4, answered: 0.61, notFound: 1 } }), [
      ['answered', 0.61],
    ]));
});
