import { check, MILLION } from '../query/check';
import { invented } from '../query/harbour';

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
]);
