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

  it('finds a heading on a page that is mostly bold', async () => {
    const body = Array<string>(8).fill('We make tools and sell them to builders in many countries around the world.');
    const title = 'Changes in what we have set aside for the claims that we expect on the tools that we have sold';
    const second = [{ text: title, left: 50, y: 50, bold: true }, ...prose(50, 80, 'Claims rose during the year.')];
    const { facts } = await readFiling(await print([prose(50, 50, ...body), second]), 'a.pdf');
    assert.deepEqual(facts.at(-1)?.section, [title]);
  });
});
