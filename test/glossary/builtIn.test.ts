import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { readRecords } from '../../research/datasets/records';
import { LABELLED_QUESTION } from '../../research/evaluation/definitions';
import { splitSentences } from '../../src/filing/prose/sentences';
import { builtInTerms } from '../../src/glossary/builtIn';
import { createGlossary } from '../../src/glossary/glossary';
import { TERM } from '../../src/glossary/termSchema';

describe('The built-in glossary', () => {
  const glossary = createGlossary();

  it('has at least 600 terms, each with the fields of a term and no others', () => {
    assert.ok(builtInTerms.length >= 600);
    for (const term of builtInTerms) assert.deepEqual(TERM.parse(term), term);
  });

  it('defines each term in one sentence', () => {
    const faulty = builtInTerms.filter(
      ({ definition }) => splitSentences(definition).length > 1 || !definition.endsWith('.'),
    );
    assert.deepEqual(faulty, []);
  });

  it('gives every name and alias to one term only', () => {
    const shared = builtInTerms.flatMap(({ term, aliases = [] }) =>
      [term, ...aliases].filter((name) => glossary.lookupAll(name).length !== 1),
    );
    assert.deepEqual(shared, []);
  });

  it('has every term that the labelled questions call relevant', () => {
    const files = ['definitionQuestions.jsonl', 'definitionQuestionsHeldOut.jsonl'];
    const labels = files
      .flatMap((file) => readRecords(resolve(__dirname, file), LABELLED_QUESTION, 'question'))
      .flatMap(({ relevant }) => relevant);
    assert.deepEqual(
      labels.filter((label) => glossary.lookup(label)?.term !== label),
      [],
    );
  });
});
