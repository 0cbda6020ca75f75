import assert from 'node:assert/strict';
import { readerFor, readShape } from '../../src/query/shapes/readShape';
import { check, MILLION } from './check';
import { annual, ask, glossary, invented } from './harbour';

check('a question that is answered yes or no, however it opens', annual, [
  ['Tell me whether net sales increased in 2024.', 'yes'],
  ['Can you confirm that operating cash flow exceeded net income in 2024?', 'yes'],
  ['True or false: interest expense rose in 2024.', 'no'],
  ['2024 capex > D&A?', 'yes'],
  ['Would operating cash flow cover capex in 2024?', 'yes'],
  ['Were dividends fully funded by operating cash flow in 2024?', 'yes'],
  ['Is cash enough to pay off all the debt?', 'no'],
  ['Did SG&A grow more slowly than net sales in 2024?', 'yes'],
  ['Did operating cash flow keep pace with net income growth in 2024?', 'no'],
  ['Did the operating margin contract in 2024?', 'no'],
  ['Did operating margin expand by more than 600 bps in 2024?', 'no'],
  ['Did operating margin expand by more than 400 bps in 2024?', 'yes'],
  ['Did R&D rise faster than net sales in 2024?', 'yes'],
  ['Did SG&A increase faster than net sales in 2024?', 'no'],
  ['Did net income increase more than operating cash flow in 2024?', 'yes'],
  ['Did net sales grow by more than $300 million in 2024?', 'no'],
  ['Did net sales grow by more than $150 million in 2024?', 'yes'],
  ['Did interest expense fall by more than 10% in 2024?', 'yes'],
  ['Did interest expense fall by more than 20% in 2024?', 'no'],
  ['Did net sales increase by more than 30% in 2024?', 'no'],
  ['Did net sales increase by at least 20% in 2024?', 'yes'],
  ['Did net sales fail to grow in 2024?', 'no'],
  ['Did interest expense not increase in 2024?', 'yes'],
  ['Did operating cash flow fail to cover capex in 2024?', 'no'],
  ['Did net sales grow at a double-digit rate in 2024?', 'yes'],
  ['Did net sales increase by over 30 percent in 2024?', 'no'],
  ['Is interest expense covered more than 8 times by operating income?', 'yes'],
  ['Did operating income cover interest expense more than 12 times in 2024?', 'no'],
  ['Were dividends less than a quarter of net income in 2024?', 'yes'],
  ['Did the company spend more on capex than it earned in 2024?', 'no'],
  ['Did net sales decline by more than 10% in 2024?', 'no'],
  ['Did long-term debt decrease by less than $50 million in 2024?', 'no'],
  ['Did long-term debt fall below $350 million in 2024?', 'yes'],
  ['Did long-term debt fall below $300 million in 2024?', 'no'],
  ['Did the operating margin rise above 18% in 2024?', 'yes'],
  ['Did net sales grow to more than $900 million in 2024?', 'yes'],
  ['Did Aviation sales fall less than interest expense in 2024, in percent?', 'yes'],
  ['Was net sales growth above 20% in 2024?', 'yes'],
  ['Did net sales grow more in 2024 than in 2023, in dollars?', 'yes'],
  ['Did R&D grow faster in 2024 than in 2023?', 'yes'],
  ['Did capex grow faster in 2024 than in 2023?', 'no'],
  ['Was the increase in inventory larger than the increase in cost of sales in 2024?', 'no'],
  ['Was the net loss in 2022 more than $10 million?', 'yes'],
  ['Is debt less than 2x EBITDA?', 'yes'],
  ['Is Marine more than 60% of net sales?', 'yes'],
  ['Did Marine account for over half of net sales in 2024?', 'yes'],
  ['Did operating cash flow cover both capex and dividends in 2024?', 'yes'],
  ['Was capex under 10% of sales in 2024?', 'yes'],
  ['Is inventory higher than it was a year earlier?', 'yes'],
  ['Is inventory below its carrying value?', null],
]);

check('calculations in everyday words', annual, [
  ['How quickly did the top line expand in 2024?', 0.25],
  ['Δ inventory 2024', 20 * MILLION],
  ['What slice of the top line came from Marine in 2024?', 0.7],
  ['How much of 2024 net sales does Marine account for?', 0.7],
  ['Marine net sales (% of total)', 0.7],
  ['capex 2022-2024 (average)', (212 / 3) * MILLION],
  ['average capex over 2022-2024 (simple average of the three years)', (212 / 3) * MILLION],
  ['capex, avg of FY22/FY23/FY24', (212 / 3) * MILLION],
  ['Dividends paid FY22 + FY23 + FY24', 74 * MILLION],
  ['Shareholder returns (dividends + buybacks) / operating cash flow', 73 / 205],
  ['total capex over 2023-24', 164 * MILLION],
  ['Marine and Aviation combined, net sales in 2024', 900 * MILLION],
  ['How much did Aviation lose from operations in 2022?', -26 * MILLION],
  ['Did the company generate more cash from operations in 2024 than in 2023?', 'yes'],
  ['What proportion of current liabilities was covered by cash?', 0.5],
  ['change in return on assets in 2024, in points', 135 / 1000 - 75 / 900],
  ['Change in operating income divided by change in net sales, 2024', 0.4],
  ['dividend payout as % of operating cash flow', 27 / 205],
  ['Gross debt to EBITDA multiple', 415 / 250],
  ['How many turns of EBITDA is total debt?', 415 / 250],
  ['annualized top-line growth over FY22-FY24', 0.25],
  ['How liquid is the company? Current ratio at year end.', 2],
  ['DSO for 2024, in days', (365 * 100) / 1000],
  ['Was inventory turnover higher in 2024 than in 2023?', 'yes'],
  ['net working capital position at year end', 180 * MILLION],
  ['after-tax margin', 0.135],
  ['Net sales growth in 2024 relative to 2023', 0.25],
  ['percent increase in net sales between the last two fiscal years', 0.25],
  ['net sales: this year against last, in percent terms', 0.25],
  ['ST + LT debt', 415 * MILLION],
  ['How much inventory was added between 2023 and 2024?', 20 * MILLION],
  ['capex:D&A ratio', 92 / 50],
  ['How much cash was left after capex in 2024?', 113 * MILLION],
  ['What return did the company earn on its equity in 2024?', 135 / 450],
  ['How long does it take to collect from customers?', (365 * 100) / 1000],
]);

check('what falls due', annual, [
  ['debt maturities through 2026', 150 * MILLION],
  ['What share of debt matures in 2026?', 115 / 355],
  ['What percent of debt is due in the next two years?', 150 / 355],
]);

describe('a word that is said of a metric', () => {
  it('costs its figures nothing', async () => {
    const [bare, worded] = await Promise.all([ask('debt to capital'), ask('total debt-to-capital ratio')]);
    assert.equal(worded.value, 415 / 915);
    assert.ok(worded.confidence > bare.confidence - 0.02);
  });
});

const kindOf = (text: string): string => readShape(text, annual, readerFor(annual, glossary)).kind;

describe('a question with one number for an answer', () => {
  for (const text of ['inventory / total assets, FY23', 'Is equity negative?', 'What happened to inventories in 2024?'])
    it(`is a value: "${text}"`, () => assert.equal(kindOf(text), 'value'));
});

describe('an amount due over a few years', () => {
  it('is one value', () => assert.equal(kindOf('Debt maturing in 2025 and 2026'), 'value'));
  it('is a schedule when asked by year', () => assert.notEqual(kindOf('Debt maturities by year, 2025-2027'), 'value'));
  it('is not doubted as a sum of balances', async () => {
    const { value, notes } = await ask('How much debt is due in 2025 and 2026 together?');
    assert.equal(value, 150 * MILLION);
    assert.doesNotMatch(notes.join(' '), /adds/);
  });
});

const withNotes = invented(
  `# FORM 10-K

For the fiscal year ended December 31, 2024

## CONSOLIDATED STATEMENTS OF INCOME

(In millions, except per share amounts)

| Years ended December 31, | 2024 | 2023 |
|---|---|---|
| Net sales | $ 1,000 | $ 800 |
| Research and development | 80 | 60 |
| Net income | $ 135 | $ 75 |
| Diluted earnings per share | $ 2.70 | $ 1.50 |

## Note 6. Restricted Cash

Cash was as follows (in millions):

| December 31, | 2024 | 2023 |
|---|---|---|
| Restricted cash included in prepaid expenses | $ 14 | $ 11 |
| Restricted cash included in other assets | 9 | 6 |

## Note 7. Stock-Based Compensation

Stock-based compensation expense by function was as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Research and development | $ 12 | $ 10 |
| Selling, general and administrative | 18 | 15 |
| Total stock-based compensation expense | $ 30 | $ 25 |

## Non-GAAP Measures

| | 2024 | 2023 |
|---|---|---|
| Non-GAAP diluted earnings per share | $ 3.20 | $ 1.90 |
`,
  annual.period,
);

check('parts and wholes in the notes', withNotes, [
  ['total restricted cash', 23 * MILLION],
  ['restricted cash included in other assets', 9 * MILLION],
  ['What share of stock-based compensation was in R&D in 2024?', 0.4],
  ['How much higher was non-GAAP EPS than GAAP in 2024?', 0.5],
]);

const release = invented(
  `# FORM 10-Q

For the quarterly period ended September 30, 2025

## CONSOLIDATED STATEMENTS OF INCOME

(In millions)

| | Three Months Ended September 30, 2025 | Nine Months Ended September 30, 2025 |
|---|---|---|
| Net sales | $ 300 | $ 840 |
| Net income | $ 42 | $ 118 |

## Key Measures

| | Three Months Ended September 30, 2025 | Three Months Ended September 30, 2024 |
|---|---|---|
| Return on average equity | 30.9% | 27.5% |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| | September 30, 2025 | December 31, 2024 | September 30, 2024 |
|---|---|---|---|
| Inventories | $ 200 | $ 160 | $ 250 |
| Total assets | $ 1,100 | $ 1,000 | $ 1,050 |
| Total shareholders' equity | $ 580 | $ 500 | $ 470 |
`,
  { fiscalYear: 2025, end: '2025-09-30', months: 3, quarter: 3 },
);

check('an interim report with balances for a year earlier', release, [
  ['inventory vs. a year ago, % change', -0.2],
  ['By how much did inventory rise between December and September?', 40 * MILLION],
  ['inventory change vs December, percent', 0.25],
  ['ROE in the third quarter', 0.309],
  ['net sales for the 39 weeks', 840 * MILLION],
  ['annualized Q3 revenue run rate', 1200 * MILLION],
  ['What share of nine-month net sales came in Q3?', 300 / 840],
]);
