import assert from 'node:assert/strict';
import { check, MILLION } from '../query/check';
import { ask, invented } from '../query/harbour';

const filing = {
  ...invented(
    `## Cash

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 900 | $ 800 |
| Restricted cash included in prepaid expenses and other current assets | 55 | 49 |
| Restricted cash included in other non-current assets | 58 | 40 |
| Total | $ 1,013 | $ 889 |

## Intangible assets

| At December 31, 2024 (in millions) | Gross Carrying Amount | Accumulated Amortization | Identifiable Intangible Assets, less Accumulated Amortization |
|---|---|---|---|
| Developed technology rights | $ 860 | $ (580) | $ 280 |
| Brands | 92 | (86) | 6 |

## Asbestos

Net asbestos reserves were $1.43 billion at December 31, 2024.

| (In millions) | Year ended December 31, 2024 | Year ended December 31, 2023 |
|---|---|---|
| Beginning net reserves | $ 1,305 | $ 1,341 |
| Ending net reserves | 1,433 | 1,305 |

## Issuer purchases of equity securities

| Period | Total Number of Shares Purchased | Average Price Paid per Share |
|---|---|---|
| 11/1/2024 - 11/30/2024 | 4,518 | $ 165.99 |
| 12/1/2024 - 12/31/2024 | 4,491 | $ 166.96 |
| Total | 9,009 | $ 166.47 |

## Freight

| Freight revenues (in millions) | 2024 | 2023 |
|---|---|---|
| Intermodal | $ 1,098 | $ 1,135 |
| Coal | 469 | 339 |

| Revenue carloads (in thousands) | 2024 | 2023 |
|---|---|---|
| Intermodal | 817 | 799 |
| Coal | 205 | 157 |

## Analysis of sales

| Sales increase due to | 2024 | 2023 |
|---|---|---|
| Volume | 12.9% | 3.5% |
| Currency | 1.4% | (0.6)% |

## Inventories

Inventories consisted of the following:

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Raw materials | $ 510 | $ 560 |
| Finished product | 1,814 | 1,816 |
| Inventories | $ 2,324 | $ 2,376 |

## Pensions

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Fair value of plan assets at end of year | $ 1,085 | $ 1,037 |

Plans with an accumulated benefit obligation in excess of plan assets were as follows:

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Fair value of plan assets | $ 465 | $ 475 |

## Debt

| Long-term debt (in millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| 2.85% note due August 2027 | $ 750 | $ 750 |
| 3.10% note due May 2031 | 900 | 900 |

Long-term debt maturities are as follows:

| (In millions) | 2025 | 2026 | 2027 |
|---|---|---|---|
| Debt maturities | $ 380 | $ 310 | $ 1,350 |

## Share repurchases

| (In millions) | 2024 | 2023 |
|---|---|---|
| Total number of shares repurchased | 54.6 | 221.8 |
| Total amount paid for share repurchases | $ 2,779 | $ 9,920 |

## Brands

On a constant currency basis, orders rose 3% in 2024.

| Revenue (in millions) | 2024 | 2023 | % Change | % Change Adjusted for Currency |
|---|---|---|---|---|
| Lamps | $ 550 | $ 500 | 10% | 14% |
| Lanterns | 210 | 200 | 5% | 7% |

## Securities

Marketable securities consisted of the following:

| At December 31, 2024 (in millions) | Amortized Cost | Fair Value |
|---|---|---|
| Money market mutual funds | $ 444 | $ 447 |
| Covered bonds | 81 | 78 |
| Commercial paper | 213 | 213 |
| Corporate debt securities | 590 | 586 |

## Segment earnings

| Earnings (in millions) | 2024 | 2023 |
|---|---|---|
| Upstream | | |
| United States | $ 92 | $ 374 |
| Non-U.S. | 365 | 762 |

## Upstream

| Upstream results (in millions) | 2024 | 2023 |
|---|---|---|
| Total earnings | $ 457 | $ 1,136 |

## Notes payable

| At December 31, 2024 (in millions) | Measured at fair value: Total carrying value | Measured at fair value: Quoted prices |
|---|---|---|
| Notes payable | $ 325 | $ 269 |

## Offices

| At December 31, 2024 | Buildings | % Leased |
|---|---|---|
| Denver | 41 | 91.2% |
| Seattle | 12 | 88.7% |

## Derivatives

| Notional amount (in millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Foreign exchange contracts | $ 6,400 | $ 7,400 |
| Interest rate contracts | 1,287 | 1,937 |

## Geographic areas

Sales are attributed by the customer's address. The following table presents property and equipment by country:

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| United States | $ 3,400 | $ 3,200 |
| Germany | 480 | 417 |
`,
    { fiscalYear: 2024, end: '2024-12-31', months: 12 },
  ),
  form: '10-K',
};

check('rows and columns that share their words', filing, [
  ['restricted cash', 113 * MILLION],
  ['total restricted cash at the end of 2023', 89 * MILLION],
  ['non-current restricted cash', 58 * MILLION],
  ['net book value of developed technology rights', 280 * MILLION],
  ['gross developed technology rights', 860 * MILLION],
  ['net asbestos reserves at December 31, 2024', 1433 * MILLION],
  ['average price paid per share in November 2024', 165.99],
  ['intermodal revenue', 1098 * MILLION],
  ['intermodal revenue carloads', 817_000],
  ['What was the currency impact on sales in 2024?', 0.014],
  ['How much did FX add to sales in 2024?', 0.014],
  ['Lamps revenue growth in constant currency', 0.14],
  ['Lamps revenue growth', 0.1],
  ['Lanterns ex-FX growth', 0.07],
  ['How much was held in money market funds?', 447 * MILLION],
  ['amortized cost of covered bonds', 81 * MILLION],
  ['Upstream earnings', 457 * MILLION],
  ['non-US Upstream earnings', 365 * MILLION],
  ['How much commercial paper was outstanding at year end?', null],
  ['How much commercial paper did the company hold?', 213 * MILLION],
  ['fair value of notes payable', 269 * MILLION],
  ['fair value of corporate debt', 586 * MILLION],
  ['occupancy in Seattle', 0.887],
  ['finished goods inventory', 1814 * MILLION],
  ['fair value of plan assets', 1085 * MILLION],
  ['How much long-term debt is due in 2027?', 1350 * MILLION],
  ['How much is the note due August 2027?', 750 * MILLION],
  ['How many shares did the company buy back in 2023?', 221.8 * MILLION],
  ['notional amount of interest rate swaps', 1287 * MILLION],
  ['What were sales in Germany in 2024?', null],
]);

const debtless = invented(
  `## CONSOLIDATED BALANCE SHEETS

| (In millions) | December 31, 2024 | December 31, 2023 |
|---|---|---|
| Cash and cash equivalents | $ 300 | $ 260 |
| Short-term investments | 20 | 22 |
| Inventories | 150 | 140 |
| Total assets | $ 470 | $ 422 |
| Accounts payable | $ 70 | $ 62 |
| Total liabilities | 70 | 62 |
| Total stockholders' equity | 400 | 360 |
| Total liabilities and stockholders' equity | $ 470 | $ 422 |
`,
  { fiscalYear: 2024, end: '2024-12-31', months: 12 },
);

check('a company with no debt', debtless, [['net cash position', 320 * MILLION]]);

describe('a metric that is loosely named', () => {
  it('takes leverage for debt to EBITDA, and says that it did', async () => {
    const [loose, named] = await Promise.all([ask('What was leverage in 2024?'), ask('debt to EBITDA in 2024')]);
    assert.equal(typeof loose.value, 'number');
    assert.deepEqual([loose.value, loose.status], [named.value, 'unsure']);
    assert.match(loose.notes.join(), /taken as debt to EBITDA/);
  });
});

describe('debt that is held as an investment', () => {
  it("is not the company's own", async () => {
    const { value } = await ask('What is the fair value of the debt?', filing);
    assert.notEqual(value, 586 * MILLION);
  });
});
