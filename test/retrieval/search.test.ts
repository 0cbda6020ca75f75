import assert from 'node:assert/strict';
import { readFilingText } from '../../src/filing/read';
import { factFeatures } from '../../src/retrieval/factFeatures';
import { mentionsReported } from '../../src/retrieval/query';
import { search, SEARCH_RESULTS } from '../../src/retrieval/search';
import { entryFor, page, queryOn } from './pages';

describe('the first stage of the internal retriever', () => {
  const filler = Array.from({ length: 300 }, (_, at) => `Store ${at} paid rent of $${at + 1} million.\n\n`).join('');
  const table =
    '| (in millions) | 2024 |\n|---|---|\n| Purchases of property and equipment | $(90) |\n| Net sales | 1,200 |\n';
  const long = readFilingText(`${filler}Capex is planned yearly.\n\n${table}`, 'long.md');

  it('passes every fact of a short page on', () => {
    assert.equal(search(queryOn('anything')).length, page.facts.length);
  });

  it('finds a row by a synonym among many facts, and leaves out facts without figures', () => {
    const found = search(queryOn('capex in 2024', long)).map(({ fact }) => fact.text);
    assert.equal(found.length, SEARCH_RESULTS);
    assert.ok(found.some((text) => text.includes('Purchases of property')));
    assert.ok(!found.some((text) => text.includes('planned')));
  });

  it("looks for the line items in a metric's formula", () => {
    const reports = (label: string) => mentionsReported(queryOn('net margin'), entryFor(label)).length > 0;
    assert.deepEqual(['Net sales', 'Net income', 'Purchases'].map(reports), [true, true, false]);
  });

  for (const question of ['', '?', 'zzz', 'net sales from 2023 to 2024']) {
    it(`gives each candidate as many finite features for "${question}"`, () => {
      const query = queryOn(question);
      const rows = factFeatures(query, search(query));
      assert.equal(new Set(rows.map((row) => row.length)).size, 1);
      assert.ok(rows.flat().every(Number.isFinite));
    });
  }
});
