import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { check, cover, figuresOf, PAGE_BREAK, read, rowOf, summary, table } from './pages';

describe('the cells of a table', () => {
  check([
    [
      'finds a column by overlap when "$" has its own cell on some rows only',
      table('(In millions)|2>2024|2>2023', 'Tools|$|1,200|$|1,100', 'Repairs|2>300|2>250', 'Charges|2>($17)|2>$(9)'),
      {
        Tools: ['1200000000 USD 2024', '1100000000 USD 2023'],
        Repairs: ['300000000 USD 2024', '250000000 USD 2023'],
        Charges: ['-17000000 USD 2024', '-9000000 USD 2023'],
      },
    ],
    [
      'keeps a figure under its year when the cell before it is blank',
      table('|2024|2023|2022', 'Sales|$5|$4|$3', 'Impairment|||7'),
      { Impairment: ['7 money 2022'] },
    ],
    [
      'joins ")" and "%" from the next cell',
      table('|3>2024|2>Change', 'Investing|$|(233,700|)|(1.2|%)', 'Financing|$|50||(1.6)|%'),
      { Investing: ['-233700 money 2024', '-0.012 percent 2024'], Financing: ['50 money 2024', '-0.016 percent 2024'] },
    ],
    [
      'passes over footnote marks in cells, labels and headers',
      table(
        '|2>2024(1)|2>2023<sup>2</sup>',
        'Notes<sup>3</sup>|$1,550|<sup>(2)</sup>|$750,000(5)|',
        'Purchases1|4<sup>6</sup>||5|(a)',
      ),
      { Notes: ['1550 money 2024', '750000 money 2023'], Purchases: ['4 money 2024', '5 money 2023'] },
    ],
    [
      'reads a dash as zero and N/A as nothing',
      table('|2024|2023|2022', 'Funds|$&#151;|&#8203;–&#8203;|N/A', 'Bonds|5|6|7'),
      { Funds: ['0 USD 2024', '0 USD 2023'] },
    ],
    [
      'reads both ends of a range',
      table('|2024|2023', 'Volatility|31.5 - 40.0%|28% – 35%', 'Yield|1%|2%'),
      { Volatility: ['0.315 percent 2024', '0.4 percent 2024', '0.28 percent 2023', '0.35 percent 2023'] },
    ],
    [
      'takes no figure from a column of note numbers',
      table('|Note|2024|2023', 'Cash|4|$24,700|$58,100', 'Loans|12|300|200'),
      { Loans: ['300 money 2024', '200 money 2023'] },
    ],
    [
      'steps around a cell that spans rows',
      table('2^Region|2>Sales', '2024|2023', 'North|$10|$9'),
      { North: ['10 money 2024', '9 money 2023'] },
    ],
  ]);
});

describe('the scale and unit of a figure', () => {
  const earnings = [
    '|2024',
    'Net income|$900',
    'Earnings per share:|',
    '.Diluted|$6.08',
    'Shares used per share:|',
    '.Diluted|148,026',
  ];
  check([
    [
      'sets shares and per-share amounts apart',
      '<p>(In millions, except number of shares, which are in thousands, and per-share amounts)</p>' +
        table(...earnings),
      {
        'Net income': ['900000000 USD 2024'],
        'Earnings per share > Diluted': ['6.08 USD/share 2024'],
        'Shares used per share > Diluted': ['148026000 shares 2024'],
      },
    ],
    [
      'leaves shares unscaled when the note excepts them',
      '<p>(in thousands, except share and per share data)</p>' + table(...earnings),
      { 'Net income': ['900000 USD 2024'], 'Shares used per share > Diluted': ['148026 shares 2024'] },
    ],
    [
      'reads a bare "Millions" in the corner, and a row with its own scale',
      table('Millions|2024', 'Revenue|$24,250', 'Gross ton-miles (billions)|847.4'),
      { Revenue: ['24250000000 USD 2024'] },
    ],
    [
      'reads a scale under the years',
      table('|2024|2023', '|2>(In millions)', 'Revenues|$1,392.1|$1,211.6'),
      { Revenues: ['1392100000 USD 2024', '1211600000 USD 2023'] },
    ],
    [
      'reads the corner of an exported statement',
      table(
        'Income - USD ($) shares in Thousands, $ in Millions|Dec. 31, 2024',
        'Sales|$ 80',
        'Diluted (in shares)|37,721',
      ),
      { Sales: ['80000000 USD 2024/0'], 'Diluted (in shares)': ['37721000 shares 2024/0'] },
    ],
    [
      'reads another dollar where the filing reports in it',
      cover('November 30, 2024', '20-F') +
        '<p>(Expressed in Canadian dollars)</p>' +
        table('|2024|2023', 'Cash|$24,713|$583'),
      { Cash: ['24713 CAD 2024', '583 CAD 2023'] },
    ],
    [
      'carries "%" down a column, and reads points',
      table(
        '(In millions)|2024|Change|2023',
        'North|$167|3%|$162',
        'South|101|(7)|108',
        'Cost ratio|59.9%|(2.4) pts|62.3%',
      ),
      {
        South: ['101000000 USD 2024', '-0.07 percent 2024', '108000000 USD 2023'],
        'Cost ratio': ['0.599 percent 2024', '-0.024 points 2024', '0.623 percent 2023'],
      },
    ],
    [
      'does not take an amount below a margin for a percentage',
      table('(In millions)|2024', 'Sales|$950.5', 'Gross margin|44.0%', 'Selling expense|87.8'),
      { 'Selling expense': ['87800000 USD 2024'] },
    ],
    [
      'exempts a row that counts things or gives its own unit',
      table('(In millions)|2024', 'Sales|$950', 'Number of stores|1,570', 'Average ticket (dollars)|$74'),
      { 'Number of stores': ['1570 number 2024'], 'Average ticket (dollars)': ['74 USD 2024'] },
    ],
    [
      'follows a declaration about all tables',
      '<p>Amounts in tables are in thousands unless otherwise noted.</p><p><b>Debt</b></p>' +
        table('|2024', 'A|$1', 'B|2') +
        table('|2024', 'Loans|$45', 'Bonds|5'),
      { Loans: ['45000 USD 2024'] },
    ],
    [
      'recalls the scale under which the same numbers are printed elsewhere',
      table('(In millions)|2024|2023', 'Sales|$48,213|$45,907') +
        '<p>By channel:</p>' +
        table('|2024|2023', 'All channels|$48,213|$45,907'),
      { 'All channels': ['48213000000 USD 2024', '45907000000 USD 2023'] },
    ],
  ]);

  it('reports an unknown scale as unknown', () => {
    assert.deepEqual(
      figuresOf(read(table('|2024', 'Sales|$5'))).map(({ scale, value }) => [scale, value]),
      [[null, 5]],
    );
  });

  it('takes a whole filing that never states a scale to be in whole dollars', () => {
    assert.equal(rowOf(read(cover() + table('|2024', 'Sales|$5')), 'Sales').figures[0]?.scale, 0);
  });
});

describe('the period of a figure', () => {
  check([
    [
      'tells three months from nine under stacked headers',
      cover('September 30, 2024', '10-Q') +
        table(
          '|2>Three Months Ended|2>Nine Months Ended',
          '|2>September 30,|2>September 30,',
          '|2024|2023|2024|2023',
          'Sales|$4|$3|$11|$9',
        ),
      { Sales: ['4 USD 2024/3', '3 USD 2023/3', '11 USD 2024/9', '9 USD 2023/9'] },
    ],
    [
      'spreads a header that a converter printed over only one of its columns',
      table('|Three months ended June 30,||Six months ended June 30,|', '|2023|2024|2023|2024', 'Sales|$3|$4|$6|$8'),
      { Sales: ['3 money 2023/3', '4 money 2024/3', '6 money 2023/6', '8 money 2024/6'] },
    ],
    [
      'dates the movements of a roll-forward by the balance that closes them',
      cover() +
        table(
          '|Equity',
          'Balance as of January 1, 2023|$100',
          'Net income|20',
          'Balance as of December 31, 2023|120',
          'Dividends|(5)',
          'Balance as of December 31, 2024|$115',
        ),
      {
        'Balance as of January 1, 2023': ['100 USD 2022/0'],
        'Net income': ['20 USD 2023/12'],
        Dividends: ['-5 USD 2024/12'],
      },
    ],
    [
      'dates an opening balance to the end of the year before',
      cover() + table('Years ended December 31,|2024', 'Beginning balance|$10', 'Additions|2', 'Ending balance|$12'),
      { 'Beginning balance': ['10 USD 2023/0'], Additions: ['2 USD 2024/12'], 'Ending balance': ['12 USD 2024/0'] },
    ],
    [
      'names a year to January after the year it ends in',
      cover('January 31, 2025') +
        '<p>Sales grew in fiscal 2025.</p>' +
        table('Years ended|January 31, 2025|January 31, 2024', 'Sales|$2|$1'),
      { Sales: ['2 USD 2025/12', '1 USD 2024/12'] },
    ],
    [
      'names it after the year it starts in, when the filer does',
      cover('February 2, 2025') +
        '<p>Sales grew in fiscal 2024.</p>' +
        table('Years ended|February 2, 2025|January 28, 2024', 'Sales|$2|$1'),
      { Sales: ['2 USD 2024/12', '1 USD 2023/12'] },
    ],
    [
      'lets a 53-week year drift into January',
      cover('December 29, 2024') + table('|December 29, 2024|December 31, 2023|January 1, 2023', 'Cash|$3|$2|$1'),
      { Cash: ['3 USD 2024/0', '2 USD 2023/0', '1 USD 2022/0'] },
    ],
    [
      'dates a schedule of future payments as of the filing',
      cover() + table('2025|$10', '2026|20', 'Thereafter|30'),
      { '2026': ['20 USD 2024/0'] },
    ],
    [
      'leaves several columns undated when their headers are lost',
      cover() + table('Sales|$300|280', 'Costs|250|240'),
      { Costs: ['250 USD undated', '240 USD undated'] },
    ],
    [
      'takes new headers partway down',
      table('|2>June 30, 2024', '|Cost|Value', 'Bonds|$8|$9', '|2>June 30, 2023', 'Notes|$6|$7'),
      { Notes: ['6 money 2023/0', '7 money 2023/0'] },
    ],
  ]);

  it('marks a change column, and gives it the later year', () => {
    const { figures } = rowOf(read(table('|2023|2024|Change', 'Sales|$4|$5|25%')), 'Sales');
    assert.deepEqual(
      figures.map(({ change, period }) => [change, period?.fiscalYear]),
      [
        [undefined, 2023],
        [undefined, 2024],
        [true, 2024],
      ],
    );
  });
});

describe('the meaning of a row', () => {
  const balance = read(
    table(
      '|2024|2023',
      'Assets',
      'Current assets:',
      '.Securities|$30|$20',
      '.Cash|5|4',
      '..Total current assets|35|24',
      'Non-current assets:',
      '.Securities|90|80',
      '.Land|10|10',
      '|100|90',
      'Total assets|135|114',
      'Commitments and contingencies',
      'Retained earnings, less reserves of',
      'subsidiaries|7|6',
    ),
  );

  it('gives each row its headings, and knows totals with or without a label', () => {
    assert.deepEqual(
      balance.facts.map(({ row }) => `${[...(row?.parents ?? []), row?.label].join(' > ')}${row?.total ? ' =' : ''}`),
      [
        'Assets > Current assets > Securities',
        'Assets > Current assets > Cash',
        'Assets > Current assets > Total current assets =',
        'Assets > Non-current assets > Securities',
        'Assets > Non-current assets > Land',
        'Assets > Non-current assets > Total Non-current assets =',
        'Assets > Total assets =',
        'Retained earnings, less reserves of subsidiaries',
      ],
    );
  });

  it('ends a heading of costs at a line of profit where nothing is indented', () => {
    const filing = read(table('|2024', 'Costs and expenses:', 'Selling|$5', 'Operating income|9', 'Interest|1'));
    assert.deepEqual(rowOf(filing, 'Interest').row?.parents, []);
  });

  it('reads as a sentence with its headings, headers and printed figures', () => {
    const filing = read(table('(In millions)|2024|2023', 'Net sales:', '.Tools (1)|$1,200|(30)'));
    assert.equal(rowOf(filing, 'Tools').text, 'Net sales, Tools (in millions): 2024 is $1,200; 2023 is (30).');
  });

  it("keeps the figures inside a label out of the row's values", () => {
    const filing = read(table('(In millions)|2024|2023', 'Receivables, net of allowances of $12 and $9|$400|$380'));
    assert.deepEqual(
      filing.facts.map(({ kind, figures }) => [kind, ...figures.map(summary)]),
      [
        ['sentence', '12000000 USD 2024', '9000000 USD 2023'],
        ['row', '400000000 USD 2024', '380000000 USD 2023'],
      ],
    );
  });

  it('is shown in aligned columns', () => {
    const { text } = read(
      table('|2>Year ended', '(In millions)|2024|2023', 'Sales:', '.Tools|$1,200|$980', '.Returns|(30)|—'),
    );
    assert.deepEqual(text.split('\n'), [
      '                   Year ended',
      '(In millions)     2024    2023',
      '───────────────────────────────',
      'Sales:',
      '  Tools         $1,200    $980',
      '  Returns          (30)      —',
      '',
    ]);
  });
});

describe('a table at a page break', () => {
  const title = '<p>Consolidated Statements of Cash Flows</p><p>(In thousands)</p>';
  const first = title + table('|2024|2023', 'Net income|$50|$40', 'Depreciation|5|4') + '<p>41</p>' + PAGE_BREAK;
  const rest = ['Dividends paid|(7)|(6)', 'Cash at year end|9|8'];

  for (const [how, second] of [
    ['with no headers', table(...rest)],
    ['under the same headers', table('|2024|2023', ...rest)],
    ['under its title again', title + table('|2024|2023', ...rest)],
  ]) {
    it(`keeps its years and scale when it goes on ${how}`, () => {
      const filing = read(first + second);
      assert.equal(filing.tables.length, 1);
      assert.deepEqual(rowOf(filing, 'Dividends paid').figures.map(summary), [
        '-7000 USD 2024/12',
        '-6000 USD 2023/12',
      ]);
    });
  }

  it('is not joined to a look-alike', () => {
    assert.equal(read(first + table('|2024|2023', 'Net income|$1|$2', 'Depreciation|3|4')).tables.length, 2);
    assert.equal(read(first + table('|2023|2022', ...rest)).tables.length, 2);
  });
});
