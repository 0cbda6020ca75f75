import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { openVocabulary, type Vocabulary } from '../../src/inference/vocabulary';
import { askedWords } from '../../src/retrieval/askedWords';
import { SEARCH_RESULTS } from '../../src/retrieval/lexicon';
import { mentionsReported } from '../../src/retrieval/query';
import { search } from '../../src/retrieval/search';
import { entryFor, longFiling, MODELS, page, queryOn } from './pages';

describe('the first stage of the internal retriever', () => {
  let vocabulary: Vocabulary;
  before(async () => (vocabulary = await openVocabulary(MODELS)));

  function found(question: string, filing: Filing = longFiling): string[] {
    const query = queryOn(question, filing);
    return search(query, askedWords(query, vocabulary)).map(({ fact }) => fact.text);
  }

  it('passes every fact of a short page on', () => {
    assert.equal(found('anything', page).length, page.facts.length);
  });

  it('keeps to its limit on a long filing, and leaves out facts without figures', () => {
    assert.equal(found('store rent and planned capex').length, SEARCH_RESULTS);
    assert.ok(!found('store rent and planned capex').some((text) => text.includes('planned')));
  });

  const cases: [by: string, question: string, row: string][] = [
    ["a line item's other name", 'capex', 'Purchases of property'],
    ['a word of like meaning', 'surgeons', 'Physicians'],
    ["its label's initials", 'EMEA', 'Europe, Middle East'],
    ['a word that the question hyphenates', 'e-commerce', 'eCommerce'],
    ['its place as the total of a table that matches', 'Europe', 'Total'],
  ];
  for (const [by, question, row] of cases) {
    it(`finds a row by ${by}, though hundreds of facts share the question's other words`, () => {
      assert.ok(found(`${question} per store rent paid`).some((text) => text.includes(row)));
      assert.ok(!found('per store rent paid').some((text) => text.includes(row)));
    });
  }

  it("looks for the line items in a metric's formula", () => {
    const reports = (label: string) => mentionsReported(queryOn('net margin'), entryFor(label)).length > 0;
    assert.deepEqual(['Net sales', 'Net income', 'Purchases'].map(reports), [true, true, false]);
  });

  it('knows a line item under a label with an aside', () => {
    const labels = [
      'Accounts receivable — net of allowances of $9',
      'Net cash provided/(used) by operating activities',
    ];
    const rows = labels.map((label) => `| ${label} | 50 |\n`).join('');
    const filing = readFilingText(`| (in millions) | 2024 |\n|---|---|\n${rows}`, 'asides.md');
    const query = queryOn('receivables and operating cash flow', filing);
    assert.deepEqual(
      labels.map((label) => mentionsReported(query, entryFor(`${label} (in millions)`, filing)).length > 0),
      [true, true],
    );
  });
});
