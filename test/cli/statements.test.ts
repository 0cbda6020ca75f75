import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import readXlsxFile from 'read-excel-file/node';
import { reportText } from '../library/filings';
import { BANK, MILLBROOK } from '../statements/reports';
import { jsonLines, tickmark, useFolder } from './tickmark';

type Cell = Record<string, unknown> & { sources: { file: string; printed: string }[] };

describe('tickmark statements', () => {
  const path = useFolder();

  before(() => {
    mkdirSync(path('filings'));
    for (const [at, report] of [...MILLBROOK, BANK].entries())
      writeFileSync(path(`filings/${at}.md`), reportText(report));
    writeFileSync(path('letter.md'), 'Dear shareholders, it was a good year.');
  });

  it('lists the cells of each company in a folder, and writes their workbook', async () => {
    const cells = jsonLines<Cell>(await tickmark(['statements', path('filings'), '--json', '--out', path('all.xlsx')]));
    const find = (wanted: Record<string, unknown>): Cell[] =>
      cells.filter((cell) => Object.entries(wanted).every(([key, value]) => cell[key] === value));
    const [{ sources, notes: _notes, ...quarter }] = find({
      item: 'capital expenditures',
      fiscalYear: 2024,
      period: 'Q4',
    }) as [Cell];
    assert.deepEqual(quarter, {
      company: 'Millbrook Paper Inc.',
      statement: 'cash-flow',
      label: 'Purchases of property and equipment',
      item: 'capital expenditures',
      fiscalYear: 2024,
      period: 'Q4',
      end: '2024-12-31',
      value: 24e6,
      unit: 'USD',
      derived: true,
      recast: false,
      doubtful: false,
    });
    assert.deepEqual(
      sources.map(({ file, printed }) => [file, printed]),
      [
        [path('filings/2.md'), '(75)'],
        [path('filings/1.md'), '(51)'],
      ],
    );
    assert.deepEqual(
      find({ label: 'Storm damage' }).map(({ item, value }) => [item, value]),
      [[null, 3e6]],
    );
    assert.deepEqual(
      find({ item: 'deposits' }).map(({ period, end }) => [period, end]),
      [
        ['FY', '2023-06-30'],
        ['FY', '2024-06-30'],
      ],
    );
    assert.deepEqual(
      (await readXlsxFile(path('all.xlsx'))).slice(0, 2).map(({ sheet }) => sheet),
      ['Comparables', 'MILL Standardised'],
    );
  });

  it('prints statements and ratios for people', async () => {
    const { stdout } = await tickmark(['statements', path('filings/2.md')]);
    assert.match(stdout, /Income statement \(USD in millions\)\n +FY2023 +FY2024\n.*\nRevenue +1,000 +1,200\n/);
    assert.match(stdout, /Total liabilities +580 \* +600 \*\n[^]*\* worked out\n[^]*Net margin +13.5% +16.7%/);
  });

  it('says so when there are no statements', async () => {
    const { code, stderr } = await tickmark(['statements', path('letter.md')]);
    assert.equal(code, 2);
    assert.match(stderr, /No financial statements/);
  });
});
