import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import { answerShape } from '../../src/engine/shapes/shapes';
import { readFilingText } from '../../src/filing/read';
import { createGlossary } from '../../src/glossary/glossary';
import type { Query } from '../../src/query/query';
import { readQuery } from '../../src/query/read';
import { engine } from './answering';

const glossary = createGlossary();
const filing = readFilingText(
  `# Consolidated Statements of Income

| (In millions) | 2024 | 2023 |
| --- | --- | --- |
| Net sales | $900 | $800 |
| Net income | 90 | 70 |
`,
  'note.md',
);

/** What a question comes to when it is taken for a ladder, which this filing lacks, and only by `chance` for a value. */
async function mistaken(question: string, chance: number): Promise<unknown[]> {
  const query = readQuery(question, filing, glossary);
  const cell = ({ text }: Query): Promise<Answer> => engine.ask(filing, text, { quick: true });
  const result = await answerShape(
    { kind: 'ladder', query, chance: 1 - chance, others: [{ kind: 'value', query, chance }] },
    { question, subject: { filing }, glossary, value: cell, cell, passages: () => assert.fail() },
  );
  return [result.status, result.kind === 'value' && result.value];
}

describe('A question whose likeliest shape comes to nothing', () => {
  it('gets the value that it may be for, as unsure', async () => {
    assert.deepEqual(await mistaken('net sales in 2023', 0.05), ['unsure', 800e6]);
  });

  it('gets a yes or a no when it compares figures', async () => {
    assert.deepEqual(await mistaken('Were net sales higher in 2024 than in 2023?', 0.4), ['answered', 'yes']);
  });
});
