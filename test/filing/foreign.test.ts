import assert from 'node:assert/strict';
import { cover, figuresOf, inFull, paragraphs, read, rowOf, table } from './pages';

const FOREIGN = cover(undefined, '20-F');
const STATEMENT = paragraphs('Consolidated Income Statement');

function valuesOf(html: string, label = 'Sales'): string[] {
  return rowOf(read(html), label).figures.map((figure) => inFull(figure).replace(/ FY\d+/, ''));
}

function tagged(text: string, attributes: string): string {
  return `<ix:nonFraction name="x:Y" contextRef="y" ${attributes}>${text}</ix:nonFraction>`;
}
const CONTEXTS = `<ix:header><xbrli:context id="y"><xbrli:startDate>2024-01-01</xbrli:startDate><xbrli:endDate>2024-12-31</xbrli:endDate></xbrli:context>
  <xbrli:unit id="e"><xbrli:measure>iso4217:EUR</xbrli:measure></xbrli:unit><xbrli:unit id="n"><xbrli:measure>xbrli:pure</xbrli:measure></xbrli:unit></ix:header>`;

describe('a note on scale', () => {
  const NOTES: [string, string][] = [
    ['($000, except per share)', '512000 USD'],
    ['(in $000s)', '512000 USD'],
    ["US$'000", '512000 USD'],
    ['RMB’000', '512000 CNY'],
    ['S$000', '512000 SGD'],
    ['£m', '512000000 GBP'],
    ['€bn', '512000000000 EUR'],
    ['SEK million', '512000000 SEK'],
    ['(CZK millions)', '512000000 CZK'],
    ['In THB thousand', '512000 THB'],
    ['DKKm', '512000000 DKK'],
    ['MSEK', '512000000 SEK'],
    ['Amounts in NOK 1 000', '512000 NOK'],
    ['Rm', '512000000 ZAR'],
    ['TEUR', '512000 EUR'],
    ['(Rs. in lakhs)', '51200000 INR'],
    ['₹ crore', '5120000000 INR'],
    ['(INR in Crores, unless otherwise stated)', '5120000000 INR'],
    ['(Millions of yen)', '512000000 JPY'],
    ['Yen (millions)', '512000000 JPY'],
    ['(In millions of Korean won)', '512000000 KRW'],
    ['(In thousands of Brazilian reais)', '512000 BRL'],
    ['(In millions of New Taiwan dollars)', '512000000 TWD'],
    ['(All amounts in thousands of Renminbi (“RMB”), except for number of shares)', '512000 CNY'],
    ['(ALL AMOUNTS IN MILLIONS OF U.S. DOLLARS)', '512000000 USD'],
    ['(Expressed in Canadian dollars)', '512 CAD'],
  ];
  for (const [note, expected] of NOTES) {
    it(`${note} holds in the corner or above the table`, () => {
      for (const html of [
        table(`${note}|2024|2023`, 'Sales|512|'),
        paragraphs(note) + table('|2024|2023', 'Sales|512|'),
      ])
        assert.deepEqual(valuesOf(FOREIGN + STATEMENT + html), [expected]);
    });
  }

  for (const words of [
    '(in whole dollars)',
    'in actual dollars',
    '(not in thousands)',
    '(whole dollars)',
    'in dollars rather than thousands',
  ]) {
    it(`${words} sets aside the scale of the statements`, () => {
      const notes =
        paragraphs('Note 4. Fees', `The fees ${words} were as follows:`) + table('|2024|2023', 'Audit|$91,500|$88,250');
      const html = cover() + STATEMENT + table('(In thousands)|2024|2023', 'Sales|$512|$498') + notes;
      assert.deepEqual(valuesOf(html, 'Audit'), ['91500 USD', '88250 USD']);
    });
  }
});

describe('amounts for each share', () => {
  const ROWS: [string, string[], string][] = [
    ['in its label', ['Diluted earnings per share (pence)|48.5'], '0.485 GBP/share'],
    ['by a letter', ['Diluted EPS (p)|48.5'], '0.485 GBP/share'],
    ['in its cell', ['Diluted|48.5p'], '0.485 GBP/share'],
    ['in its heading', ['Earnings per share (in euro cents)|', '.Diluted|112'], '1.12 EUR/share'],
    ['in a header of its own', ['|Pence', 'Diluted earnings per share|48.5'], '0.485 GBP/share'],
    ['as cents per share', ['Diluted - US cents per share|48.5'], '0.485 USD/share'],
  ];
  for (const [where, rows, expected] of ROWS) {
    it(`are cents or pence where a row says so ${where}`, () => {
      const filing = read(FOREIGN + STATEMENT + table('£m|2024', 'Sales|512', ...rows));
      assert.deepEqual(figuresOf(filing).slice(-2).map(inFull), ['512000000 GBP FY2024', `${expected} FY2024`]);
    });
  }
});

describe('a currency', () => {
  const CURRENCIES: [string, string, string[]][] = [
    [
      "is its column's where two stand side by side",
      paragraphs('(In thousands of yen and U.S. dollars)') +
        table('|2023|2024|2024', '|JPY|JPY|US$', 'Sales|900|990|7'),
      ['900000 JPY', '990000 JPY', '7000 USD'],
    ],
    [
      'is the sign that opens its column',
      table('(In millions)|2024|2024', 'Fees|¥990|$7', 'Sales|880|6'),
      ['880000000 JPY', '6000000 USD'],
    ],
    [
      'is yuan for "¥" where the filer reports in those',
      paragraphs('Our reporting currency is the Renminbi.') + table('(In millions)|2024', 'Sales|¥990'),
      ['990000000 CNY'],
    ],
    [
      'is the one that the other tables agree on',
      table('€ million|2024', 'Fees|90') + STATEMENT + table('(In millions)|2024', 'Sales|880'),
      ['880000000 EUR'],
    ],
    [
      'is a guess where a foreign filer never names one',
      STATEMENT + table('(In millions)|2024', 'Sales|880'),
      ['880000000 money guessed currency'],
    ],
  ];
  for (const [title, html, expected] of CURRENCIES)
    it(title, () => assert.deepEqual(valuesOf(FOREIGN + html), expected));

  it('may be any code before an amount with a word of scale', () => {
    const figures = figuresOf(
      read(paragraphs('Sales were HUF 4.2 billion, Rs. 1,20,500 crore and €18 432 million in 2024.')),
    );
    assert.deepEqual(figures.map(inFull), [
      '4200000000 HUF FY2024',
      '1205000000000 INR FY2024',
      '18432000000 EUR FY2024',
    ]);
  });
});

describe('a scale that is not stated', () => {
  it('is a guess, and its amounts are not dollars', () =>
    assert.deepEqual(valuesOf(FOREIGN + table('|2024', 'Sales|$4,812')), ['4812 money guessed scale']));
  it('is whole in a foreign report whose amounts run to millions', () =>
    assert.deepEqual(valuesOf(FOREIGN + table('|2024', 'Sales|€4,812,355')), ['4812355 EUR']));
  it('is a guess where a point may group thousands', () =>
    assert.deepEqual(valuesOf(FOREIGN + table('€ million|2024', 'Sales|4.812')), ['4812000 money guessed scale']));
  it('is whole in a stock performance graph', () =>
    assert.deepEqual(valuesOf(table('|2023|2024', 'Sales|$100|$131', 'Index|100|120')), ['100 USD', '131 USD']));
});

describe('the digits of a cell', () => {
  const DIGITS: [string, string, number[]][] = [
    ['by spaces', '21 905|(1&#8239;340)', [21905, -1340]],
    ['by spaces, after a sign', '€ 1 221 905|1 340.5', [1221905, 1340.5]],
    ['by apostrophes', '21’905|1’340', [21905, 1340]],
    ['the Indian way', '12,21,905|1,01,340.25', [1221905, 101340.25]],
    ['by points, with decimal commas', '21.905,4|(340,1)|1.200', [21905.4, -340.1, 1200]],
    ['by spaces, with decimal commas', '21 905,4|340,1', [21905.4, 340.1]],
  ];
  for (const [how, cells, expected] of DIGITS) {
    it(`may be grouped ${how}`, () => {
      const { figures } = rowOf(read(table('€ thousand|2024|2023|2022', `Sales|${cells}`)), 'Sales');
      assert.deepEqual(
        figures.map(({ number }) => number),
        expected,
      );
    });
  }
});

describe('a tag', () => {
  it('says which mark is the decimal one, in a cell and in a sentence', () => {
    const euros = (text: string): string => tagged(text, 'unitRef="e" scale="6" format="ixt:num-comma-decimal"');
    const filing = read(
      CONTEXTS + table('|2024', `Sales|${euros('2.310')}`) + paragraphs(`Debt was €${euros('1.077,5')} million.`),
    );
    assert.deepEqual(figuresOf(filing).map(inFull), ['2310000000 EUR FY2024', '1077500000 EUR FY2024']);
  });

  it('makes a figure of a number in words', () => {
    const words = (text: string): string => tagged(text, 'unitRef="n" format="ixt-sec:numwordsen"');
    const figures = figuresOf(
      read(CONTEXTS + paragraphs(`We run ${words('twenty-three')} mills but own ${words('no')} mines.`)),
    );
    assert.deepEqual(
      figures.map(({ printed, value, label }) => [printed, value, label.split(' ')[0]]),
      [
        ['twenty-three', 23, 'mills'],
        ['no', 0, 'mines'],
      ],
    );
  });
});
