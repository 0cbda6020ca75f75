import assert from 'node:assert/strict';
import { suggestQuestions } from '../../src/engine/suggest';
import { atPeriod, narrowedTo } from '../../src/query/derive';
import { followUp } from '../../src/query/followUp/followUp';
import type { Query } from '../../src/query/query';
import { readQuery } from '../../src/query/read';
import { annual, ask, glossary, quarterly, value } from './harbour';

function follow(first: string, next: string, filing = annual): Query | undefined {
  return followUp(readQuery(first, filing, glossary), next, { filing, glossary });
}

describe('a follow-up', () => {
  const cases = [
    ['What was capex in 2024?', 'and in 2023?', 'capex in 2023?', '$72 million'],
    ['What was capex in 2023?', 'what about the year before?', 'capex in 2022?', '$48 million'],
    ['What was capex?', 'as a percent of revenue?', 'capex as a percent of revenue?', '9.2%'],
    ['What was capex in 2023?', 'What percent of revenue is that?', 'capex as a percent of revenue in 2023?', '9%'],
    ['What was capex in 2024?', 'How much did it grow?', 'Growth in capex from 2023 to 2024?', '27.8%'],
    ['What was capex in 2024?', 'Did it fall?', 'Did capex fall from 2023 to 2024?', 'no'],
    ['Change in capex from 2022 to 2024', 'in percent?', 'Percent change in capex from 2022 to 2024?', '91.7%'],
    ['Revenue growth in 2024', 'and in 2023?', 'Growth in Revenue from 2022 to 2023?', '25%'],
    ['Revenue growth in 2024', 'excluding Marine?', undefined, '0%'],
    ['What was Marine revenue in 2023?', 'and Aviation?', 'Aviation revenue in 2023?', '$220 million'],
    ['Marine revenue in 2023', 'what about operating income?', 'Marine operating income in 2023?', '$100 million'],
    ['Marine operating income as a % of revenue', 'and Aviation?', undefined, '12.5%'],
    ['Marine revenue in 2023', 'as a share of the total?', 'Marine revenue as a share of the total in 2023?', '62.5%'],
    ['What was revenue in 2023?', 'in billions?', 'revenue in 2023?', '$0.8 billion'],
    ['What was net income in 2023?', 'per share?', 'diluted EPS in 2023?', '$1.50 per share'],
    ['revenue in 2023', 'YoY?', 'Growth in revenue from 2022 to 2023?', '25%'],
    ['revenue in 2023', 'vs 2022?', 'Change in revenue from 2022 to 2023?', '$160 million'],
    ['net income growth', 'per share?', 'Growth in diluted EPS?', '80%'],
    ['Average revenue from 2022 to 2024', 'and the sum?', 'Sum of revenue from 2022 to 2024?', '$2,440 million'],
    ['Change in revenue from 2023 to 2024', 'what was it in 2022?', 'revenue in 2022?', '$640 million'],
    ['2024 headroom? Headroom = EBIT / capex.', 'and 2023?', 'EBIT divided by capex in 2023?', '1.67x'],
  ];
  for (const [first = '', next = '', text, display] of cases) {
    it(`reads "${next}" after "${first}"`, async () => {
      const query = follow(first, next)!;
      if (text) assert.equal(query.text, text);
      assert.equal((await value(query)).display, display);
    });
  }

  it('keeps the quarter when it names only a year, and the year when it names only a quarter', () => {
    assert.equal(follow('Q3 2025 revenue', 'and 2024?', quarterly)?.text, 'revenue in Q3 2024?');
    assert.equal(follow('Q3 2024 revenue', 'and Q2?', quarterly)?.text, 'revenue in Q2 2024?');
  });

  for (const next of [
    'How much did it spend on R&D?',
    'What percent of revenue is R&D?',
    'current ratio',
    'What was the high rate?',
    'capex in 2022',
    'burn multiple in 2024',
    'Why?',
  ]) {
    it(`is not what "${next}" is`, () => assert.equal(follow('What was capex in 2023?', next), undefined));
  }
});

describe('a query made from another', () => {
  const read = (text: string): Query => readQuery(text, annual, glossary);
  const marine = { axis: 'segment', name: 'Marine' } as const;
  const cases = [
    ['one year of a list', atPeriod(read('capex for 2022, 2023 and 2024'), { fiscalYear: 2023 }), '$72 million'],
    ['one year of a change', atPeriod(read('change in capex, 2022-24'), { fiscalYear: 2023 }), '$24 million'],
    ["a segment's margin", narrowedTo(read('operating margin'), marine), '25%'],
  ] as const;
  for (const [title, query, display] of cases) {
    it(`gives ${title}`, async () => assert.equal((await value(query)).display, display));
  }
});

describe('suggested questions', () => {
  for (const [name, filing] of Object.entries({ annual, quarterly })) {
    it(`are all answered by the ${name} report`, async () => {
      const questions = suggestQuestions(filing, glossary);
      assert.ok(questions.length >= 4);
      for (const question of questions) assert.equal((await ask(question, filing)).status, 'answered', question);
    });
  }

  it('are none for a text without figures', () =>
    assert.deepEqual(suggestQuestions({ ...annual, facts: [] }, glossary), []));
});
