import assert from 'node:assert/strict';
import { degrees, PDFDocument, PDFHexString, StandardFonts } from 'pdf-lib';
import { readFiling } from '../../src/filing/read';
import { rowsOf, SALES_AND_COSTS, sentencesOf } from './tables';

/** Text placed by its left edge, or by its right, at a distance from the top of the page. */
type Placed = { text: string; y: number; size?: number } & ({ left: number } | { right: number });

async function print(pages: Placed[][], sideways = false): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const pieces of pages) {
    const page = pdf.addPage([800, 800]);
    for (const piece of pieces) {
      const { text, y, size = 10 } = piece;
      const x = 'left' in piece ? piece.left : piece.right - font.widthOfTextAtSize(text, size);
      page.drawText(text, { font, size, ...(sideways ? { x: y, y: x, rotate: degrees(90) } : { x, y: 800 - y }) });
    }
  }
  return pdf.save();
}

function row(y: number, label: string, ...values: string[]): Placed[] {
  return [{ text: label, left: 50, y }, ...values.map((text, column) => ({ text, right: 460 + 80 * column, y }))];
}

function prose(left: number, top: number, ...lines: string[]): Placed[] {
  return lines.map((text, index) => ({ text, left, y: top + 12 * index }));
}

const HEADER = row(100, '(In millions)', '2024', '2023');
const SALES = row(115, 'Net sales', '$1,200', '$1,100');
const COSTS = row(130, 'Cost of sales', '(700)', '(650)');
const TABLE = [...HEADER, ...SALES, ...COSTS];

const PRINTINGS: Record<string, Placed[]> = {
  'drawn in any order': TABLE.toReversed(),
  'drawn twice for bold type': [...TABLE, ...TABLE],
  'with currency signs far from their figures': [
    ...HEADER,
    ...row(115, 'Net sales', '1,200', '1,100'),
    ...[400, 465].map((left) => ({ text: '$', left, y: 111 })),
    ...COSTS,
  ],
  'with a figure drawn in pieces': [
    { text: '200', right: 460, y: 115 },
    ...HEADER,
    ...row(115, 'Net sales', '', '$1,100'),
    ...COSTS,
    { text: '$1,', right: 443.3, y: 115 },
  ],
  'with dot leaders': [
    ...TABLE,
    { text: ' .'.repeat(58), left: 95, y: 115 },
    { text: '.'.repeat(115), left: 110, y: 130 },
  ],
  'with raised footnote marks': [
    ...TABLE,
    { text: '1', left: 92, y: 111, size: 6 },
    { text: '(2)', left: 461, y: 111, size: 6 },
  ],
  'with figures centred on a wrapped label': [
    ...HEADER,
    ...SALES,
    ...row(130, 'Cost of'),
    ...row(136, '', '(700)', '(650)'),
    ...row(142, 'sales'),
  ],
};

describe('PDF', () => {
  for (const [how, page] of Object.entries(PRINTINGS)) {
    it(`reads a table ${how}`, async () =>
      assert.deepEqual(rowsOf(await readFiling(await print([page]), 'a.pdf')), SALES_AND_COSTS));
  }

  it('reads a table that is printed sideways', async () => {
    assert.deepEqual(rowsOf(await readFiling(await print([TABLE], true), 'a.pdf')), SALES_AND_COSTS);
  });

  it('carries headers and scale over a page break, and cites the page of each row', async () => {
    const filing = await readFiling(
      await print([TABLE, [...row(50, 'Interest', '(30)', '(20)'), ...row(65, 'Taxes', '(90)', '(80)')]]),
      'a.pdf',
    );
    assert.equal(rowsOf(filing).at(-1), 'Taxes: 2024=-90000000 2023=-80000000');
    assert.deepEqual(
      filing.facts.map(({ page }) => page),
      [1, 1, 2, 2],
    );
  });

  it('reads two columns of prose one after the other, and a table across both of them whole', async () => {
    const left = [
      'Demand for our instruments rose in every region',
      'during the year, and the strongest growth came',
      'from customers in the energy industry, who are',
    ];
    const right = [
      'replacing older equipment faster than we had',
      'expected them to, and who have placed orders',
      'that will keep our plants busy for another year.',
    ];
    const filing = await readFiling(
      await print([[...TABLE, ...prose(50, 160, ...left), ...prose(320, 160, ...right)]]),
      'a.pdf',
    );
    assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
    assert.deepEqual(sentencesOf(filing), [[...left, ...right].join(' ')]);
  });

  it('reads two tables that stand side by side', async () => {
    const half = (left: number, labels: string[]): Placed[] =>
      labels.flatMap((text, index) => [
        { text, left, y: 100 + 15 * index },
        { text: index === 0 ? '2024' : `$${left + index}`, right: left + 220, y: 100 + 15 * index },
      ]);
    const page = [
      ...half(50, ['Assets', 'Cash', 'Plant', 'Total assets']),
      ...half(320, ['Liabilities', 'Payables', 'Debt', 'Total liabilities']),
    ];
    const rows = rowsOf(await readFiling(await print([page]), 'a.pdf'));
    assert.deepEqual([rows[2], rows[5]], ['Total assets: 2024=53', 'Total liabilities: 2024=323']);
  });

  it('mends the words of a heading that an anchor or wide lettering splits', async () => {
    const text = [
      'The consolidated balance sheets that follow show what we own and what we owe at the end of each year, and',
      'the notes after them say how we measured it, with an overview of our health care and other plans.',
    ];
    const headings = ['I TEM 8. OVERVI EW', 'Health Care', 'B A L A N C E SHEETS'];
    const page = [...prose(50, 20, ...text), ...headings.flatMap((heading, at) => prose(50, 100 + 40 * at, heading))];
    const filing = await readFiling(await print([page]), 'a.pdf');
    assert.deepEqual(filing.text.split(/\n+/).slice(1, 4), ['ITEM 8. OVERVIEW', 'Health Care', 'BALANCE SHEETS']);
  });

  it('reports progress by page, and stops when cancelled', async () => {
    const controller = new AbortController();
    const fractions: (number | undefined)[] = [];
    const progress = (_: string, fraction?: number): void => {
      if (fractions.push(fraction) === 2) setImmediate(() => controller.abort());
    };
    const reading = readFiling(await print([TABLE, TABLE, TABLE, TABLE]), 'a.pdf', {
      signal: controller.signal,
      progress,
    });
    await assert.rejects(reading, { name: 'AbortError' });
    assert.deepEqual(fractions, [0, 0.25]);
  });

  it('names the pages that have no text', async () => {
    assert.match(
      (await readFiling(await print([TABLE, [], TABLE]), 'a.pdf')).notices.join(),
      /No text was found on page 2,/,
    );
  });

  it('refuses a scan, though its pages are stamped with numbers', async () => {
    await assert.rejects(readFiling(await print([row(700, 'Page 1'), row(700, 'Page 2')]), 'a.pdf'), {
      name: 'Refusal',
      message: /no text layer/,
    });
  });

  it('refuses a file that needs a password', async () => {
    const pdf = await PDFDocument.load(await print([TABLE]));
    const { context } = pdf;
    const hash = PDFHexString.of('ab'.repeat(32));
    context.trailerInfo.Encrypt = context.register(
      context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4, O: hash, U: hash }),
    );
    context.trailerInfo.ID = context.obj([hash, hash]);
    await assert.rejects(readFiling(await pdf.save({ useObjectStreams: false }), 'a.pdf'), {
      name: 'Refusal',
      message: /password/,
    });
  });
});
