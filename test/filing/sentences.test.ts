import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { scanNumbers } from '../../src/filing/amounts/numbers';
import { unitName } from '../../src/filing/amounts/unit';
import { describePeriod } from '../../src/period/period';
import { cover, figuresOf, read, summary } from './pages';

describe('scanNumbers', () => {
  const figures: [string, ...[string, number, string][]][] = [
    ['rose to $1.1 billion, or 46.2%', ['$1.1 billion', 1_100_000_000, 'USD'], ['46.2%', 0.462, 'percent']],
    ['a loss of $(5.2) million and (3)%', ['$(5.2) million', -5_200_000, 'USD'], ['(3)%', -0.03, 'percent']],
    ['were $204, ($1,317) and ($8)', ['$204', 204, 'USD'], ['($1,317)', -1317, 'USD'], ['($8)', -8, 'USD']],
    ['a fee ($25) and 3 billion euros', ['$25', 25, 'USD'], ['3 billion', 3e9, 'EUR']],
    ['a charge ($5 million) of -7%', ['$5 million', 5_000_000, 'USD'], ['-7%', -0.07, 'percent']],
    ['paid $ 0.25 per diluted share on 1,200 shares', ['$ 0.25', 0.25, 'USD/share'], ['1,200', 1200, 'shares']],
    ['up 210 basis points to 3.5x', ['210 basis points', 0.021, 'points'], ['3.5x', 3.5, 'ratio']],
    ['€4bn and C$3M', ['€4bn', 4e9, 'EUR'], ['C$3M', 3e6, 'CAD']],
    ['from $1.2 to $1.5 billion', ['$1.2', 1.2e9, 'USD'], ['$1.5 billion', 1.5e9, 'USD']],
    ['growth of 5-7%', ['5', 0.05, 'percent'], ['7%', 0.07, 'percent']],
    ['See Note 7, Item 1A and page 12 of the Form 10-K (1) on ASU 2016-13 and the 401(k) plan'],
    ['Dayton, Ohio 45402, (937) 555-0142, file 001-36743, tax number 94-2404110'],
    ['at december 31 , 2008, on 9/30/07, in Q4 of FY24 and 1 June 2020'],
  ];
  for (const [text, ...expected] of figures) {
    it(`finds ${expected.length} figures in "${text}"`, () => {
      const found = scanNumbers(text).filter(({ role }) => role === 'figure');
      assert.deepEqual(
        found.map(({ printed, value, unit }) => [printed, value, unitName(unit)]),
        expected,
      );
    });
  }

  it('says what the other numbers are', () => {
    assert.deepEqual(
      scanNumbers('Note 3 as of May 31, 2024').map(({ role }) => role),
      ['reference', 'date', 'year'],
    );
  });
});

describe('the figures of a sentence', () => {
  const years: [string, (number | undefined)[]][] = [
    ['Rent was $5 million and $4 million in 2024 and 2023, respectively.', [2024, 2023]],
    ['At June 30, 2022 and 2023, debt was $1 million and $2 million, respectively.', [2022, 2023]],
    ['Rent was $5 million in 2024, $4 million in 2023 and $3 million in 2022.', [2024, 2023, 2022]],
    ['In 2024, cost and value were $5 and $6, compared to $3 and $4 for 2023.', [2024, 2024, 2023, 2023]],
    ['Sales rose 5% in 2024 from 2023 sales of $45 billion.', [2024, 2023]],
    ['At May 31, 2024 and 2023, we held tools of $9 and $8, $7 and $6 of parts.', [2024, 2023, 2024, 2023]],
    ['In 2024, debt decreased from $300 million to $245 million.', [2023, 2024]],
    ['Sales were $9 million in 2024, compared with $8 million in the prior year.', [2024, 2023]],
    ['At May 31, 2024, we had credits of $273 million which expire in 2031.', [2024]],
    [
      'Income was $612 million, or $4.07 per share, in 2024 and $464 million, or $3.05 per share, in 2023.',
      [2024, 2024, 2023, 2023],
    ],
    ['The 2019 Incentive Plan allows 500 shares.', [undefined]],
  ];
  for (const [sentence, expected] of years) {
    it(`are dated in "${sentence}"`, () => {
      assert.deepEqual(
        figuresOf(read(`<p>${sentence}</p>`)).map(({ period }) => period?.fiscalYear),
        expected,
      );
    });
  }

  const labels: [string, string[]][] = [
    ['During 2024, advertising expense was $5 million.', ['advertising expense']],
    ['We recorded an impairment charge of approximately $7 million.', ['impairment charge']],
    ['We had $3 million of commercial paper at June 30, 2024.', ['commercial paper']],
    [
      'Net sales increased $6 million, or 4%, to $150 million.',
      ['change in Net sales', 'change in Net sales', 'Net sales'],
    ],
    ['Gross reserves were $37 billion and our net reserves were $25 billion.', ['Gross reserves', 'net reserves']],
    ['We had a total of $175 million in deposits and $8 million in withdrawals.', ['deposits', 'withdrawals']],
    ['The life was 66 months and the intrinsic value was $2 million.', ['life', 'intrinsic value']],
    ['The charge was $13 million ($10 million after tax).', ['charge', 'charge after tax']],
    [
      'Sales were $5 million, up 5% as reported and up 6% in constant currency.',
      ['Sales', 'change in Sales', 'change in Sales constant currency'],
    ],
    ['We recorded currency gains (losses) of $4 million.', ['currency gains']],
    ['We had $4 million of federal and $8 million of state tax credits.', ['federal tax credits', 'state tax credits']],
    [
      'It includes settlement charges of $9 million and $2 million in legal costs.',
      ['settlement charges', 'legal costs'],
    ],
    ['We issued $300 million of 5.95% notes due 2027.', ['5.95% notes due 2027', 'notes due 2027']],
    ['It includes other liabilities ($5 million) and accrued pay ($2 million).', ['other liabilities', 'accrued pay']],
    ['We had 500 staff, of whom 200 were salaried.', ['staff', 'staff salaried']],
    ['We acquired Acme, a maker of anvils, for $5 million.', ['purchase price of Acme']],
    ['Costs rose due to an increase of $8 million in advertising.', ['change in advertising']],
    ['Sales grew 9%, which included organic growth of 7%.', ['change in Sales', 'change in organic Sales']],
    ['Rent for plants, stores, and offices was $9 million.', ['Rent for plants, stores, and offices']],
    ['There are no limits and the unfunded commitments were $5 million.', ['unfunded commitments']],
    ['Sales were $9 million, a total increase of 5%.', ['Sales', 'change in Sales']],
    ['The grant reduced our tax rate by 4%.', ['grant effect on tax rate']],
    ['About $3 billion of the $9 billion program remained available.', ['program remained available', 'program']],
    ['The fair value of debt classified as Level 2 is $386 million.', ['fair value of debt classified as Level 2']],
  ];
  for (const [sentence, expected] of labels) {
    it(`are named in "${sentence}"`, () => {
      assert.deepEqual(
        figuresOf(read(`<p>${sentence}</p>`)).map(({ label }) => label),
        expected,
      );
    });
  }

  it('take the scale that the notes declare for their text', () => {
    const notes =
      '<p>Notes to Financial Statements</p><p>(Dollars in millions, except as stated)</p><p>We paid $425, or $1.25 a share, in 2024.</p>';
    assert.deepEqual(figuresOf(read(cover() + notes)).map(summary), ['425000000 USD 2024', '1.25 USD/share 2024']);
  });
});

describe('a paragraph', () => {
  it('is split into sentences, but not after abbreviations', () => {
    const { facts } = read(
      '<p>Sales in the U.S. Midwest rose 5%. Larkfield, Inc. Class A stock fell. It trades in the U.S. The end.</p>',
    );
    assert.deepEqual(
      facts.map(({ text }) => text),
      [
        'Sales in the U.S. Midwest rose 5%.',
        'Larkfield, Inc. Class A stock fell.',
        'It trades in the U.S.',
        'The end.',
      ],
    );
  });
});

describe('describePeriod', () => {
  for (const [period, expected] of [
    [{ fiscalYear: 2024, end: '2025-02-02', months: 12 }, 'fiscal 2024'],
    [{ fiscalYear: 2024, end: '2024-09-28', months: 0 }, 'as of September 28, 2024'],
    [{ fiscalYear: 2023, months: 3, quarter: 3 }, 'Q3 2023'],
    [{ fiscalYear: 2023, end: '2023-09-30', months: 9, quarter: 3 }, 'nine months ended September 30, 2023'],
  ] as const) {
    it(`says "${expected}"`, () => assert.equal(describePeriod(period), expected));
  }
});
