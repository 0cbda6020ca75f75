import assert from 'node:assert/strict';
import type { Figure } from '../../src/filing/filing';
import { figuresOf, inFull, paragraphs, read, rowOf, table } from './pages';

const SECOND_QUARTER = paragraphs(
  'Ostrander Reports Second Quarter 2024 Results',
  'Toledo, July 25, 2024 -- Ostrander Glass (NYSE: OGL) today reported results for the quarter ended June 30, 2024.',
);
const YEAR_END = paragraphs(
  'Ostrander Reports Fourth Quarter and Full Year 2024 Results',
  'Toledo, February 6, 2025 -- Ostrander Glass (NYSE: OGL) today reported results for the year ended December 31, 2024.',
);

function heading(text: string): string {
  return `<p><b>${text}</b></p>`;
}

function rows(cases: [string, string, string[]][]): void {
  for (const [title, html, expected] of cases)
    it(title, () => assert.deepEqual(rowOf(read(html), 'Sales').figures.map(inFull), expected));
}

function sentences(cases: [string, string, string[]][]): void {
  for (const [opening, text, expected] of cases)
    it(text.replace(/<[^>]+>/g, ' ').trim(), () =>
      assert.deepEqual(figuresOf(read(`${opening}<p>${text}</p>`)).map(inFull), expected),
    );
}

describe("a release's columns", () => {
  rows([
    [
      'set the fourth quarter beside the year',
      YEAR_END + table('($ millions)|2>Fourth Quarter|2>Twelve Months', '|2024|2023|2024|2023', 'Sales|$3|$2|$11|$9'),
      ['3000000 USD Q4 FY2024', '2000000 USD Q4 FY2023', '11000000 USD FY2024', '9000000 USD FY2023'],
    ],
    [
      'keep six months under a caption that names the quarter',
      SECOND_QUARTER +
        paragraphs('Results for the second quarter of 2024 are below:') +
        table('($ millions)|Q2 2024|Six Months 2024|YTD 2023', 'Sales|$3|$5|$4'),
      ['3000000 USD Q2 FY2024', '5000000 USD 6M FY2024', '4000000 USD 6M FY2023'],
    ],
    [
      'run through several quarters, however they are written',
      SECOND_QUARTER + table("($ millions)|2Q24|Q1'24|Q4 FY23|1H24|2H23", 'Sales|$5|$4|$3|$9|$6'),
      [
        '5000000 USD Q2 FY2024',
        '4000000 USD Q1 FY2024',
        '3000000 USD Q4 FY2023',
        '9000000 USD 6M FY2024',
        '6000000 USD H2 FY2023',
      ],
    ],
    [
      'tell a first quarter of sixteen weeks from the second',
      paragraphs('Pellam Foods Reports Fourth Quarter Fiscal 2023 Results') +
        table(
          '($ millions)|16 Weeks Ended May 20, 2023|13 Weeks Ended February 3, 2024|53 Weeks Ended February 3, 2024',
          'Sales|$5|$4|$17',
        ),
      ['5000000 USD Q1 FY2023', '4000000 USD Q4 FY2023', '17000000 USD FY2023'],
    ],
    [
      'read a share of sales as a percentage',
      SECOND_QUARTER + table('($ millions)|2>Second Quarter 2024', '|Amount|Percent to Sales', 'Sales|$420|100.0'),
      ['420000000 USD Q2 FY2024', '1 percent Q2 FY2024'],
    ],
  ]);

  it('keep GAAP and non-GAAP apart in their headers', () => {
    const filing = read(SECOND_QUARTER + table('($ millions)|2>Q2 2024', '|GAAP|Non-GAAP', 'Sales|$420|$425'));
    assert.deepEqual(
      figuresOf(filing).map(({ header }) => header),
      ['Q2 2024 GAAP', 'Q2 2024 Non-GAAP'],
    );
  });
});

describe('an outlook table', () => {
  rows([
    [
      'gives both ends of a range the scale that one prints',
      SECOND_QUARTER +
        table('|Q3 2024 Guidance|Full Year 2024 Guidance', 'Sales|$1.20 - $1.25 Billion|$4,900 to $5,100 million'),
      [
        '1200000000 USD Q3 FY2024 forecast low',
        '1250000000 USD Q3 FY2024 forecast high',
        '4900000000 USD FY2024 forecast low',
        '5100000000 USD FY2024 forecast high',
      ],
    ],
    [
      'keeps next year, beside the year just ended',
      YEAR_END + heading('Outlook') + table('($ millions)|2024 Actual|2025', 'Sales|$400|$430 - $450'),
      ['400000000 USD FY2024', '430000000 USD FY2025 forecast low', '450000000 USD FY2025 forecast high'],
    ],
    [
      'takes its period from its heading, and its ends from two columns',
      YEAR_END + heading('First Quarter Outlook') + table('($ millions)|Low|High', 'Sales|$95|$99'),
      ['95000000 USD Q1 FY2025 forecast low', '99000000 USD Q1 FY2025 forecast high'],
    ],
    [
      'does not take the month in which guidance was given for its period',
      SECOND_QUARTER +
        heading('Full-Year 2024 Guidance') +
        table('|July 2024|April 2024', 'Sales|Flat to up 2%|Approximately 3%'),
      ['0 percent FY2024 forecast low', '0.02 percent FY2024 forecast high', '0.03 percent FY2024 forecast'],
    ],
    [
      'is known by an E after the year, in any document',
      table('($ millions)|FY23A|FY2024E|2025E', 'Sales|$7|$8|$9'),
      ['7000000 USD FY2023', '8000000 USD FY2024 forecast', '9000000 USD FY2025 forecast'],
    ],
  ]);
});

describe("a release's sentences", () => {
  sentences([
    [YEAR_END, 'Fourth quarter sales were $31 million.', ['31000000 USD Q4 FY2024']],
    [YEAR_END, '2024 Fourth-Quarter sales were $31 million.', ['31000000 USD Q4 FY2024']],
    [YEAR_END, 'Full year sales were $99 million.', ['99000000 USD FY2024']],
    [YEAR_END, 'For the full year, we expect sales of $105 million.', ['105000000 USD FY2025 forecast']],
    [
      SECOND_QUARTER,
      'Sales were $31 million in the second quarter, compared to $28 million in the second quarter of last year.',
      ['31000000 USD Q2 FY2024', '28000000 USD Q2 FY2023'],
    ],
    [
      SECOND_QUARTER,
      'Raises full-year sales guidance to $3.4 to $3.5 billion',
      ['3400000000 USD FY2024 forecast low', '3500000000 USD FY2024 forecast high'],
    ],
    [
      SECOND_QUARTER,
      'Third quarter EPS is expected to be between $0.41 and $0.44.',
      ['0.41 USD/share Q3 FY2024 forecast low', '0.44 USD/share Q3 FY2024 forecast high'],
    ],
    [
      SECOND_QUARTER,
      'Second quarter sales were $31 million, above our guidance of $29 million.',
      ['31000000 USD Q2 FY2024', '29000000 USD Q2 FY2024 forecast'],
    ],
    [
      YEAR_END,
      'For fiscal 2025, the company expects:</p><p>• Sales of $105 million</p><p>Cash was $12 million.',
      ['105000000 USD FY2025 forecast', '12000000 USD undated'],
    ],
    [SECOND_QUARTER + heading('Second Quarter Highlights'), '• Sales of $31 million', ['31000000 USD Q2 FY2024']],
  ]);

  it('name each of a GAAP and a non-GAAP figure', () => {
    const figures = figuresOf(read(paragraphs('GAAP and non-GAAP margins were 20% and 27%, respectively.')));
    assert.deepEqual(
      figures.map(({ label }) => label),
      ['GAAP margins', 'non-GAAP margins'],
    );
  });
});

describe('a range', () => {
  const short = ({ value, unit, range }: Figure): string =>
    [value, unit.kind, range].filter((each) => each !== undefined).join(' ');
  const RANGES: [string, string[]][] = [
    ['We see $3.10-3.20 per share.', ['3.1 per-share low', '3.2 per-share high']],
    ['We see $3.10 to $3.20 per share.', ['3.1 per-share low', '3.2 per-share high']],
    ['We see $950 million to $1.05 billion.', ['950000000 money low', '1050000000 money high']],
    ['We see sales up 3 to 5%.', ['0.03 percent low', '0.05 percent high']],
    ['We see sales down 3% to 5%.', ['-0.03 percent high', '-0.05 percent low']],
    ['We see sales down 1% to up 2%.', ['-0.01 percent low', '0.02 percent high']],
    ['We see sales down 2% to flat.', ['-0.02 percent low', '0 percent high']],
    ['Rates ranged from 2% to 6%.', ['0.02 percent low', '0.06 percent high']],
    [
      'It went from $1 to $2 billion to $3 to $4 billion.',
      ['1000000000 money low', '2000000000 money high', '3000000000 money low', '4000000000 money high'],
    ],
    ['Sales increased $5 million to $20 million.', ['5000000 money', '20000000 money']],
    ['Sales were up $5 million to $20 million.', ['5000000 money', '20000000 money']],
    ['Sales were up 4% to $20 million.', ['0.04 percent', '20000000 money']],
    ['The rate rose from 5% to 7%.', ['0.05 percent', '0.07 percent']],
  ];
  for (const [text, expected] of RANGES)
    it(text, () => assert.deepEqual(figuresOf(read(paragraphs(text))).map(short), expected));
});
