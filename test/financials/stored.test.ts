import assert from 'node:assert/strict';
import { deserialize, serialize } from 'node:v8';
import { readFilingText } from '../../src/filing/read';
import { Financials } from '../../src/financials/financials';
import { adoptFinancials, type StoredFinancials } from '../../src/financials/stored';
import { createGlossary } from '../../src/glossary/glossary';
import { financialsIn, glossary, item, STATEMENTS, table } from './filings';

const TEXT = STATEMENTS + table('Net sales by region', '| 2024\nCanada | $30,127\nMexico | 18,086\nTotal | $48,213');

function adopting(stored: StoredFinancials, terms = glossary): Financials {
  const filing = readFilingText(TEXT, 'filing.md');
  adoptFinancials(filing, deserialize(serialize(stored)) as StoredFinancials);
  return new Financials(filing, terms);
}

function allOf(financials: Financials): unknown {
  const figures = financials.filing.facts.flatMap((fact) => fact.figures);
  const meanings = figures.map((figure) => financials.meaningOf(figure));
  return [financials.sums, meanings.map(({ item, members, sign }) => [item?.term, members, sign])];
}

describe('Stored financials', () => {
  const blank = (): StoredFinancials => {
    const stored = financialsIn(TEXT).stored();
    return {
      ...stored,
      predicted: stored.predicted.map(() => ({ worded: [], concepts: [{ name: 'other', chance: 1 }], whole: 1 })),
    };
  };

  it('give the same sums and meanings as working them out', () => {
    const fresh = financialsIn(TEXT);
    assert.deepEqual(allOf(adopting(fresh.stored())), allOf(fresh));
  });

  it('are used in place of the model', () => {
    assert.equal(adopting(blank()).figureFor(item('inventory'), { fiscalYear: 2024 }), undefined);
  });

  it("are passed over under a team's own line items", () => {
    const team = createGlossary([
      { term: 'tolls', definition: 'Fees.', source: 'Team', lineItem: { labels: ['Tolls'] } },
    ]);
    assert.equal(adopting(blank(), team).figureFor(team.lookup('inventory')!, { fiscalYear: 2024 })?.value, 6742e6);
  });
});
