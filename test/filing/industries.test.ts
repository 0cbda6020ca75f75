import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { check, cover, inFull, PAGE_BREAK, paragraphs, read, rowOf, table } from './pages';

const IN_THOUSANDS = table('(in thousands)|2024', 'Total assets|$8,059,856');

function figuresIn(html: string, label: string): string[] {
  return rowOf(read(cover() + html), label).figures.map(inFull);
}

describe('the tables of landlords, lenders and utilities', () => {
  check([
    [
      'names a ranked row by its name, and not by its rank',
      cover() + table('|Tenant|Square Feet', '1|Norwood Bank|811,240', '2|Calder LLP|640,015', '3|Veridian|402,777'),
      { 'Calder LLP': ['640015 number 2024'] },
    ],
    [
      'reads floor space above a rent in the same column as no money',
      table('|2024 Square Feet', 'Space leased|610,402', 'Cost per square foot|$38.12'),
      { 'Space leased': ['610402 number 2024'] },
    ],
    [
      'scales floor space that the note does not except',
      table('(in thousands, except per share data)|2024', 'Revenue|$1,104,382', 'Total square feet|21,412'),
      { 'Total square feet': ['21412000 number 2024'] },
    ],
    [
      'reads one amount to another as a percentage',
      table('(Dollars in thousands)|2024', 'Net income|$10,210', 'Allowance for losses to total loans|1.21'),
      { 'Allowance for losses to total loans': ['0.0121 percent 2024'] },
    ],
    [
      'leaves counts of customers, degree days and staff unscaled',
      table('(in millions)|2024', 'Revenue|$2,410', 'Heating degree days|4,118', 'Year-end workforce|9,100'),
      { 'Heating degree days': ['4118 number 2024'], 'Year-end workforce': ['9100 number 2024/0'] },
    ],
    [
      'gives a small count of options the scale of its column',
      table('(Dollars in millions)|2024 Shares|2024 Value', 'Granted|3,252,083|$72', 'Expired|5,679|9'),
      { Expired: ['5679 shares 2024', '9000000 USD 2024'] },
    ],
    [
      'dates an opening balance that has a column by the year before',
      cover() +
        table(
          '(in millions)|Balance at Beginning of Period|Charged|Balance at End of Period',
          'Year ended December 31, 2024|$49|$3|$52',
        ),
      { 'Year ended December 31, 2024': ['49000000 USD 2023/0', '3000000 USD 2024/12', '52000000 USD 2024/12'] },
    ],
    [
      'calls an unnamed sum a subtotal where its heading has a total further down',
      table(
        '(in millions)|2024',
        "Shareholders' equity:|",
        'Common stock|$300',
        'Retained earnings|900',
        '|1,200',
        'Less: treasury stock|400',
        "Total shareholders' equity|800",
      ),
      { Subtotal: ['1200000000 USD 2024'] },
    ],
    [
      'scales units sold as the note scales units, and not as money',
      table('(dollars in millions and units in thousands)|2024', 'Net sales|$18,805', 'Unit sales|43,535'),
      { 'Unit sales': ['43535000 number 2024'] },
    ],
    [
      'gives a count the scale of the row that it is set in under',
      table('|2024', 'Cards-in-force (millions)|133.3', '.Proprietary cards-in-force|76.7', 'Number of offices|12'),
      { 'Proprietary cards-in-force': ['76700000 number 2024'], 'Number of offices': ['12 number 2024'] },
    ],
    [
      'lends the scale of a volume to no price below it',
      table(
        '|2024',
        'Parcels carried (in thousands):|',
        '.Air|1,157',
        'Revenue per piece:|',
        '.By air|$22.17',
        '.By road|11.03',
      ),
      { 'By air': ['22.17 USD 2024'] },
    ],
    [
      'leaves a credit score unscaled',
      table('($ in thousands)|2024', 'Loans serviced|$309,105', 'Weighted average credit score|733'),
      { 'Weighted average credit score': ['733 number 2024'] },
    ],
    [
      'keeps a heading that ends in a day apart from the row below it',
      table('(in millions)|2024', 'Years ended December 31,|', 'Net sales|$900', 'Royalties|70'),
      { 'Net sales': ['900000000 USD 2024'] },
    ],
    [
      'gives a second table under the same columns the scale of the first',
      cover() +
        paragraphs('We operated the following (in thousands):') +
        table('|Leased Square Footage|Owned Square Footage', 'Offices|29,551|9,104') +
        paragraphs('(1) Excludes subleases.') +
        table('|Leased Square Footage|Owned Square Footage', 'Europe|4,571|2,074'),
      { Europe: ['4571000 number 2024', '2074000 number 2024'] },
    ],
  ]);

  it('takes rents that would dwarf the balance sheet in thousands for whole dollars', () => {
    const rents = table('|Annual Rent', 'Offices|$4,920,118', 'Shops|640,207,993');
    assert.deepEqual(figuresIn(IN_THOUSANDS + paragraphs('Rents follow.') + rents, 'Shops'), ['640207993 USD FY2024']);
  });

  it('does not take a table for whole dollars because it counts shares in full', () => {
    const restated = table('|As Restated', 'Revenues|$51,723', 'Weighted average shares|103,102,596');
    const figures = figuresIn(IN_THOUSANDS + paragraphs('The restatement follows.') + restated, 'Revenues');
    assert.deepEqual(figures, ['51723 money FY2024 guessed scale']);
  });

  it('dates a quarter by the day in its row and the year over its column', () => {
    const paid = table('Quarter Ended|2024|2023', 'March 31|$61,000|$52,000', 'June 30|63,000|54,000');
    assert.deepEqual(figuresIn(paid, 'June 30'), ['63000 USD Q2 FY2024', '54000 USD Q2 FY2023']);
  });

  it('dates the amounts in a label by the years that follow their dashes', () => {
    const taxes = table('|2024|2023', 'Deferred taxes (net of allowance: $2,830 – 2024, $2,905 – 2023)|$137|$492');
    const { figures } = read(cover() + taxes).facts.find(({ kind, text }) => kind !== 'row' && text.includes('2,830'))!;
    assert.deepEqual(figures.map(inFull), ['2830 USD FY2024', '2905 USD FY2023']);
  });

  it('reads high and low sales prices as amounts for each share', () => {
    const prices =
      paragraphs('The high and low sales prices were:') + table('|High|Low', 'First quarter|$61.20|$52.44');
    assert.deepEqual(
      rowOf(read(prices), 'First quarter').figures.map(({ unit }) => unit.kind),
      ['per-share', 'per-share'],
    );
  });

  it('takes a footnote between two statements for no note', () => {
    const earnings = (header: string): string =>
      paragraphs('Condensed Consolidated Statement of Earnings') +
      table(`(in millions)|${header} Ended December 31, 2024`, 'Sales|$900', 'Net earnings|90', 'Diluted|$1.20');
    const footnote = paragraphs('(1) See Reconciliation of Non-GAAP Financial Measures.');
    const { tables } = read(earnings('Three Months') + footnote + earnings('Year'));
    assert.deepEqual(
      tables.map(({ statement }) => statement),
      ['income', 'income'],
    );
  });

  it('looks past a line that only dates a table for its caption', () => {
    const year = (year: number): string =>
      paragraphs(`For the year ended December 31, ${year}:`) + table('|Seattle|Denver', 'Rent|$502|$301', 'Costs|9|8');
    const { tables } = read(cover() + paragraphs('Information by area follows:') + year(2024) + year(2023));
    assert.deepEqual(
      tables.map(({ caption, rows }) => `${caption} ${rows[0]?.cells[0]?.figure?.period?.fiscalYear}`),
      ['Information by area follows: 2024', 'Information by area follows: 2023'],
    );
  });

  it('takes neither a remark nor a footnote on one table for the caption of the next', () => {
    const sales = (name: string): string => table('(in millions)|2024|2023', `${name}|$502|$301`, 'Other|9|8');
    const caption = 'The following tables give sales by category.';
    const html = [
      paragraphs(caption) + sales('Grocery'),
      paragraphs("Of the stores' sales, a tenth were online.") + sales('Canada'),
      paragraphs('(1) Canada includes exports.') + sales('Fuel'),
    ];
    assert.deepEqual(
      read(html.join('')).tables.map((each) => each.caption),
      [caption, caption, caption],
    );
  });

  it('reads "Qtr 4" as a quarter', () => {
    const results = table('|Qtr 4 December 31, 2024|Qtr 3 September 30, 2024', 'Revenues|$25,206|$20,777');
    assert.deepEqual(figuresIn(results, 'Revenues'), ['25206 USD Q4 FY2024', '20777 USD Q3 FY2024']);
  });

  it('joins rows that go on under a heading at the top of the next page', () => {
    const first = table('(in millions)|2024|2023', 'Revenue|$900|$800', 'Costs|500|450');
    const rest = paragraphs('Sales by region') + table('Domestic|$610|$540', 'Foreign|290|260');
    assert.deepEqual(figuresIn(first + PAGE_BREAK + rest, 'Sales by region > Foreign'), [
      '290000000 USD FY2024',
      '260000000 USD FY2023',
    ]);
  });

  it("takes a small filer's statements for whole dollars, though its discussion has a table in thousands", () => {
    const statement = (title: string, ...rows: string[]): string => paragraphs(title) + table('|2024|2023', ...rows);
    const html =
      table('(in thousands)|2024|2023', 'Backlog|$4,100|$3,900') +
      statement('Balance Sheets', 'Cash|$1,251,344|$918,212', 'Total assets|3,104,551|2,870,118') +
      statement('Statements of Operations', 'Revenue|$2,888,012|$2,147,013', 'Net income|127,841|31,201') +
      statement('Statements of Cash Flows', 'Cash from operating activities|$402,118|$388,204');
    assert.deepEqual(figuresIn(html, 'Revenue'), ['2888012 USD FY2024', '2147013 USD FY2023']);
  });
});
