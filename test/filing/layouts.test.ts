import assert from 'node:assert/strict';
import type { Filing } from '../../src/filing/filing';
import { readFiling, readFilingText } from '../../src/filing/read';
import { assertPlaces, cover, figuresOf, inFull, paragraphs, read, rowOf, table } from './pages';

function periodsOf(html: string): string[] {
  return rowOf(read(html), 'Sales').figures.map((figure) => inFull(figure).replace(/^\S+ \S+ /, ''));
}

function rowsOf(filing: Filing): string[] {
  assertPlaces(filing);
  return filing.facts.flatMap(({ row, figures }) =>
    row
      ? `${[...row.parents, row.label].join(' > ')}: ${figures.map(({ value, period }) => `${value / 1e6} in ${period?.fiscalYear}`).join(', ')}`
      : [],
  );
}

describe('the head of a column', () => {
  const HEADS: [string, string[]][] = [
    ['FY22A|FY 23A', ['FY2022', 'FY2023']],
    ['2022A|2023 Actual', ['FY2022', 'FY2023']],
    ['30/06/22|30.06.2023', ['FY2022', 'FY2023']],
    ['31-Dec-22|31 Dec 23', ['FY2022', 'FY2023']],
    ['Dec-22A|Dec-23E', ['FY2022', 'FY2023 forecast']],
    ['2021-22|2022/23', ['FY2022', 'FY2023']],
  ];
  for (const [heads, expected] of HEADS)
    it(`gives the years of ${heads}`, () =>
      assert.deepEqual(periodsOf(table(`($ millions)|${heads}`, 'Sales|$5|$6')), expected));

  it('keeps the stub periods of a predecessor and its successor apart from the year', () => {
    const html =
      cover() +
      table(
        '($ millions)|Successor|2>Predecessor',
        '|Period from May 1, 2024 through December 31, 2024|January 1 to April 30, 2024|Year Ended December 31, 2023',
        'Sales|$8|$4|$11',
      );
    assert.deepEqual(periodsOf(html), ['8M FY2024', '4M FY2024', 'FY2023']);
    assert.deepEqual(
      rowOf(read(html), 'Sales').figures.map(({ header }) => header.split(' ')[0]),
      ['Successor', 'Predecessor', 'Predecessor'],
    );
  });

  it('keeps its year over a second header that only gives a unit', () =>
    assert.deepEqual(periodsOf(table("|2024 £'000|2023 £'000", 'Rent|5|4', '|Pence|Pence', 'Sales|1.5|1.4')), [
      'FY2024',
      'FY2023',
    ]));

  it('keeps "Percent" over "Change" off the years beside it', () => {
    const columns = table(
      '($ millions)|||Percent|||Percent',
      '|2024|2023|Change|2024|2023|Change',
      'Fees|$11|$10|10%|$22|$20|10%',
      'Sales|44|40|10.0|88|80|10.0',
    );
    assert.deepEqual(
      rowOf(read(columns), 'Sales').figures.map(({ value }) => value),
      [44e6, 40e6, 0.1, 88e6, 80e6, 0.1],
    );
  });

  it('leaves an opening balance its own date', () => {
    const columns = table(
      '($ millions)|Year Ended December 31, 2024',
      'Balance at December 31, 2023|$5',
      'Sales|2',
      'Balance at December 31, 2024|$7',
    );
    assert.deepEqual(
      figuresOf(read(cover() + columns)).map(({ period }) => period?.end),
      ['2023-12-31', '2024-12-31', '2024-12-31'],
    );
  });

  it("puts a prospectus's interim columns in the fiscal year that they start", () => {
    const columns = table(
      '($ millions)|2>Year Ended June 30,|2>Six Months Ended December 31,',
      '|2022|2023|2022|2023',
      'Sales|$8|$9|$4|$5',
    );
    assert.deepEqual(periodsOf(paragraphs('Statements of Operations') + columns), [
      'FY2022',
      'FY2023',
      '6M FY2023',
      '6M FY2024',
    ]);
  });

  it('marks twelve months that end partway through the year', () => {
    const columns = table(
      '($ millions)|Six Months Ended June 30, 2024|Twelve Months Ended June 30, 2024',
      'Sales|$4|$9',
    );
    assert.deepEqual(periodsOf(cover('June 30, 2024', '10-Q') + columns), ['6M FY2024', 'TTM Q2 FY2024']);
  });
});

describe('rows that are hard to see', () => {
  const SALES = ['Sales: 7300 in 2022, 6900 in 2021', 'Rent: 410 in 2022, -38 in 2021'];
  const typed =
    '   (in millions)        2022       2021\nSales                  7,300      6,900\nRent                     410        (38)\n';
  const place = (text: string, left: number, top: number): string =>
    `<div style="position:absolute;left:${left}px;top:${top}px;font-size:12px">${text}</div>`;
  const placed = [
    [place('(in', 20, 40), place('millions)', 37, 40), place('2022', 306, 40), place('2021', 406, 40)],
    [place('Sales', 20, 56), place('7,300', 303, 56), place('6,900', 403, 56)],
    [place('Rent', 20, 72), place('410', 312, 72), place('(38)', 414, 72)],
  ].flat();
  const FILES: [string, string, string, string[]][] = [
    [
      'typed inside HTML',
      'a.htm',
      `<html><body><p>Results</p><TABLE>\n<CAPTION>\n${typed.replace('\n', '\n<S>      <C>     <C>\n')}</TABLE>`,
      SALES,
    ],
    [
      'placed word by word, in any order',
      'a.htm',
      `<html><div style="position:relative;height:900px">${placed.toReversed().join('')}</div>`,
      SALES,
    ],
    [
      'pasted with a cell on each line',
      'a.txt',
      '(in millions)\n2022\n2021\nSales\n$\n7,300\n$\n6,900\nRent\n410\n(38\n)\n',
      SALES,
    ],
    [
      'pasted so, with dates on two lines',
      'a.txt',
      '(in millions)\r\nJune 30,\r\n2022\r\nJune 30,\r\n2021\r\nSales\r\n$ 7,300\r\n$ 6,900\r\nRent\r\n410\r\n(38)',
      SALES,
    ],
    ['typed with spaces between thousands', 'a.txt', typed.replace(/(\d),(\d)/g, '$1 $2'), SALES],
    [
      'pushed out of line by a long label',
      'a.txt',
      typed.replace(/Rent +/, 'Rent of mills and offices '),
      [SALES[0] ?? '', 'Rent of mills and offices: 410 in 2022, -38 in 2021'],
    ],
    ['of one year and one row', 'a.htm', table('(in millions)|2022', 'Sales|730'), ['Sales: 730 in 2022']],
    [
      'of amounts like years, first in a CSV',
      'a.csv',
      'In millions,2022,2021\nSales,2034,1987\nRent,410,38',
      ['Sales: 2034 in 2022, 1987 in 2021', 'Rent: 410 in 2022, 38 in 2021'],
    ],
    [
      'of amounts like years that follow on',
      'a.csv',
      'In millions,2022,2021\nSales,7300,6900\nWages,2016,2015\nRent,410,-38',
      [SALES[0] ?? '', 'Wages: 2016 in 2022, 2015 in 2021', SALES[1] ?? ''],
    ],
    [
      'of amounts like years, typed',
      'a.txt',
      typed.replace(/7,300 +6,900/, ' 2034       1987'),
      ['Sales: 2034 in 2022, 1987 in 2021', SALES[1] ?? ''],
    ],
    [
      'under a label that spans them',
      'a.htm',
      table('2>(in millions)|2022', '2^East|Tools|$3', 'Parts|4', '3^West|Tools|5', 'Parts|6', 'Hire|8'),
      [
        'East > Tools: 3 in 2022',
        'East > Parts: 4 in 2022',
        'West > Tools: 5 in 2022',
        'West > Parts: 6 in 2022',
        'West > Hire: 8 in 2022',
      ],
    ],
  ];
  for (const [how, name, text, expected] of FILES)
    it(`are read when ${how}`, () => assert.deepEqual(rowsOf(readFilingText(text, name)), expected));

  it('keep their tags when placed word by word', () => {
    const context = '<xbrli:context id="y"><xbrli:instant>2022-12-31</xbrli:instant></xbrli:context>';
    const page = placed
      .join('')
      .replace('410', '<ix:nonFraction name="x:Rent" contextRef="y" scale="6">410</ix:nonFraction>');
    assert.equal(rowOf(read(`${page}<ix:header>${context}</ix:header>`), 'Rent').figures[0]?.xbrl?.concept, 'x:Rent');
  });

  it('name the cause when a paste runs down its columns', () => {
    const numbers = Array.from({ length: 16 }, (_, at) => 100 + at).join('\n');
    assert.match(readFilingText(`Sales\nRent\nWages\n${numbers}`, 'a.txt').notices.join(), /run down their columns/);
  });
});

describe('sentences that are hard to see', () => {
  const HEADINGS = [
    '<table><tr><td>Item 2. Properties<br>Rent was $7 million in 2022.<table><tr><td>a</td></tr><tr><td>b</td></tr></table></td></tr></table>',
    '<p>Item 2. Properties<br>Rent was $7 million<br>in 2022.</p>',
    '<p><b>Item 2. Properties</b> Rent was $7 million in 2022.</p>',
  ];
  HEADINGS.forEach((html, at) =>
    it(`are read where a heading runs into them (${at + 1})`, () =>
      assert.deepEqual(figuresOf(read(html)).map(inFull), ['7000000 USD FY2022'])),
  );

  it('are read in a submission that holds the raw bytes of an image', async () => {
    const image = Buffer.from(Array.from({ length: 3000 }, (_, at) => (at * 37) % 256));
    const bytes = Buffer.concat([
      Buffer.from(
        '<DOCUMENT>\n<TYPE>10-K\n<TEXT>\n<p>Rent was €7 million in 2022.</p></TEXT></DOCUMENT>\n<DOCUMENT>\n<TYPE>GRAPHIC\n<TEXT>',
      ),
      image,
      Buffer.from('</TEXT></DOCUMENT>'),
    ]);
    assert.deepEqual(figuresOf(await readFiling(bytes, 'a.txt')).map(inFull), ['7000000 EUR FY2022']);
  });

  const MODELS: [string[], string[]][] = [
    [['Sales fell on lower 737 deliveries.'], []],
    [['737 deliveries were 387.'], ['387']],
    [
      ['The 640 program grew.', 'The 640 family is new.', 'We resumed 640 deliveries and made 528 deliveries.'],
      ['528'],
    ],
  ];
  for (const [lines, expected] of MODELS)
    it(`hold no figure in a model's number: ${lines.at(-1)}`, () =>
      assert.deepEqual(
        figuresOf(read(paragraphs(...lines))).map(({ printed }) => printed),
        expected,
      ));

  it('are not made of thousands of numbers in a row', () => {
    const { facts } = readFilingText(`Net sales were ${'1,'.repeat(20_000)}\n\nCosts were $5 million.`, 'a.txt');
    assert.deepEqual(
      facts.map(({ text }) => text),
      ['Costs were $5 million.'],
    );
  });
});

describe('a column of changes', () => {
  const changesIn = (...rows: string[]): boolean[] =>
    figuresOf(read(cover() + table(...rows, 'Sales|$2,444|$2,288|$156'))).map(({ change }) => change === true);

  it('is not every column under a title that compares periods', () =>
    assert.deepEqual(changesIn('|3>Sales vs. prior period', '|2024|2023|Change'), [false, false, true]));

  it('may be headed "higher or lower" in short', () =>
    assert.deepEqual(changesIn('|2024|2023|H / (L)'), [false, false, true]));
});
