import type { Answer } from '../../src/engine/answer';
import { createRetrievers } from '../../src/engine/retrievers';
import { createValuer } from '../../src/engine/valuer';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import type { GenerationRequest } from '../../src/generation/generator';
import { createGlossary, type Glossary } from '../../src/glossary/glossary';
import { figuresOf } from '../../src/program/operands';
import type { Program } from '../../src/program/program';
import type { Query } from '../../src/query/query';
import { readQuery } from '../../src/query/read';

export const glossary = createGlossary();

export function invented(text: string, period: Filing['period'], company = 'Harbour Lighting Inc.'): Filing {
  return { ...readFilingText(text, 'harbour.md'), company, period };
}

/** An invented company's annual report, which prints its costs in brackets. */
export const annual = invented(
  `# FORM 10-K

For the fiscal year ended December 31, 2024

## Results of Operations

Net sales by segment were as follows (in millions):

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Marine | $ 700 | $ 500 | $ 450 |
| Aviation | 200 | 220 | 150 |
| Other aviation | 100 | 80 | 40 |
| Total net sales | $ 1,000 | $ 800 | $ 640 |

Operating income by segment was as follows (in millions):

| | 2024 | 2023 | 2022 |
|---|---|---|---|
| Marine | $ 175 | $ 100 | $ 90 |
| Aviation | 25 | 20 | (26) |
| Total operating income | $ 200 | $ 120 | $ 64 |

Freight costs were $33 million and $30 million in 2024 and 2023, respectively.

Net cash provided by operating activities was $0.2 billion in 2024.

## CONSOLIDATED STATEMENTS OF INCOME

(In millions, except per share amounts)

| Years ended December 31, | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net sales | $ 1,000 | $ 800 | $ 640 |
| Cost of sales | (600) | (520) | (416) |
| Research and development | (80) | (60) | (50) |
| Selling, general and administrative | (120) | (100) | (110) |
| Operating income | 200 | 120 | 64 |
| Interest expense | (20) | (24) | (84) |
| Income (loss) before income taxes | 180 | 96 | (20) |
| Income tax (expense) benefit | (45) | (21) | 5 |
| Net income (loss) | $ 135 | $ 75 | $ (15) |
| Diluted earnings (loss) per share | $ 2.70 | $ 1.50 | $ (0.30) |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| December 31, | 2024 | 2023 |
|---|---|---|
| Cash and cash equivalents | $ 90 | $ 70 |
| Accounts receivable, net | 110 | 90 |
| Inventories | 160 | 140 |
| Total current assets | 360 | 300 |
| Property and equipment, net | 640 | 600 |
| Total assets | $ 1,000 | $ 900 |
| Accounts payable | $ 85 | $ 65 |
| Short-term debt and current portion of long-term debt | 95 | 55 |
| Total current liabilities | 180 | 120 |
| Long-term debt | 320 | 380 |
| Total liabilities | 500 | 500 |
| Total shareholders' equity | 500 | 400 |
| Total liabilities and shareholders' equity | $ 1,000 | $ 900 |

## CONSOLIDATED STATEMENTS OF CASH FLOWS

(In millions)

| Years ended December 31, | 2024 | 2023 | 2022 |
|---|---|---|---|
| Net income (loss) | $ 135 | $ 75 | $ (15) |
| Depreciation and amortization | 50 | 44 | 41 |
| Inventories | (20) | (12) | (7) |
| Net cash provided by operating activities | 205 | 150 | 58 |
| Purchases of property and equipment | (92) | (72) | (48) |
| Net cash used in investing activities | (92) | (72) | (48) |
| Dividends paid | (27) | (25) | (22) |
| Repurchases of common stock | (46) | (10) | (3) |
| Net cash used in financing activities | (93) | (61) | (25) |

## Note 5. Debt

Scheduled maturities of long-term debt are as follows (in millions):

| | Amount |
|---|---|
| 2025 | $ 35 |
| 2026 | 115 |
| 2027 | 205 |
| Total | $ 355 |
`,
  { fiscalYear: 2024, end: '2024-12-31', months: 12 },
);

export const quarterly = invented(
  `# FORM 10-Q

For the quarterly period ended September 30, 2025

## CONSOLIDATED STATEMENTS OF INCOME

(In millions)

| | Three Months Ended September 30, 2025 | Three Months Ended September 30, 2024 | Nine Months Ended September 30, 2025 | Nine Months Ended September 30, 2024 |
|---|---|---|---|---|
| Net sales | $ 300 | $ 250 | $ 840 | $ 720 |
| Cost of sales | 180 | 160 | 510 | 440 |
| Operating income | 60 | 45 | 170 | 140 |
| Net income | $ 42 | $ 30 | $ 118 | $ 95 |

## CONSOLIDATED BALANCE SHEETS

(In millions)

| | September 30, 2025 | December 31, 2024 |
|---|---|---|
| Cash and cash equivalents | $ 120 | $ 90 |
| Accounts receivable, net | 120 | 110 |
| Inventories | 200 | 160 |
| Total current assets | 440 | 360 |
| Total assets | $ 1,100 | $ 1,000 |
| Total liabilities | 520 | 500 |
`,
  { fiscalYear: 2025, end: '2025-09-30', months: 3, quarter: 3 },
);

export function requestFor(text: string, filing = annual, terms = glossary): GenerationRequest {
  const query = readQuery(text, filing, terms);
  return { query, filing, facts: [], definitions: [] };
}

/** The request with the facts that a language model was shown, for judging programs that are given and not generated. */
export function withRetrieved(request: GenerationRequest, programs: Program[]): GenerationRequest {
  const ids = new Set(programs.flatMap((program) => figuresOf(program).map(({ factId }) => factId)));
  return {
    ...request,
    facts: request.filing.facts.filter(({ id }) => ids.has(id)).map((fact) => ({ fact, score: 0.5 })),
  };
}

/** The formula generator's answer, which the product gives before it loads any model. */
export function ask(text: string, filing = annual, terms: Glossary = glossary): Promise<Answer> {
  return value(readQuery(text, filing, terms), filing, terms);
}

export function value(query: Query, filing = annual, terms: Glossary = glossary): Promise<Answer> {
  return createValuer(createRetrievers({ models: 'models' }, terms), terms).cell(query, { filing });
}
