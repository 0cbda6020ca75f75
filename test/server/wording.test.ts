import assert from 'node:assert/strict';
import type { Figure } from '../../src/filing/filing';
import { figureName, periodOf, shortSection } from '../../src/server/wording';
import { figure, read } from './views';

describe("A figure's period in words", () => {
  const cases: [header: string, expected: string][] = [
    ['Years ended September 28, 2024', 'fiscal 2024'],
    ['Fiscal Years Ended Jan. 31, 2024 (1)', 'fiscal 2024'],
    ['For the Twelve Months Ended Sept. 30, 2024', 'fiscal 2024'],
    ['2024 Americas', 'Americas, fiscal 2024'],
    ['As of December 31, 2024 Market Level 2', 'Market Level 2, fiscal 2024'],
    ['2024 % Change', '% Change, fiscal 2024'],
  ];
  for (const [header, expected] of cases) {
    it(`is "${expected}" under "${header}"`, () =>
      assert.equal(periodOf({ ...figure(read(), 900), header }), expected));
  }
});

describe("A figure's name", () => {
  const cases: [figure: Partial<Figure>, expected: string][] = [
    [{ label: 'Deliveries', parents: ['2024'], header: '737' }, 'Deliveries · 737, fiscal 2024'],
    [{ label: 'iPhone', parents: [] }, 'iPhone · fiscal 2024'],
    [{ label: 'products', parents: ['net sales:'] }, 'Net sales › products · fiscal 2024'],
    [{ label: '', parents: [] }, 'Row without a label · fiscal 2024'],
  ];
  for (const [change, expected] of cases) {
    it(`is "${expected}"`, () => assert.equal(figureName({ ...figure(read(), 900), ...change }), expected));
  }
});

describe('A section in short', () => {
  const cases: [titles: string[], expected: string][] = [
    [['PART II', 'Item 8. Financial Statements', 'Note 4', 'Leases'], 'Item 8 › Note 4 › Leases'],
    [['PART I', 'Item 1A. Risk Factors'], 'Item 1A. Risk Factors'],
    [[], ''],
  ];
  for (const [titles, expected] of cases) it(`is "${expected}"`, () => assert.equal(shortSection(titles), expected));
});
