import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFilingText } from '../../src/filing/read';
import { generatorInput } from '../../src/generation/neural/generatorInput';
import type { Glossary } from '../../src/glossary/glossary';
import { NameIndex } from '../../src/glossary/names';
import { meantInQuestion } from '../../src/glossary/ordinaryWords';
import type { Term } from '../../src/glossary/term';
import { openVocabulary, type Vocabulary } from '../../src/inference/vocabulary';
import { askedWords } from '../../src/retrieval/askedWords';
import { featureValues } from '../../src/retrieval/encoding/encoderInputs';
import { indexOf } from '../../src/retrieval/factIndex';
import { queryOf } from '../../src/retrieval/query';
import { rankerInputs } from '../../src/retrieval/rankerInputs';
import { MODELS } from '../retrieval/pages';
import recorded from './frozenInputs.json';

const page = readFilingText(
  `# Results

The following table shows results by year (in millions):

| | Year ended 2024 | Year ended 2023 |
|---|---|---|
| Net sales | $1,200 | $1,000 |
| Non-U.S. e-commerce sales | 310 | 245 |
| Research and development | 80 | 60 |
| Purchases of property and equipment | (90) | (75) |
| Net income attributable to non-controlling interests | 15 | 16 |

Advertising cost $12.5 million and $9 million in 2024 and 2023, respectively.

Long-term write-offs rose 4.2% in the United States.

We sell through dealers.
`,
  'page.md',
);

/** Terms of its own, since the built-in glossary may grow without the models being trained again. */
const described = { definition: 'A term.', source: 'test' };
const terms: Term[] = [
  { ...described, term: 'Revenue', aliases: ['Sales'], lineItem: { labels: ['Net sales'] } },
  { ...described, term: 'Capex', lineItem: { labels: ['Purchases of property and equipment'] } },
  { ...described, term: 'Noncontrolling interest', lineItem: { labels: ['Non-controlling interests'] } },
  { ...described, term: 'Capital intensity', formula: { expressions: ['[capex] / [revenue]'], result: 'percent' } },
];
const names = new NameIndex(terms);
const glossary = {
  lookup: (name) => names.named(name)[0]?.term,
  findInQuestion: (text) => names.scan(text, meantInQuestion),
} as Glossary;

function digest(inputs: unknown): string {
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? value.toFixed(4) : value);
  return createHash('sha256').update(JSON.stringify(inputs, rounded)).digest('hex').slice(0, 12);
}

// A failure here means that the shipped weights would be fed something that they were not trained on. Undo the change,
// or train the models again and then record the new digests.
describe("the neural models' inputs", () => {
  let vocabulary: Vocabulary;
  before(async () => (vocabulary = await openVocabulary(MODELS)));

  for (const [question, expected] of Object.entries(recorded)) {
    it(`are as they were in training for "${question}"`, () => {
      const query = queryOf(question, indexOf(page), glossary);
      const ranker = Object.entries(rankerInputs(query, askedWords(query, vocabulary), query.index.entries));
      const facts = page.facts.map((fact) => ({ fact, score: 0.5 }));
      const tokens = generatorInput(facts, [], { query, vocabulary });
      const found = [...ranker, ['encoding', tokens.map((token) => [token.id, ...featureValues(token)])]];
      assert.deepEqual(Object.fromEntries(found.map(([name, inputs]) => [name, digest(inputs)])), expected);
    });
  }
});
