import { createEngine } from '../../src/engine/engine';
import type { Result } from '../../src/engine/result';
import { readFilingText } from '../../src/filing/read';
import { MODELS } from '../retrieval/pages';

export const engine = createEngine({ models: MODELS, device: 'cpu' });

/** An invented company's annual report. */
export const report = readFilingText(
  `# FORM 10-K

For the fiscal year ended December 31, 2024

Harbour Lighting Inc.

(Exact name of registrant as specified in its charter)

## Item 1. Business

### Manufacturing

Our lamps are assembled at plants in Portugal and Vietnam. We buy lenses from a single supplier in Japan.

### Employees

About a third of our employees are represented by a union, under agreements that expire in 2027.

## Item 7. Management's Discussion and Analysis

### Net sales

Net sales by segment were as follows (in millions):

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Marine | $ 700 | $ 560 | $ 450 |
| Aviation | 210 | 220 | 150 |
| Rail | 120 | 60 | 60 |
| Eliminations | (30) | (40) | (20) |
| Total net sales | $ 1,000 | $ 800 | $ 640 |

Net sales increased 25% in 2024, primarily due to higher prices and the launch of a solar beacon.

### Aviation

Aviation net sales decreased in 2024, primarily due to the end of a runway contract in Oslo.

### Operating income

Operating income by segment was as follows (in millions):

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Marine | $ 175 | $ 100 | $ 84 |
| Aviation | 21 | 17 | (26) |
| Rail | 4 | 3 | 6 |
| Total operating income | $ 200 | $ 120 | $ 64 |

### Liquidity

We have a $250 million revolving credit facility that expires in 2028. No borrowings were outstanding under the credit facility at December 31, 2024. The credit agreement has a covenant that requires us to maintain a leverage ratio of no more than 3.50 to 1.00.

## CONSOLIDATED STATEMENTS OF INCOME

(In millions, except per share amounts)

| Years ended December 31, | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $ 1,000 | $ 800 | $ 640 |
| Cost of sales | 600 | 520 | 416 |
| Gross profit | 400 | 280 | 224 |
| Research and development | 80 | 55 | 50 |
| Selling, general and administrative | 120 | 105 | 110 |
| Total operating expenses | 200 | 160 | 160 |
| Operating income | 200 | 120 | 64 |
| Interest expense | 20 | 24 | 34 |
| Income before income taxes | 180 | 96 | 30 |
| Income tax expense | 45 | 21 | 5 |
| Net income | $ 135 | $ 75 | $ 25 |
| Diluted earnings per share | $ 2.70 | $ 1.50 | $ 0.50 |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| December 31, | 2024 | 2023 |
|---|---|---|
| Cash and cash equivalents | $ 90 | $ 70 |
| Short-term investments | 30 | 10 |
| Accounts receivable, net | 80 | 80 |
| Inventories | 160 | 140 |
| Total current assets | 360 | 300 |
| Property and equipment, net | 640 | 600 |
| Total assets | $ 1,000 | $ 900 |
| Accounts payable | $ 145 | $ 95 |
| Current portion of long-term debt | 35 | 25 |
| Total current liabilities | 180 | 120 |
| Long-term debt | 465 | 380 |
| Total liabilities | 645 | 500 |
| Total shareholders' equity | 355 | 400 |
| Total liabilities and shareholders' equity | $ 1,000 | $ 900 |

## CONSOLIDATED STATEMENTS OF CASH FLOWS

(In millions)

| Years ended December 31, | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net income | $ 135 | $ 75 | $ 25 |
| Depreciation and amortization | 50 | 44 | 41 |
| Inventories | (20) | (61) | (4) |
| Net cash provided by operating activities | 165 | 58 | 62 |
| Purchases of property and equipment | (92) | (72) | (48) |
| Net cash used in investing activities | (92) | (72) | (48) |

## Note 5. Debt

Scheduled maturities of long-term debt are as follows (in millions):

| | Amount |
|---|---|
| 2025 | $ 35 |
| 2026 | 115 |
| 2027 | 205 |
| Thereafter | 145 |
| Total | $ 500 |

## Note 6. Leases

Future lease payments are as follows (in millions):

| | Operating leases | Finance leases |
|---|---|---|
| 2025 | $ 12 | $ 3 |
| 2026 | 11 | 2 |
| 2027 | 9 | 1 |
`,
  'harbour.md',
);

/** A grid's rows by label, with amounts in millions and everything to four figures. */
export function valuesOf(result: Result): Record<string, (number | null)[]> {
  const shown = (value: number) => Number((Math.abs(value) >= 1e6 ? value / 1e6 : value).toPrecision(4));
  const rows = 'rows' in result ? result.rows : [];
  return Object.fromEntries(
    rows.map(({ label, cells }) => [label, cells.map((cell) => cell && shown(Number(cell.value)))]),
  );
}

/** The result of the last of some questions, each asked after the one before. */
export async function after(...questions: string[]): Promise<Result> {
  let previous: Result | undefined;
  for (const question of questions) previous = await engine.answer(report, question, { previous });
  return previous!;
}
