import assert from 'node:assert/strict';
import { compareTwins } from '../../research/evaluation/twins';
import { readFilingText } from '../../src/filing/read';

describe('Comparing twins', () => {
  const reference = readFilingText('(In millions),2024,2023\nSales,$120,$110\nCosts (a),70,65\nTax,9,8', 'a.csv');
  const twin = readFilingText('(In millions),2024,2023\nSales,$110,$120\nCosts,70,65\nTaxes,9,8', 'b.csv');

  it('tells figures that agree from those under the wrong year and those not found', () => {
    const { of, found, agreed, differing, missing } = compareTwins(twin, reference).tables;
    assert.deepEqual({ of, found, agreed }, { of: 6, found: 4, agreed: 2 });
    assert.deepEqual(
      differing.map(([{ label }]) => label),
      ['Sales', 'Sales'],
    );
    assert.deepEqual(
      missing.map(({ label }) => label),
      ['Tax', 'Tax'],
    );
  });

  it('keeps to the one year that two filings share', () => {
    assert.equal(compareTwins(twin, reference, 2023).tables.of, 3);
  });
});
