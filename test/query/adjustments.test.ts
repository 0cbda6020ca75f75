import assert from 'node:assert/strict';
import { answerInConversation } from '../../src/engine/conversation/conversation';
import { readFilingText } from '../../src/filing/read';
import type { Query } from '../../src/query/query';
import { check, MILLION } from './check';
import { ask, glossary, quarterly, value } from './harbour';

const TEXT = `# FORM 10-K

For the fiscal year ended December 31, 2024

## Results

| | 2024 | 2023 |
|---|---|---|
| Comparable sales (% change) | 3.5% | 6.0% |
| Expected dividend yield | 1.4% | 1.6% |

## CONSOLIDATED STATEMENTS OF INCOME

(In millions, except per share amounts)

| Years ended December 31, | 2024 | 2023 |
|---|---|---|
| Net sales | $ 2,000 | $ 1,600 |
| Cost of sales | (1,500) | (1,250) |
| Restructuring charges | (30) | (10) |
| Gain on sale of business | 55 | 5 |
| Operating income | 525 | 345 |
| Interest expense | (40) | (44) |
| Interest income | 15 | 9 |
| Income before income taxes | 500 | 310 |
| Income tax expense | (100) | (62) |
| Net income | $ 400 | $ 248 |
| Diluted earnings per share | $ 4.00 | $ 2.48 |
| Dividends declared per share | $ 1.20 | $ 1.10 |
| Weighted-average diluted shares | 100 | 100 |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| December 31, | 2024 | 2023 |
|---|---|---|
| Cash and cash equivalents | $ 190 | $ 170 |
| Total assets | $ 3,000 | $ 2,800 |
| Short-term debt | $ 70 | $ 60 |
| Long-term debt | 620 | 650 |
| Operating lease liabilities | 210 | 200 |
| Finance lease liabilities | 35 | 25 |
| Total liabilities | 1,750 | 1,700 |
| Total shareholders' equity | 1,250 | 1,100 |

## CONSOLIDATED STATEMENTS OF CASH FLOWS

(In millions)

| Years ended December 31, | 2024 | 2023 |
|---|---|---|
| Net income | $ 400 | $ 248 |
| Depreciation and amortization | 75 | 66 |
| Stock-based compensation | 45 | 32 |
| Net cash provided by operating activities | 480 | 350 |
| Purchases of property and equipment | (120) | (95) |
| Proceeds from issuance of long-term debt | 140 | 80 |
| Repayments of long-term debt | (165) | (50) |
| Proceeds from issuance of common stock | 18 | 12 |
| Repurchases of common stock | (150) | (90) |
| Net cash used in financing activities | (277) | (158) |
`;
const filing = readFilingText(TEXT, 'lantern.md');

check('an adjusted figure', filing, [
  ['net income excluding stock-based compensation', 445 * MILLION],
  ['net income ex-SBC in 2023', 280 * MILLION],
  ['operating income before restructuring charges', 555 * MILLION],
  ['operating income excluding the gain on sale of business', 470 * MILLION],
  ['operating income excluding restructuring charges and the gain on sale of business', 500 * MILLION],
  ['EBITDA adding back stock-based compensation', 645 * MILLION],
  ['free cash flow excluding SBC', 405 * MILLION],
  ['free cash flow less SBC', 315 * MILLION],
  ['operating margin ex restructuring charges', 555 / 2000],
  ['diluted EPS excluding SBC', 4.45],
  ['growth in net income excluding SBC', 445 / 280 - 1],
  ['cost of sales excluding stock-based compensation', 1455 * MILLION],
  ['net income excluding litigation settlements', null],
]);

check('net and gross', filing, [
  ['net buybacks', 132 * MILLION],
  ['gross buybacks', 150 * MILLION],
  ['net borrowing', -25 * MILLION],
  ['net cash at year end', -500 * MILLION],
  ['net debt repayment', 25 * MILLION],
  ['net interest expense', 25 * MILLION],
  ['gross interest expense', 40 * MILLION],
]);

const capitalized = readFilingText(
  TEXT.replace('| Interest expense |', '| Interest expense, net of amounts capitalized |'),
  'lantern.md',
);
check('interest that is printed net of what was capitalized', capitalized, [['net interest expense', 25 * MILLION]]);

check('what counts as debt', filing, [
  ['total debt, treating operating leases and finance leases as debt', 935 * MILLION],
  ['Treat operating leases as debt. What is debt to equity?', 900 / 1250],
  ['net debt including leases', 745 * MILLION],
  ['lease-adjusted debt to EBITDA', 935 / 600],
]);

check("the analyst's own inputs", filing, [
  ['P/E at $80 a share', 20],
  ['market cap with the stock at 80', 8000 * MILLION],
  ['market cap at $80 a share', 8000 * MILLION],
  ['EV/EBITDA at $80/share', 8500 / 600],
  ['EV / revenue with an enterprise value of $9 billion', 4.5],
  ["What's the FCF yield? Assume a share price of $80.", 360 / 8000],
  ['dividend yield at a share price of $80', 0.015],
  ['earnings yield at a $10bn market cap', 0.04],
  ['P/E', null],
  ['expected dividend yield', 0.014],
]);

check('a rate of growth that is printed', filing, [
  ['comparable sales growth', 0.035],
  ['How much did comparable sales grow in 2023?', 0.06],
  ['change in comparable sales in bps', -0.025],
]);

check('a change in a 10-Q', quarterly, [
  ['inventory YoY', null],
  ['inventory build', 40 * MILLION],
  ['What happened to net sales?', 50 * MILLION],
  ['net sales YoY', 0.2],
  ['How much did net sales grow in percent?', 0.2],
  ['FY25 net sales', null],
]);

describe('what an answer says of how it was read', () => {
  const cases = [
    ['net income excluding SBC', filing, /adds back SBC as printed, before any tax effect/],
    ['P/E at $80 a share', filing, /share price \(\$80\) is your own input/],
    ['P/E', filing, /give one, as in "at \$230 a share"/],
    ['change in inventory', quarterly, /since the last year end/],
  ] as const;
  for (const [question, asked, note] of cases) {
    it(`is in the notes to "${question}"`, async () =>
      assert.match((await ask(question, asked)).notes.join(' '), note));
  }

  it('follows a new price, and keeps it for another metric', async () => {
    const setting = {
      filing,
      glossary,
      ask: (text: string) => ask(text, filing),
      value: (query: Query) => value(query, filing),
    };
    const dearer = await answerInConversation('and at $100?', [await ask('P/E at $80 a share', filing)], setting);
    assert.equal(dearer.value, 25);
    assert.equal((await answerInConversation('what about dividend yield?', [dearer], setting)).value, 0.012);
  });
});
