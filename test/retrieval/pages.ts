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
