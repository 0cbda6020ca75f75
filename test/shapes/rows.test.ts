import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { engine, valuesOf } from './answering';

const report = readFilingText(
  `# FORM 10-K

For the fiscal year ended December 31, 2024

## Sales by franchise

Net sales by franchise were as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Optics | $ 730 | $ 612 |
| Lenses | 410 | 395 |
| Prisms | 320 | 217 |
| Coatings | 475 | 508 |
| Mirrors | 290 | 351 |
| Filters | 185 | 157 |
| Total net sales | $ 1,205 | $ 1,120 |

## Sales by product

Net sales of our main products were as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Lumora | | |
| United States | $ 260 | $ 231 |
| International | 97 | 88 |
| Total | 357 | 319 |
| Vistane | | |
| United States | 140 | 152 |
| International | 66 | 59 |
| Total | 206 | 211 |

## Debt securities

Debt securities by contractual maturity were as follows (in millions):

| | 2024 |
|---|---|
| Due in one year or less | $ 31 |
| Due in one year through five years | 74 |
| Due in five years through ten years | 18 |
| Due after ten years | 7 |

## Sales growth

The change in net sales by segment was as follows:

| | Organic growth | Currency | Total change |
|---|---|---|---|
| Optics | 14.1% | 5.2% | 19.3% |
| Coatings | (8.4)% | 1.9% | (6.5)% |

## Stock-based compensation

Stock-based compensation by award was as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Options | $ 11 | $ 14 |
| Restricted stock units | 53 | 41 |
| Total stock-based compensation | $ 64 | $ 55 |

Stock-based compensation was recorded as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Cost of sales | $ 9 | $ 8 |
| Research and development | 33 | 27 |
| Selling and administrative | 22 | 20 |
| Total stock-based compensation | $ 64 | $ 55 |
`,
  'optics.md',
);

describe("A table's rows", () => {
  const cases: [string, number[]][] = [
    ['Optics sales by product line', [410, 320, 730]],
    ['Lumora US vs ex-US sales', [260, 97]],
    ['organic sales growth by segment', [0.141, -0.084]],
    ['debt securities by contractual maturity', [31, 74, 18, 7]],
    ['stock-based compensation by function', [9, 33, 22, 64]],
    ['stock-based compensation by award type', [11, 53, 64]],
  ];
  for (const [question, values] of cases) {
    it(`are found for "${question}"`, async () => {
      assert.deepEqual(Object.values(valuesOf(await engine.answer(report, question))).flat(), values);
    });
  }

  it('are never ranked beside the totals that stand above them', async () => {
    const result = await engine.answer(report, 'Which Coatings product declined in 2024?');
    assert.deepEqual(Object.keys(valuesOf(result)), ['Mirrors', 'Filters']);
  });
});
