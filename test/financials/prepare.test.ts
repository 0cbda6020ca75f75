import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { readFilingText } from '../../src/filing/read';
import { financialsOf } from '../../src/financials/financials';
import { prepareFinancials } from '../../src/financials/prepare';
import { glossary, STATEMENTS, table } from './filings';

const REGIONS = table(
  'Revenue by region',
  '| 2024 | 2023\nAmericas | 30,113 | 28,000\nEurope | 18,100 | 17,020\nTotal revenue | 48,213 | 45,020',
);
const read = (): Filing => readFilingText(STATEMENTS + REGIONS, 'filing.md');

function meaningsFromLast(filing: Filing): unknown[] {
  const figures = filing.facts.flatMap((fact) => fact.figures).reverse();
  return figures.map((figure) => {
    const { item, concept, certainty, members, basis, sign } = financialsOf(filing, glossary).meaningOf(figure);
    return [item?.term, concept, certainty, members, basis, sign];
  });
}

describe('Preparing a filing', () => {
  it('gives the meanings that are found on demand, in another order', async () => {
    const prepared = read();
    await prepareFinancials(prepared, glossary);
    assert.deepEqual(meaningsFromLast(prepared), meaningsFromLast(read()));
  });

  it('stops when it is no longer wanted', async () => {
    const controller = new AbortController();
    const preparing = prepareFinancials(read(), glossary, controller.signal);
    controller.abort();
    await assert.rejects(preparing, { name: 'AbortError' });
  });
});
