import assert from 'node:assert/strict';
import { FigureFinder } from '../../src/binding/figures/findFigures';
import type { Item } from '../../src/query/expression';
import { contentWords } from '../../src/text/words';
import { check, MILLION } from '../query/check';
import { ask, glossary, invented } from '../query/harbour';

const YEAR = { fiscalYear: 2024, end: '2024-12-31', months: 12 };

const filing = {
  ...invented(
    `For the fiscal year ended December 31, 2024

As of February 14, 2025, there were 48,210,377 shares of common stock outstanding.

## Human Capital

As of December 31, 2024, we had approximately 15,600 employees.

As of December 31, 2024, approximately 5,000 employees were represented by unions.

## Customers and Backlog

Our largest customer, Northgate Stores, accounted for 21% of net sales in 2024.

Total backlog was $1,960 million at December 31, 2024 and $1,750 million at December 31, 2023.

## Outlook

We expect net sales of $1,200 million in 2025.

## Operating Data

| | 2024 | 2023 |
|---|---|---|
| Comparable sales growth | 3.1% | 5.4% |

## CONSOLIDATED STATEMENTS OF INCOME

| (In millions, except per share) | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $ 1,000 | $ 850 | $ 700 |
| Cost of sales | 600 | 520 | 440 |
| Operating income | 400 | 330 | 260 |
| Interest expense, net of capitalized interest | 44 | 41 | 38 |
| Net income | $ 270 | $ 215 | $ 170 |
| Diluted earnings per share | $ 5.40 | $ 4.22 | $ 3.27 |
| Diluted weighted-average shares | 50 | 51 | 52 |

## CONSOLIDATED BALANCE SHEETS

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 120 | $ 90 |
| Inventories | 200 | 160 |
| Total assets | $ 1,100 | $ 1,000 |

## CONSOLIDATED STATEMENTS OF CASH FLOWS

| (In millions) | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net income | $ 270 | $ 215 | $ 170 |
| Inventories | (40) | (25) | (18) |
| Net cash provided by operating activities | 230 | 190 | 152 |

## Note 3. Property

Capitalized interest was $7 million in 2024 and $6 million in 2023.

## Note 4. Stock Plans

As of December 31, 2024, there were 4,830,000 shares reserved for issuance under the 2012 Plan.

## Note 5. Segments

Net sales by segment were as follows:

| (In millions) | 2024 | 2023 |
|---|---|---|
| Commercial Marine Systems | $ 640 | $ 530 |
| Rest of World | 360 | 320 |
| Total net sales | $ 1,000 | $ 850 |

Commercial Marine Systems net sales by region were as follows:

| (In millions) | 2024 | 2023 |
|---|---|---|
| Europe | $ 410 | $ 350 |
| Asia | 230 | 180 |
| Total | $ 640 | $ 530 |
`,
    YEAR,
  ),
  form: '10-K',
};

check('figures in sentences', filing, [
  ['headcount', 15_600],
  ['How many employees are represented by unions?', 5000],
  ['Northgate as a % of net sales', 0.21],
  ['backlog growth in 2024', 0.12],
  ['shares outstanding per the cover page', 48_210_377],
  ['shares reserved for issuance under the 2012 Plan', 4_830_000],
]);

check('figures that are easily taken for others', filing, [
  ['capitalized interest in 2024', 7 * MILLION],
  ['interest expense in 2024', 44 * MILLION],
  ['diluted shares in 2024', 50 * MILLION],
  ['comparable sales growth in 2024', 0.031],
  ['inventories in 2022', null],
]);

check('parts of the company', filing, [
  ['CMS sales in 2024', 640 * MILLION],
  ['RoW sales in 2023', 320 * MILLION],
  ['Commercial Marine Systems sales in Asia in 2024', 230 * MILLION],
]);

check(
  'interest that is broken down under the name of a balance',
  invented(
    `## CONSOLIDATED STATEMENTS OF INCOME

| (In millions) | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $ 1,000 | $ 850 | $ 700 |
| Operating income | 400 | 330 | 260 |
| Interest: | | | |
| Debt | 22 | 21 | 17 |
| Finance lease | 4 | 4 | 3 |
| Net income | $ 270 | $ 215 | $ 170 |

## CONSOLIDATED BALANCE SHEETS

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Total assets | $ 1,100 | $ 1,000 |
| Short-term borrowings | 30 | 10 |
| Long-term debt | 330 | 360 |
`,
    YEAR,
  ),
  [
    ['total debt in 2024', 360 * MILLION],
    ['total debt in 2022', null],
  ],
);

describe('the figure finder', () => {
  const first = (item: Item): number | undefined =>
    new FigureFinder(filing, glossary, { statements: [] }).find(item, YEAR)[0]?.figure.number;

  it("finds a member's figure by its exact name", () => {
    const name = 'Rest of World';
    assert.equal(
      first({ term: glossary.lookup('revenue'), words: contentWords(name), members: [{ axis: 'segment', name }] }),
      360,
    );
  });

  it('never gives guidance as the result of the year that is under way', async () => {
    const release = invented(
      '# FORM 10-Q\n\nFor the quarterly period ended June 30, 2025\n\n## Outlook\n\nFor the full year 2025, we expect capital expenditures of approximately $500 million.',
      { fiscalYear: 2025, end: '2025-06-30', months: 3, quarter: 2 },
    );
    const [actual, expected] = [
      await ask('capital expenditures in 2025', release),
      await ask('expected capital expenditures in 2025', release),
    ];
    assert.deepEqual([actual.value, expected.value], [null, 500 * MILLION]);
  });

  it('never gives a forecast as an answered result', async () => {
    assert.notEqual((await ask('net sales in 2025', filing)).status, 'answered');
  });
});
