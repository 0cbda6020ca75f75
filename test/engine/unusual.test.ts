import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer } from '../../src/engine/answer';
import type { Filing } from '../../src/filing/filing';
import { readFiling, readFilingText } from '../../src/filing/read';
import { cover, paragraphs, table } from '../filing/pages';
import { PERIODS } from '../filing/unusual/periods';
import { RELEASES } from '../filing/unusual/releases';
import { foreignCover } from '../filing/unusual/sample';
import { SCALES } from '../filing/unusual/scales';
import { STRUCTURE } from '../filing/unusual/structure';
import { engine } from '../shapes/answering';

const CASES = join(__dirname, '..', 'filing', 'cases');

async function assertAnswer(filing: Filing, question: string, expected: number): Promise<Answer> {
  const result = await engine.answer(filing, question);
  const [answer, ...others] = result.kind === 'table' ? result.rows.flatMap(({ cells }) => cells) : [result];
  assert.ok(answer?.kind === 'value' && others.length === 0, `${question} gives no single value`);
  const isClose = Math.abs(Number(answer.value) - expected) <= Math.abs(expected) * 1e-9;
  assert.ok(isClose, `${question} gives ${answer.value}, not ${expected}`);
  return answer;
}

describe('a question about an unusual file', () => {
  for (const line of readFileSync(join(CASES, 'cases.jsonl'), 'utf8').trim().split('\n')) {
    const { file, question, answer } = JSON.parse(line) as { file: string; question: string; answer: number };
    it(`is answered from ${file}`, async () => {
      const filing = await readFiling(readFileSync(join(CASES, file)), file);
      assert.equal((await assertAnswer(filing, question, answer)).status, 'answered');
    });
  }

  for (const { title, name = 'sample.htm', text, asks } of [...RELEASES, ...PERIODS, ...SCALES, ...STRUCTURE]) {
    it(`finds its figure in ${title}`, async () => {
      const filing = readFilingText(text, name);
      for (const [question, figure] of Object.entries(asks)) {
        const { status } = await assertAnswer(filing, question, parseFloat(figure));
        if (figure.includes('guessed')) assert.equal(status, 'unsure');
      }
    });
  }

  it('gives a fall its sign', async () => {
    const filing = readFilingText(cover() + paragraphs('Comparable sales declined 9.8% in 2024.'), 'a.htm');
    await assertAnswer(filing, 'What was comparable sales growth in 2024?', -0.098);
  });

  it('gives what a British balance sheet owes, and its tax charge, without their brackets', async () => {
    const years = '|2024 £m|2023 £m';
    const text =
      paragraphs('Profit and loss account') +
      table(years, 'Turnover|910|866', 'Profit before tax|79|68', 'Taxation|(18)|(15)', 'Profit after tax|61|53') +
      paragraphs('Balance sheet') +
      table(years, 'Stocks|588|560', 'Trade creditors|(171)|(160)', 'Net assets|417|400');
    const filing = readFilingText(text, 'a.htm');
    await assertAnswer(filing, 'Accounts payable in 2024', 171e6);
    await assertAnswer(filing, 'Income tax expense in 2024', 18e6);
  });

  it('is unsure of an amount with neither scale nor currency, but not of its growth', async () => {
    const filing = readFilingText(',2023,2024\nRevenue,4000,5000\nNet income,377,415\n', 'a.csv');
    assert.equal((await assertAnswer(filing, 'Net income in 2024', 415)).status, 'unsure');
    assert.equal((await assertAnswer(filing, 'Revenue growth in 2024', 0.25)).status, 'answered');
  });

  it('is unsure of an amount in another currency than the one asked for', async () => {
    const rows = table('(in millions of euros)|2024|2023', 'Revenue|812|770', 'Net income|96|88');
    const filing = readFilingText(foreignCover('Rhein AG', 'December 31, 2024') + rows, 'a.htm');
    const { status, notes } = await assertAnswer(filing, 'Revenue in 2024 in USD millions', 812e6);
    assert.equal(status, 'unsure');
    assert.ok(notes.includes('The filing gives this in EUR, not in USD.'));
  });

  it('does not take the latest year for a transition period that the filing lacks', async () => {
    const filing = readFilingText(cover() + table('(in millions)|2024|2023', 'Revenue|$812|$770'), 'a.htm');
    assert.notEqual((await engine.ask(filing, 'Revenue in the transition period')).status, 'answered');
  });
});
