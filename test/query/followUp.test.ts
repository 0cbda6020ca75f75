import assert from 'node:assert/strict';
import { resolveFollowUp } from '../../src/engine/conversation/followUp';
import { suggestQuestions } from '../../src/engine/suggest';
import { annual, ask, glossary, quarterly } from './harbour';

async function follow(first: string, next: string): Promise<string> {
  return resolveFollowUp(next, await ask(first), annual, glossary);
}

describe('a follow-up', () => {
  const cases = [
    ['What was capex in 2024?', 'and in 2023?', 'What was capex in 2023?'],
    ['What was capex in 2023?', 'what about the year before?', 'What was capex in 2022?'],
    ['What was capex?', 'as a percent of revenue?', 'capex as a percent of revenue in 2024?'],
    ['What was capex in 2023?', 'What percent of revenue is that?', 'capex percent of revenue in 2023?'],
    ['What was capex in 2024?', 'How much did it grow?', 'Growth in capex from 2023 to 2024?'],
    ['Change in capex from 2022 to 2024', 'in percent?', 'Percent change in capex from 2022 to 2024?'],
    ['Revenue growth in 2024', 'and in 2023?', 'Revenue growth in 2023?'],
    ['What was Marine revenue in 2023?', 'and Aviation?', 'What was Aviation revenue in 2023?'],
    ['What was Marine revenue in 2023?', 'what about operating income?', 'What was Marine operating income in 2023?'],
    ['What was revenue in 2023?', 'in billions?', 'What was revenue in 2023 in billions?'],
    ['What was net income in 2023?', 'per share?', 'net income per share in 2023?'],
    ['Average revenue from 2022 to 2024', 'and the sum?', 'Sum of revenue from 2022 to 2024?'],
    ['What was the risk-free rate in 2024?', 'what was the change?', 'Change in risk-free rate from 2023 to 2024?'],
    ['Change in the average price from 2023 to 2024', 'what was that average price in 2023?', 'average price in 2023?'],
    ['2024 headroom? Headroom = EBIT / capex.', 'and 2023?', 'headroom in 2023? Headroom is defined as EBIT / capex.'],
  ];
  for (const [first = '', next = '', standalone] of cases) {
    it(`reads "${next}" after "${first}"`, async () => assert.equal(await follow(first, next), standalone));
  }

  for (const next of [
    'How much did it spend on R&D?',
    'What percent of revenue is R&D?',
    'current ratio',
    'What was the high rate?',
    'capex in 2022',
    'Why?',
  ]) {
    it(`is not what "${next}" is`, async () => assert.equal(await follow('What was capex in 2023?', next), next));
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
