import assert from 'node:assert/strict';
import { matchPeriods } from '../../src/engine/judge/periods';
import { sourcesOf } from '../../src/engine/judge/sources';
import type { Result } from '../../src/engine/result';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { glossary, requestFor } from '../query/harbour';
import { engine } from '../shapes/answering';

const returns = readFilingText(
  `The table shows the value of $100 invested in our stock and in an index.

| | 2021 | 2022 | 2023 | 2024 |
|---|---|---|---|---|
| Harbour | $100 | $110 | $135 | $160 |
| Coastal index | $100 | $105 | $115 | $125 |
`,
  'returns.md',
);
const buybacks = readFilingText(
  `We bought back stock in the fourth quarter of 2024.

| | Number of shares purchased | Average price paid per share |
|---|---|---|
| October 2024 | 2,000 | $20.00 |
| November 2024 | 3,000 | $25.00 |
`,
  'buybacks.md',
);
const claims = readFilingText(
  `Claims by the year in which the loan was made were as follows (in millions):

| | March 31, 2024 |
|---|---|
| 2019 | $12 |
| 2020 | 41 |
`,
  'claims.md',
);

async function converse(filing: Filing, turns: string): Promise<Result> {
  const earlier: Result[] = [];
  for (const turn of turns.split(' | ')) earlier.push(await engine.answer(filing, turn, { earlier }));
  return earlier.at(-1)!;
}

describe('A conversation about a pasted page', () => {
  const cases = [
    [returns, 'Coastal index in 2024 | and the change in value of the stock from 2021 to 2023?', 15],
    [returns, 'Coastal index in 2024 | what was the initial investment?', 100],
    [returns, 'Coastal index in 2024 | what is that less the initial $100 investment? | percent change?', 0.25],
    [returns, 'Coastal index in 2023 | what was the net change assuming a $100 initial investment?', 15],
    [
      buybacks,
      'number of shares purchased in October 2024 | average price paid per share in October 2024 | the total cost of those shares?',
      40000,
    ],
  ] as const;
  for (const [filing, turns, expected] of cases) {
    it(`comes to ${expected}: ${turns}`, async () => {
      const result = await converse(filing, turns);
      assert.equal(result.kind === 'value' && result.value, expected);
    });
  }
});

describe("A figure whose row names another year than its column's", () => {
  const match = (question: string, filing: Filing): number | undefined => {
    const request = requestFor(question, filing);
    const figures = filing.facts.flatMap((fact) => fact.figures).filter(({ number }) => number === 12);
    return matchPeriods(sourcesOf(figures, request, glossary), request, { generator: 'neural' });
  };

  it('may be for that year on a pasted page', () => assert.equal(match('claims in 2019', claims), 0.5));
  it('is for no third year', () => assert.equal(match('claims in 2018', claims), undefined));
  it('keeps its date in a filing', () => assert.equal(match('claims in 2019', { ...claims, form: '10-Q' }), undefined));
});
