import assert from 'node:assert/strict';
import { readFiling } from '../../src/filing/read';
import { type Placed, print, prose, row } from './printing';

type Page = Parameters<typeof print>[0][number];

function cell(centre: number, top: number, ...lines: string[]): Placed[] {
  return lines.map((text, index) => ({ text, centre, y: top + 11 * index }));
}

const PAGES: Record<string, [Page, string[]]> = {
  'keeps the lines of one cell over its own column': [
    [
      ...cell(445, 111, 'Gross'),
      ...cell(525, 89, 'Accumulated', 'Amortization', 'and Losses'),
      ...cell(605, 111, 'Net'),
      ...row(128, 'Patents', '$900', '(400)', '500'),
      ...row(143, 'Brands', '300', '(100)', '200'),
    ],
    ['Gross', 'Accumulated Amortization and Losses', 'Net'],
  ],
  'spans the columns that the rule under a header does': [
    [
      ...cell(445, 85, 'Domestic'),
      ...cell(605, 85, 'Overseas'),
      { from: 410, to: 480, y: 89 },
      { from: 490, to: 600, y: 89 },
      { from: 600, to: 720, y: 89 },
      ...row(100, '', 'Total', 'Plants', 'Mines', 'Shops'),
      ...row(115, 'Owned', '90', '40', '50', '12'),
      ...row(130, 'Leased', '30', '10', '20', '14'),
    ],
    ['Domestic Total', 'Overseas Plants', 'Overseas Mines', 'Overseas Shops'],
  ],
  'takes no small years for footnote marks on a larger corner': [
    [
      { text: 'EARNINGS', left: 50, y: 100 },
      ...row(98.5, '', '2024', '2023').map((piece) => ({ ...piece, size: 8 })),
      ...row(115, 'Net sales', '$1,200', '$1,100'),
      ...row(130, 'Royalties', '70', '65'),
    ],
    ['2024', '2023'],
  ],
  'reads the one header beside a note on scale': [
    [...row(100, '($ in billions)', 'June 30, 2024'), ...row(115, 'Capital', '$20.0'), ...row(130, 'Reserves', '3.1')],
    ['June 30, 2024'],
  ],
  'leaves out the sentence above a table with no labels': [
    [
      ...prose(400, 85, 'The sums that fall due in each of the next three years are as follows:'),
      ...row(100, '', '2025', '2026', '2027'),
      ...row(115, '', '$1,551', '1,392', '1,667'),
    ],
    ['2025', '2026', '2027'],
  ],
  'takes a footnote mark high over a year for no figure': [
    [
      { text: '(2)', left: 542, y: 92.8, size: 7 },
      ...row(100, '', '2024', '2023'),
      ...row(115, 'Revenues', '$1,200', '$1,100'),
      ...row(130, 'Royalties', '70', '65'),
    ],
    ['2024', '2023'],
  ],
  'takes a mark that wraps to the last line of a header for no figure': [
    [
      ...row(89, '', 'Shares', 'Price per', 'Value'),
      ...row(100, 'Period', '(1)', 'Share', 'Left'),
      ...row(115, 'October', '714,575', '$24.98', '$4,894'),
      ...row(130, 'November', '420,634', '23.78', '4,562'),
    ],
    ['Shares', 'Price per Share', 'Value Left'],
  ],
  'looks past a long heading to the years beside a corner': [
    [
      ...row(89, '', 'Half year', 'Half year'),
      ...row(100, '(Amounts in millions)', '2024', '2023'),
      ...row(115, 'Cash that was paid for amounts included in the measurement of lease liabilities:'),
      ...row(130, 'Finance leases', '$16', '$20'),
      ...row(145, 'Operating leases', '494', '532'),
    ],
    ['Half year 2024', 'Half year 2023'],
  ],
  'sets a header over the whole of the one that it is flush left with': [
    [
      { text: 'PROFIT', left: 430, y: 74 },
      { text: 'ASSETS', left: 590, y: 74 },
      { text: 'Years ended December 31', left: 430, y: 87 },
      { text: 'Balances at December 31', left: 590, y: 87 },
      ...row(100, '', '2024', '2023', '2024', '2023'),
      ...row(115, 'Europe', '$700', '$680', '$2,190', '$1,680'),
      ...row(130, 'Asia', '79', '81', '317', '242'),
    ],
    [
      'PROFIT Years ended December 31 2024',
      'PROFIT Years ended December 31 2023',
      'ASSETS Balances at December 31 2024',
      'ASSETS Balances at December 31 2023',
    ],
  ],
  'says words between two years, and below them, of both': [
    [
      ...row(87, '', '2024', '2023', '2024', '2023'),
      ...cell(489, 100, 'With Fuel'),
      ...cell(649, 100, 'Fuel Only'),
      ...row(115, 'Stores', '6.4%', '8.7%', '0.3%', '0.2%'),
      ...row(130, 'Clubs', '9.0%', '8.1%', '5.5%', '3.4%'),
    ],
    ['2024 With Fuel', '2023 With Fuel', '2024 Fuel Only', '2023 Fuel Only'],
  ],
  'finds years that are typed far to the left of their figures': [
    [
      { text: '2024', right: 330, y: 100 },
      { text: '2023', right: 400, y: 100 },
      ...row(115, 'Revenues', '$1,200', '$1,100'),
      ...row(130, 'Royalties', '70', '65'),
    ],
    ['2024', '2023'],
  ],
  'makes no column of a number that closes a label': [
    [
      ...row(100, '', '2024', '2023'),
      ...row(115, 'Retained earnings', '$1,200', '$1,100'),
      ...row(130, 'Treasury stock (shares held: 2024 - 1,652.2; 2023 - 1,647.1)', '(700)', '(650)'),
    ],
    ['2024', '2023'],
  ],
};

describe("the headers of a PDF's table", () => {
  for (const [title, [page, headers]] of Object.entries(PAGES)) {
    it(title, async () =>
      assert.deepEqual((await readFiling(await print([page]), 'a.pdf')).tables[0]?.headers, headers),
    );
  }

  it('keeps a long heading apart from the row that is set in under it', async () => {
    const page = [
      ...row(100, '', '2024', '2023'),
      ...row(115, 'Rent', '$90', '$80'),
      ...row(130, 'Losses that were reclassified from other comprehensive income on cash hedges'),
      { text: 'Revenue', left: 60, y: 145 },
      ...row(145, '', '(18)', '(12)'),
    ];
    assert.equal((await readFiling(await print([page]), 'a.pdf')).facts.at(-1)?.row?.label, 'Revenue');
  });

  it('keeps the first figure out of a label that is set a shade higher', async () => {
    const page = [...row(100, 'Cash and cash equivalents at end of year'), ...row(103.5, '', '$9,485', '$7,637')];
    const { facts } = await readFiling(await print([page]), 'a.pdf');
    assert.equal(facts.at(-1)?.row?.label, 'Cash and cash equivalents at end of year');
  });

  it('takes a mark that is level with the figures for part of their label', async () => {
    const page = [
      ...row(85, '', '2024', '2023'),
      ...row(100, 'Global Medicines and'),
      { text: '(6)', left: 160, y: 105.5, size: 7 },
      ...row(105.5, '', '$12,418', '$27,425'),
      ...row(111, 'Vaccines Business'),
      ...row(126, 'Oncology', '2,956', '3,088'),
    ];
    const [first] = (await readFiling(await print([page]), 'a.pdf')).tables[0]!.rows;
    assert.deepEqual([first?.label, first?.cells.length], ['Global Medicines and Vaccines Business', 2]);
  });

  it('gives a cell of two lines to the row that is level with its foot', async () => {
    const property = (y: number, name: string, city: string, state: string, area: string): Placed[] => [
      ...row(y, name),
      ...cell(350, y - 11, city, state),
      ...row(y, '', area),
    ];
    const page = [
      { text: 'Location', centre: 350, y: 85 },
      ...row(85, '', 'Square Feet'),
      ...property(115, 'One Harbor Plaza', 'Seattle,', 'WA', '1,422,310'),
      ...property(142, 'Market Street', 'Denver,', 'CO', '611,020'),
    ];
    const { tables } = await readFiling(await print([page]), 'a.pdf');
    assert.deepEqual(
      tables[0]?.rows.map(({ cells }) => cells[0]?.text),
      ['Seattle, WA', 'Denver, CO'],
    );
  });

  it('finds a heading on a page that is mostly bold', async () => {
    const body = Array<string>(8).fill('We make tools and sell them to builders in many countries around the world.');
    const title = 'Changes in what we have set aside for the claims that we expect on the tools that we have sold';
    const second = [{ text: title, left: 50, y: 50, bold: true }, ...prose(50, 80, 'Claims rose during the year.')];
    const { facts } = await readFiling(await print([prose(50, 50, ...body), second]), 'a.pdf');
    assert.deepEqual(facts.at(-1)?.section, [title]);
  });
});
