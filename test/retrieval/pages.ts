import { resolve } from 'node:path';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import { indexOf, type Entry } from '../../src/retrieval/factIndex';
import { queryOf, type Query } from '../../src/retrieval/query';

export const MODELS = resolve(__dirname, '../../models');
export const glossary = createGlossary();

export const page = readFilingText(
  `# Results

The following table shows results by year (in millions):

| | Year ended 2024 | Year ended 2023 |
|---|---|---|
| Net sales | $1,200 | $1,000 |
| Purchases of property and equipment | (90) | (75) |
| Net income | 150 | 160 |

Advertising cost $12 million and $9 million in 2024 and 2023, respectively.

We sell through dealers.
`,
  'page.md',
);

export const queryOn = (question: string, filing = page): Query => queryOf(question, indexOf(filing), glossary);

export const entryFor = (text: string, filing = page): Entry =>
  indexOf(filing).entries.find(({ fact }) => fact.text.includes(text))!;

const rents = Array.from({ length: 300 }, (_, at) => `Store ${at} paid rent of $${at + 1} million.\n\n`).join('');

export const longFiling = readFilingText(
  `${rents}Capex is planned yearly.

| (in millions) | 2024 | 2023 |
|---|---|---|
| Purchases of property and equipment | $(90) | $(75) |
| Net cash provided by operating activities | 410 | 380 |

Sales by region were as follows (in millions):

| | 2024 | 2023 |
|---|---|---|
| Americas | $731 | $642 |
| Europe, Middle East and Africa | 469 | 358 |
| Total | 1,200 | 1,000 |

Other measures:

| | 2024 | 2023 |
|---|---|---|
| Physicians | 57 | 43 |
| eCommerce orders | 812 | 644 |

The Americas brought in $731 million.
`,
  'long.md',
);
