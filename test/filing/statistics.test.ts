import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { check, cover, read, rowOf, table } from './pages';

const SALES = 'Net sales|$900';

describe('a statistic among amounts of money', () => {
  check([
    [
      'is unscaled where the note on scale excepts it, unlike the money that it names',
      table('(In millions, except warehouse data)|2024', SALES, 'Warehouses at year end|847', 'Warehouse rents|12'),
      { 'Warehouses at year end': ['847 number 2024/0'], 'Warehouse rents': ['12000000 USD 2024'] },
    ],
    [
      'is not the money whose percentages are excepted',
      table('(In millions, except gross profit percentages)|2024', SALES, 'Gross profit|300'),
      { 'Gross profit': ['300000000 USD 2024'] },
    ],
    [
      'is unscaled in a column that the note excepts',
      table('(Millions, except Associates)|Associates 2024|Sales 2024', 'Europe|20,884|$900'),
      { Europe: ['20884 number 2024', '900000000 USD 2024'] },
    ],
    [
      'is in whole dollars when it is a price for each unit',
      table('(In millions)|2024', SALES, 'Average price per short ton|$84', 'Rent per square foot (in thousands)|$2'),
      { 'Average price per short ton': ['84 USD 2024'], 'Rent per square foot': ['2000 USD 2024'] },
    ],
    [
      'is scaled when it is floor space that the note names, and the money beside it stays money',
      table(
        '(Dollars and square feet in millions)|2024',
        SALES,
        'Gross profit|300',
        'Square feet|698',
        'Unit counts|46',
      ),
      {
        'Gross profit': ['300000000 USD 2024'],
        'Square feet': ['698000000 number 2024'],
        'Unit counts': ['46 number 2024'],
      },
    ],
    [
      'is scaled when it is a count with a fraction, unless it is an average',
      table('(Millions, except rates)|2024', SALES, 'Number of cards|41.7', 'Average number of ships|12.5'),
      { 'Number of cards': ['41700000 number 2024'], 'Average number of ships': ['12.5 number 2024'] },
    ],
    [
      'is a dividend for each share, or a plain number, when it has cents',
      table('(In millions)|2024', SALES, 'Dividends declared|2.04', 'Debt to EBITDA|1.35'),
      { 'Dividends declared': ['2.04 USD/share 2024'], 'Debt to EBITDA': ['1.35 number 2024'] },
    ],
    [
      'is in years below a run of percentages',
      table('|2024', 'Volatility|31%', 'Interest rate|1.7%', 'Expected life (in years)|7.1'),
      { 'Expected life (in years)': ['7.1 number 2024'] },
    ],
    [
      'is a count where its label says so, and scaled only if it is a volume',
      table(
        '(In thousands)|2024',
        SALES,
        'Paid memberships|230,747',
        'Stores opened|7',
        'Oil (MBD)|898',
        'Inventory turnover|4.2',
      ),
      {
        'Paid memberships': ['230747000 number 2024'],
        'Stores opened': ['7 number 2024'],
        'Oil (MBD)': ['898 number 2024'],
        'Inventory turnover': ['4.2 ratio 2024'],
      },
    ],
    [
      'is money after all when it adds up to money, and shares when it adds up to shares',
      table(
        '(In millions)|2024',
        'Online|$200',
        'Stores|700',
        'Total|$900',
        'Basic|450',
        'Awards|6',
        'Diluted average shares|456',
      ),
      { Stores: ['700000000 USD 2024'], Awards: ['6000000 shares 2024'] },
    ],
    [
      'is a percentage without its sign when it is a coupon or a capital ratio',
      table('(In millions)|Interest rate|2024', 'Notes|3.125|$500', 'Tier 1 capital ratio||14.9'),
      { Notes: ['0.03125 percent undated', '500000000 USD 2024'], 'Tier 1 capital ratio': ['0.149 percent 2024'] },
    ],
    [
      'is no figure when it is a footnote’s mark in a cell of its own',
      table('|737||767', 'Orders|90||20', 'Deliveries|26|(5)|18'),
      { Deliveries: ['26 number undated', '18 number undated'] },
    ],
    [
      'is not in points for a spread in its label',
      table('(In billions)|2024', 'Fixed notes|$10.2', 'Notes (SOFR plus 83 basis points)|1.0'),
      { 'Notes (SOFR plus 83 basis points)': ['1000000000 USD 2024'] },
    ],
  ]);
});

describe('a scale that a table does not state', () => {
  check([
    [
      'is not that of the footnote to the table before',
      `<p>(2) Square feet reported in thousands.</p><p>Owned Stores</p>${table('|Owned|Leased', 'Ohio|39|56')}`,
      { Ohio: ['39 number undated', '56 number undated'] },
    ],
    [
      'is not applied to dollars and cents',
      `<p>Tabular dollars are in millions unless otherwise noted.</p><p>${'We compare returns. '.repeat(6)}</p>
        ${table('|2024|2023', 'Index|$118.39|$100.00')}`,
      { Index: ['118.39 USD 2024', '100 USD 2023'] },
    ],
    [
      'is one for a whole column of shares',
      table('(Dollars in millions)|Number of Shares|Cost', 'Granted|383,401|$9', 'Forfeited|647|1'),
      { Forfeited: ['647 shares undated', '1000000 USD undated'] },
    ],
  ]);
});

describe('the date of a figure', () => {
  check([
    [
      'is the last of a range of days',
      cover() + table('|Shares|Price per Share', 'January 1-31, 2024|714|$24.50'),
      { 'January 1-31, 2024': ['714 shares 2024/0', '24.5 USD/share 2024/0'] },
    ],
    [
      'is that of the one dated column, in the columns that break it down',
      cover() + table('|Fair Value at December 31, 2023|Level 1|Level 2', 'Bonds|$14|$4|$10'),
      { Bonds: ['14 USD 2023/0', '4 USD 2023/0', '10 USD 2023/0'] },
    ],
    [
      'has the length of the periods that it is the change between',
      cover() + table('|2>Six Months Ended June 30,|', '|2024|2023|2024 vs. 2023', 'Sales|$14|$4|$10'),
      { Sales: ['14 USD 2024/6', '4 USD 2023/6', '10 USD 2024/6'] },
    ],
  ]);
});

describe('a table of quarters', () => {
  const cases: [title: string, html: string, expected: string[]][] = [
    [
      'may only number them',
      cover() + table('2024|First|Second|Third|Fourth|Total', 'Sales|$1|$2|$3|$4|$10'),
      ['2024 Q1/3', '2024 Q2/3', '2024 Q3/3', '2024 Q4/3', '2024 Q-/12'],
    ],
    [
      'may only date them',
      `${cover()}<p>Quarterly Data</p>${table('|Sep. 30, 2024|Dec. 31, 2024', 'Sales|$3|$4')}`,
      ['2024 Q3/3', '2024 Q4/3'],
    ],
    [
      'starts a fiscal year in the calendar year before',
      cover('June 30, 2024') + table('Quarter Ended|September 30|March 31', 'Fiscal Year 2024||', 'Sales|$1|$3'),
      ['2024 Q1/3', '2024 Q3/3'],
    ],
  ];
  for (const [title, html, expected] of cases) {
    it(title, () => {
      const periods = rowOf(read(html), 'Sales').figures.map(({ period }) => period);
      assert.deepEqual(
        periods.map((period) => `${period?.fiscalYear} Q${period?.quarter ?? '-'}/${period?.months}`),
        expected,
      );
    });
  }
});

describe('the headings over a row', () => {
  const cases: [title: string, rows: string[], path: string][] = [
    [
      'leave out one with the same rows, though it is indented less',
      ['AWS|', '.Net sales|$80', '.Consolidated|', '..Net sales|$500'],
      'Consolidated > Net sales',
    ],
    ['leave out their opposite', ['U.S.|', '.Savings|$80', 'Non-U.S.|', '.Checking|$5'], 'Non-U.S. > Checking'],
    [
      'keep one whose rows are analysed again',
      ['Tools|', '.Net sales|$80', '.Percent change|', '..Net sales|5%'],
      'Tools > Percent change > Net sales',
    ],
    ['end at net income, after taxes', ['Income taxes:|', 'Current|$8', 'Net income|40'], 'Net income'],
    ['end at income, after share counts', ['Average shares:|', 'Basic|8', 'Other income|$40'], 'Other income'],
    [
      'do not name a total that sums several of them',
      ['Level 1:|', '.Funds|$110', 'Level 2:|', '.Bonds|220', '.Loans|330', '|$660'],
      'Total',
    ],
  ];
  for (const [title, rows, path] of cases) {
    it(title, () => {
      const last = read(table('|2024', ...rows)).facts.at(-1)?.row;
      assert.equal([...(last?.parents ?? []), last?.label].join(' > '), path);
    });
  }
});

describe('the titles over a table', () => {
  it('join a note’s number to the line below it, and pass over a rule and a line of dates', () => {
    const filing = read(
      `<p><b>NOTE 2</b></p><p><b>LOANS</b></p><p>________</p><p>Write-offs</p><p>Years ended December 31</p>
        ${table('|2024|2023', 'Cards|$9|$8')}`,
    );
    assert.deepEqual(rowOf(filing, 'Cards').section, ['NOTE 2 LOANS']);
    assert.equal(filing.tables[0]?.caption, 'Write-offs');
  });

  const sales = table('|2024|2023', 'Sales|$9|$8');

  it('name the segment, though its name is set like the headings that every segment has', () => {
    const headings = (...titles: string[]): string => titles.map((title) => `<p><b>${title}</b></p>`).join('');
    const { tables } = read(
      [headings('Tools', 'Results'), headings('Parts', 'Results'), headings('Liquidity'), ''].join(sales),
    );
    assert.deepEqual(
      tables.map(({ section }) => section.join(' > ')),
      ['Tools > Results', 'Parts > Results', 'Liquidity'],
    );
  });

  it('include one with a percentage in brackets, which stays a figure', () => {
    const filing = read(`<p><b>Tools (37% of sales)</b></p>${sales}`);
    assert.deepEqual(rowOf(filing, 'Sales').section, ['Tools (37% of sales)']);
    assert.equal(filing.facts[0]?.figures[0]?.value, 0.37);
  });

  for (const [opening, heading] of [
    ['POWER. We make', 'POWER.'],
    ['POWER – our maker of', 'POWER'],
  ]) {
    it(`include the capitals of a paragraph that opens "${opening}"`, () => {
      const text = `${opening} turbines, and the parts and services that keep them turning for years.`;
      assert.deepEqual(rowOf(read(`<p>${text}</p>${sales}`), 'Sales').section, [heading]);
    });
  }

  it('give the sentence that introduces it as its caption, and share it with a second table', () => {
    const { tables } = read(`<p>The following tables show sales. They are unaudited.</p>${sales}${sales}`);
    assert.deepEqual(new Set(tables.map(({ caption }) => caption)), new Set(['The following tables show sales.']));
  });
});
