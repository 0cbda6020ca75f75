import assert from 'node:assert/strict';
import { openFiling } from '../../src/files/openFiling';
import { readFilingText } from '../../src/filing/read';
import { generatorInput, LONGEST_INPUT } from '../../src/generation/neural/generatorInput';
import { openVocabulary, type Vocabulary } from '../../src/inference/vocabulary';
import { featureValues } from '../../src/retrieval/encoding/encoderInputs';
import { factSegment } from '../../src/retrieval/encoding/factSegment';
import { questionSegment } from '../../src/retrieval/encoding/questionSegment';
import { FEATURE_VALUES, ROLE, type Segment } from '../../src/retrieval/encoding/token';
import { SAMPLE } from '../cli/tickmark';
import { entryFor, MODELS, page, queryOn } from '../retrieval/pages';

const printed = (tokens: Segment) =>
  tokens.flatMap(({ operand }) => (operand?.kind === 'figure' ? [operand.figure.number] : []));
const definition = { term: 'Rent', definition: 'What a tenant pays.', source: 'test', score: 1, named: true };

describe("the models' input", () => {
  let vocabulary: Vocabulary;
  before(async () => (vocabulary = await openVocabulary(MODELS)));

  it('writes each figure as one placeholder that knows its year against the question', () => {
    const encoding = { query: queryOn('change from 2023 to 2024'), vocabulary };
    const years = (text: string) =>
      factSegment(entryFor(text), encoding).flatMap(({ operand, features }) =>
        operand?.kind === 'figure' ? [features.year] : [],
      );
    assert.deepEqual(printed(factSegment(entryFor('Advertising'), encoding)), [12, 9]);
    assert.deepEqual(years('Advertising'), years('Net sales'));
    assert.equal(new Set(years('Net sales')).size, 2);
  });

  it("lets a program point at the question's own numbers", () => {
    const tokens = questionSegment({ query: queryOn('sales if they grow 5% after 2024'), vocabulary });
    assert.deepEqual(
      tokens.flatMap(({ operand }) => (operand?.kind === 'question' ? [operand.value] : [])),
      [0.05, 2024],
    );
  });

  it('keeps every feature in range over a whole filing', async () => {
    const query = queryOn('operating margin from 2022 to 2024', await openFiling(SAMPLE));
    const values = query.index.entries.flatMap((entry) =>
      factSegment(entry, { query, vocabulary }).flatMap(featureValues),
    );
    assert.ok(values.length > 0);
    assert.ok(values.every((value) => Number.isInteger(value) && value >= 0 && value < FEATURE_VALUES));
  });

  it('puts facts in document order, whatever their rank, and definitions last', () => {
    const facts = ['Advertising', 'Net sales'].map((text) => ({ fact: entryFor(text).fact, score: 0.9 }));
    const input = generatorInput(facts, [definition], { query: queryOn('advertising', page), vocabulary });
    assert.deepEqual(printed(input), [1200, 1000, 12, 9]);
    assert.equal(input.at(-1)?.features.role, ROLE.definition);
  });

  it('drops definitions first, then whole facts from the bottom of the ranking', () => {
    const sentence = (at: number) => `Rent was $${at}1 million ${'and so on '.repeat(54)}or $${at}2 million.\n\n`;
    const filing = readFilingText([1, 2, 3].map(sentence).join(''), 'long.txt');
    const facts = filing.facts.toReversed().map((fact) => ({ fact, score: 0.9 }));
    const input = generatorInput(facts, [definition], { query: queryOn('rent', filing), vocabulary });
    assert.deepEqual(printed(input), [21, 22, 31, 32]);
    assert.ok(input.length <= LONGEST_INPUT);
    assert.ok(input.every(({ features }) => features.role !== ROLE.definition));
  });
});
