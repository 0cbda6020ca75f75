import assert from 'node:assert/strict';
import { ask, invented } from '../query/harbour';

const filing = invented(
  `## CONSOLIDATED STATEMENTS OF INCOME

(In millions)

| Years ended December 31, | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $ 1,000 | $ 800 | $ 640 |
| Operating income | 200 | 120 | 64 |
| Interest: | | | |
| Debt | 22 | 21 | 17 |
| Finance lease | 4 | 4 | 3 |
| Net income | $ 135 | $ 75 | $ 25 |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| December 31, | 2024 | 2023 |
|---|---|---|
| Cash and cash equivalents | $ 90 | $ 70 |
| Total assets | $ 1,000 | $ 900 |
| Short-term borrowings | 30 | 10 |
| Long-term debt | 320 | 380 |
| Total shareholders' equity | 500 | 400 |
`,
  { fiscalYear: 2024, end: '2024-12-31', months: 12 },
);

describe('A balance that is worked out by a formula', () => {
  it('is never a row of the income statement that shares its name', async () => {
    const [latest, earliest] = [await ask('total debt in 2024', filing), await ask('total debt in 2022', filing)];
    assert.deepEqual([latest.value, earliest.value], [350e6, null]);
  });
});
