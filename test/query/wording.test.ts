import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { createFormulaGenerator } from '../../src/generation/formulaGenerator';
import { check, MILLION } from './check';
import { ask, annual, glossary, invented, quarterly, requestFor } from './harbour';

check('words that the filing does not use', annual, [
  ['How big was the freight bill in 2023?', 30 * MILLION],
  ['FY24 inventory, straight off the balance sheet, and express the figure in billions', 160 * MILLION],
  ['What was reveune in 2023?', 800 * MILLION],
  ['Aviaton sales in 2023', 220 * MILLION],
  ['divs paid last yr', 27 * MILLION],
  ['Marine revs, % chg y/y', 0.4],
  ['What was the tax bill?', 45 * MILLION],
  ['How much long-term debt matures in 2026, per the debt footnote?', 115 * MILLION],
  ['What was the bank’s revenue?', 1000 * MILLION],
  ['What proportion of total assets is inventory and receivables?', 0.27],
  ['non-Marine sales', 300 * MILLION],
  ['capex including dividends', 119 * MILLION],
  ['Did interest expense improve?', 'yes'],
  ['What was EBIT interest cover?', 10],
  ['What was revenue from streaming?', null],
  ['hotel revenue', null],
]);

check('a period that is set against the latest', annual, [
  ['How much did sales move vs 2022, in dollars?', 360 * MILLION],
  ['How many points better is the gross margin than last year?', 0.4 - 0.35],
  ['Is operating cash flow ahead of last year’s?', 'yes'],
  ['revenue in 23?', 800 * MILLION],
]);

check('periods of a quarterly report', quarterly, [
  ['How much more were sales this quarter than in Q3 2024?', 50 * MILLION],
  ['How much has inventory gone up since December, in dollars?', 40 * MILLION],
  ['YTD % increase in inventory', 0.25],
]);

check('asides', annual, [
  ['FY24 cash profit (net income + D&A)', 185 * MILLION],
  ['By how much did spare cash (operating cash flow minus dividends) change from 2023 to 2024?', 53 * MILLION],
  ['Cash returned in 2023, divs + buyback', 35 * MILLION],
  ['Dividends plus buybacks: how much went back to shareholders?', 73 * MILLION],
  ['R&D intensity (as % of revs) in 2023', 60 / 800],
  ['Marine sales in 2023 (trying to size a spin-off)', 500 * MILLION],

  ['What is the EBITDA margin? Define EBITDA as net income plus D&A.', 0.185],
  ['Did free cash flow, meaning operating cash flow minus inventory, cover dividends and buybacks combined?', 'no'],
]);

check('a formula given as instructions', annual, [
  ['What is 2024 cash profit? Start with net income and add back D&A.', 185 * MILLION],
  ['I need net debt. Add short-term debt to long-term debt, then take away cash and receivables.', 215 * MILLION],
  ['What are monthly sales? Take 2023 sales and divide by 12.', (800 * MILLION) / 12],
  ['Take operating income. By what percent did it change from 2022 to 2023?', 56 / 64],
  ['Add up dividends and buybacks for 2023. What is the sum?', 35 * MILLION],
  ["I'm modeling revenue. Using the income statement, compute growth in R&D from 2022 to 2023.", 0.2],
  ['What is net debt? Use short-term debt plus long-term debt, less cash and less receivables.', 215 * MILLION],
  ['What is debt to capital? Define capital as debt plus equity.', 415 / 915],
  ['Divide dividends by free cash flow (operating cash flow less D&A).', 27 / 155],
  ['What are stock days? It is receivables over sales plus inventory over sales, all times 365.', 0.27 * 365],
  [
    'What was the change in the spread? Spread = operating income / net sales for 2023 and 2024.',
    200 / 1000 - 120 / 800,
  ],
  ['What is the average spread? Spread is operating income over net sales in 2022 and 2023.', (0.15 + 0.1) / 2],
  ['Divide 2023 capex by 2023 revenue.', 72 / 800],
  ['What is the 2024 margin? Take cash profit to be net income plus D&A, and divide by revenue.', 0.185],
  ['You know the cost ratio: SG&A divided by revenue. What was it in 2023?', 100 / 800],
  ['Think like a lender. Compute the 2023 spread as (revenue - COGS) / total assets.', 280 / 900],
  ['I need stock turns for a study. Stock turns = COGS divided by the mean of opening and closing inventories.', 4],
  ['What is 2024 cover? Use operating income as the numerator and D&A as the denominator.', 4],
  ['What is 2024 cover? Use operating income divided by D&A.', 4],
  ['What is 2024 DPO? DPO is defined as 365 times accounts payable, divided by COGS.', (365 * 85) / 600],
  ['Give me turnover, defined as FY2024 revenue over the average of FY2023 and FY2024 total assets.', 1000 / 950],
  ['What is the Marine return, defined as operating income / sales?', 0.25],
]);

const notes = invented(
  `# Note 4. Fleet

Our vessels were as follows:

| | Owned | Leased | Total |
|---|---|---|---|
| Tankers | 30 | 10 | 40 |
| Tugs | 5 | 15 | 20 |
| Total vessels | 35 | 25 | 60 |

# Note 5. Property

Property consisted of the following (in millions):

| | 2024 | 2023 |
|---|---|---|
| Vessels under construction | $ 44 | $ 40 |
| Cardiovascular clinics, including ships' hospitals, sick bays, surgeries and dispensaries | 16 | 12 |

# Note 6. Warranties

Changes in product warranties were as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Beginning balance | $ 30 | $ 26 |
| Warranty claims paid | (9) | (8) |
| Provision | 15 | 12 |
| Ending balance | $ 36 | $ 30 |

# Note 7. Debt

We issued $110 million of notes during 2024, consisting of $77 million of unsecured bonds and $33 million of ship mortgages.

We expense dredging as it is done. These costs were $7 million in 2024 and $5 million in 2023.

Payments on charters are due as follows (in millions):

| | Amount |
|---|---|
| 2025 | $ 20 |
| 2026 | 30 |
| Thereafter | 150 |
| Total | $ 200 |
`,
  { fiscalYear: 2024, end: '2024-12-31', months: 12 },
);

check('figures in notes', notes, [
  ['What percentage of the tankers are leased?', 0.25],
  ['What share of leased vessels are tugs?', 0.6],
  ['What is the proportion of tugs to total vessels?', 20 / 60],
  ['VUC in 2023', 40 * MILLION],
  ['How much is in cardio?', 16 * MILLION],
  ['Dollar change in the warranty reserve', 6 * MILLION],
  ['How much of the notes issued were unsecured, in dollars?', 77 * MILLION],
  ['What portion of the notes issued was unsecured?', 0.7],
  ['dredging costs in 2023', 5 * MILLION],
  ['What percentage of charter payments falls due in 2026?', 0.15],
]);

check('a filing that does not name its company', { ...annual, company: undefined }, [
  ['Total assets at December 31, 2023?', 900 * MILLION],
]);

const shop = readFilingText(
  `# FORM 10-K

For the fiscal year ended February 1, 2025

Fiscal 2024 ended on February 1, 2025, and fiscal 2023 ended on February 3, 2024.

## CONSOLIDATED STATEMENTS OF INCOME

(In millions)

| | Year ended February 1, 2025 | Year ended February 3, 2024 |
|---|---|---|
| Net sales | $ 500 | $ 450 |
| Cost of goods sold, including buying, distribution and occupancy costs | 300 | 280 |
| Net income | $ 40 | $ 30 |
`,
  'shop.md',
);

check('a retailer whose fiscal 2024 ends in 2025', shop, [
  ['gross margin in fiscal 2024', 0.4],
  ['net sales in fiscal 2025', null],
]);

describe('the belief in a reading', () => {
  const beliefIn = async (text: string): Promise<number> =>
    (await createFormulaGenerator(glossary).generate(requestFor(text))).candidates[0]?.score ?? 0;

  it('is high when every word is accounted for', async () => assert.ok((await beliefIn('Marine sales')) > 0.8));
  it('is low when the reading ignores what was asked', async () => {
    assert.ok((await beliefIn('Marine sales per berth')) < 0.8);
    assert.notEqual((await ask('Marine sales per berth')).status, 'answered');
  });
});
