import assert from 'node:assert/strict';
import { hear } from '../../src/engine/judge/judge';
import { createFormulaGenerator } from '../../src/generation/formulaGenerator';
import { check, MILLION } from '../query/check';
import { ask, glossary, invented, requestFor } from '../query/harbour';

const filing = {
  ...invented(
    `## Properties

| (In millions) | Cost | Accumulated depreciation |
|---|---|---|
| Rail | $ 1,900 | $ 760 |
| Ties | 1,200 | 410 |
| Total | $ 3,100 | $ 1,170 |

## Investments

| (In millions) | 2024 | 2023 |
|---|---|---|
| Money market funds | $ 390 | $ 280 |
| Weighted average interest rate | 5.3% | 4.1% |
| Corporate bonds | 280 | 190 |
| Weighted average interest rate | 4.7% | 3.6% |

## Fair values

| At December 31, 2024 (in millions) | Total | Level 1 | Level 2 | Level 3 |
|---|---|---|---|---|
| Fixed maturities, less an allowance of $3 | $ 7,116 | $ 543 | $ 6,270 | $ 303 |
| Municipal bonds | 900 | 10 | 870 | 20 |

## Share classes

| 2024 (in millions) | Class A | Class B | Class C |
|---|---|---|---|
| Undistributed earnings | $ 248 | $ 36 | $ 245 |

## Intangible assets

| At December 31, 2024 (in millions) | Gross carrying amount | Accumulated amortization | Other intangible assets, net |
|---|---|---|---|
| Capitalized software | $ 1,497 | $ (1,027) | $ 470 |
| Licenses | 218 | (118) | 100 |

## Revenue

| (In millions) | 2024 | 2023 |
|---|---|---|
| Medicaid rebates | $ (120) | $ (100) |
| Notes and debentures | 13,629 | 12,115 |

## Segments

| (In millions) | 2024 | 2023 |
|---|---|---|
| Foreign operating loss | $ (26) | $ (77) |
| Video and music expense | 189 | 166 |

## Workforce

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Total employees (average) | 3,000 | 3,200 | 3,100 |

## Other matters

Our foreign net operating loss carryforwards were $102 million at December 31, 2024.

Future costs to settle injury claims may range from $37 million to $48 million.

Under the Kestrel license we may pay milestones of up to $770 million.

In 2024 we recorded a charge of $44 million under an agreement with the Department of Justice.

In 2024 we recorded a charge of $9 million for a plant closure.

At December 31, 2024, we had $448 million of commercial paper outstanding, with a weighted average interest rate of 1.5%.

We had $13,629 of total notes and debentures outstanding at December 31, 2024.

At December 31, 2024, our net liquidity was $288 million, $78 million higher than a year earlier.

We recorded a pre-tax Osprey write-off of $130 million in 2024.

We had fixed lease payment obligations of $168 million, with $26 million payable within 12 months.

We have $960 million available under credit lines, of which $320 million expires in 2026.
`,
    { fiscalYear: 2024, end: '2024-12-31', months: 12 },
  ),
  form: '10-K',
};

check('figures in the notes', filing, [
  ['accumulated depreciation on ties', 410 * MILLION],
  ['weighted average interest rate on money market funds', 0.053],
  ['weighted average interest rate on corporate bonds in 2023', 0.036],
  ['foreign NOLs', 102 * MILLION],
  ['high end of the range for injury claims', 48 * MILLION],
  ['low end of the range for injury claims', 37 * MILLION],
  ['max Kestrel milestones', 770 * MILLION],
  ['DOJ charge', 44 * MILLION],
  ['average headcount 2022-2024', 3100],
  ['avg rate on commercial paper', 0.015],
  ['available under credit lines', 960 * MILLION],
  ['Level 3 fixed maturities', 303 * MILLION],
  ['Level 2 munis', 870 * MILLION],
  ['Class A undistributed earnings', 248 * MILLION],
  ['Class B undistributed earnings', 36 * MILLION],
  ['net capitalized software', 470 * MILLION],
  ['Medicaid rebates growth in 2024', 0.2],
  ['total notes and debentures outstanding', 13_629 * MILLION],
  ['Osprey write-off, pre-tax', 130 * MILLION],
]);

const quarterly = {
  ...invented(
    `# FORM 10-Q

As of October 13, 2025, there were 22,839,446 shares of common stock outstanding.

## CONSOLIDATED STATEMENTS OF INCOME

| (In millions) | Three Months Ended September 30, 2025 | Three Months Ended September 30, 2024 |
|---|---|---|
| Automotive sales | $ 720 | $ 650 |
| Automotive leasing | 80 | 70 |
| Total automotive revenues | 800 | 720 |
| Services | 200 | 180 |
| Total revenues | 1,000 | 900 |
| Goodwill impairment losses | 12 | 10 |
| Intangible asset impairment losses | 7 | 5 |
| Operating income | 100 | 90 |
| Interest expense: | | |
| Corporate borrowings | 18 | 17 |
| Finance lease obligations | 3 | 2 |
| Income before income taxes | 79 | 71 |
| Consolidated net income | 64 | 58 |
| Net income attributable to noncontrolling interest | (4) | (3) |
| Consolidated net income attributable to Harbour | $ 60 | $ 55 |

## CONSOLIDATED BALANCE SHEETS

| (In millions) | September 30, 2025 | December 31, 2024 |
|---|---|---|
| Cash and cash equivalents | $ 120 | $ 90 |
| Receivables (net of allowance for doubtful receivables of $15 and $11) | 553 | 561 |
| Goodwill | 355 | 360 |
| Total assets | $ 1,100 | $ 1,000 |
| Accounts payable: | | |
| Trade | $ 428 | $ 494 |
| Other | 187 | 227 |
| Total current liabilities | 615 | 721 |

## Note 4. Revenue

Revenues by country were as follows:

| (In millions) | Three Months Ended September 30, 2025 | Three Months Ended September 30, 2024 |
|---|---|---|
| United States | $ 490 | $ 450 |
| China | 210 | 200 |
| Other international | 300 | 250 |
| Total revenues | $ 1,000 | $ 900 |
`,
    { fiscalYear: 2025, end: '2025-09-30', months: 3, quarter: 3 },
  ),
  form: '10-Q',
};

check('figures that are near the one meant', quarterly, [
  ['shares outstanding at October 13', 22_839_446],
  ['trade payables', 428 * MILLION],
  ['accounts payable', 615 * MILLION],
  ['allowance for doubtful receivables', 15 * MILLION],
  ['automotive sales', 720 * MILLION],
  ['automotive revenue', 800 * MILLION],
  ['interest expense', 21 * MILLION],
  ['goodwill plus intangible asset impairment losses', 19 * MILLION],
  ['revenue outside the US', 510 * MILLION],
  ['non-US revenue', 510 * MILLION],
]);

describe('the judge, on figures in the notes', () => {
  it("is sure that net income is the parent's share", async () => {
    const { value, status } = await ask('What was net income?', quarterly);
    assert.deepEqual([value, status], [60 * MILLION, 'answered']);
  });

  async function best(question: string): Promise<ReturnType<typeof hear>['pools'][number]> {
    const request = requestFor(question, filing);
    return hear(request, [await createFormulaGenerator(glossary).generate(request)], glossary).pools[0]!;
  }

  it('wants no sum for an "and" that is in the label', async () => {
    const { pool, signals } = await best('video and music expense');
    assert.deepEqual([pool[0].working.value, signals.sumUnused], [189 * MILLION, 0]);
  });

  it("doubts a figure when the question's words are in another's clause", async () => {
    const request = requestFor('fixed lease payments due within 12 months', filing);
    const { pools } = hear(request, [await createFormulaGenerator(glossary).generate(request)], glossary);
    assert.match(pools.find(({ pool }) => pool[0].working.value === 168 * MILLION)!.doubts.join(), /another figure/);
  });

  it('takes "up to" for the maximum that was asked for', async () => {
    const { signals } = await best('max Kestrel milestones');
    assert.deepEqual([signals.operatorUnused, signals.strayWord], [0, 0]);
  });

  for (const [question, value] of [
    ['available under credit lines', 960 * MILLION],
    ['net liquidity', 288 * MILLION],
  ] as const) {
    it(`sees no twin for "${question}" in a part of it, or a change in it`, async () => {
      const { pool, remarks } = await best(question);
      assert.deepEqual([pool[0].working.value, remarks.twin], [value, undefined]);
    });
  }
});
