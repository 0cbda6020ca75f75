import assert from 'node:assert/strict';
import type { Answer } from '../../src/engine/answer';
import type { Result } from '../../src/engine/result';
import { joined } from '../../src/program/joining';
import type { Program } from '../../src/program/program';
import { work } from '../../src/program/work';
import { resultsIn } from '../../src/worksheet/results';
import { answerFrom, ranOn, report, savedOn, type Disk } from './filings';
import { fastestRegion, regions, salesTable } from './tables';

const INCOME = 'Consolidated Statements of Operations';
const SALES = [610, 720, 830, 940, 1050, 1290];
const annual = (year: number, company?: string, times = 1): Disk[string] =>
  report(
    year,
    {
      [INCOME]: [
        `Net sales | $${SALES[year - 2020]! * times} | $${SALES[year - 2021]! * times}`,
        'Net income | 31 | 31',
      ],
    },
    company,
  );
const disk: Disk = {
  '2024.md': annual(2024),
  '2021.md': annual(2021),
  '2025.md': annual(2025),
  'peer 2024.md': annual(2024, 'Quarry Lane Corp.', 2),
  'peer 2025.md': annual(2025, 'Quarry Lane Corp.', 2),
};
const sales = (path: string, year: number): Answer => answerFrom(disk[path]!, `a = [Net sales] FY${year}`, 'z = a');
const answerWith = (program: Program): Answer => ({ ...sales('2024.md', 2024), ...work(program) });
const difference = (left: Answer, right: Answer): Answer => answerWith(joined('subtract', left.steps, right.steps));

async function resultsOf(on: Disk, text: string, ...targets: string[]): Promise<Result[]> {
  const { rows, columns } = await ranOn(on, text, ...targets);
  return columns.flatMap((column) => resultsIn(column, rows)).filter((result) => result !== null);
}

const summary = async (text: string, ...targets: string[]): Promise<string[]> =>
  (await resultsOf(disk, text, ...targets)).map(({ status, display, notes }) => [status, display, ...notes].join(' '));

describe('an answer that spans filings', () => {
  const sinceThen = difference(sales('2024.md', 2024), sales('2021.md', 2020));
  const overPeer = difference(sales('2024.md', 2024), sales('peer 2024.md', 2024));

  it('names the other filing beside its figure, in format 2', async () => {
    const text = await savedOn(disk, [sinceThen]);
    assert.match(
      text,
      /^tickmark worksheet 2\n[^]*\[Net sales\] FY2020 from "2021.md" in "income statement" was \$610 million/,
    );
    assert.deepEqual(await summary(text), ['answered $440 million']);
  });

  it('stays in format 1 when all its figures are in one other filing', async () => {
    assert.match(await savedOn(disk, [sales('2021.md', 2020)]), /^tickmark worksheet 1\n\nfiling: 2021.md\n/);
  });

  it('changes only the number on the first line of a worksheet that it is added to', async () => {
    const before = `# Café\n${await savedOn(disk, [sales('2024.md', 2024)])}`;
    assert.ok((await savedOn(disk, [sinceThen], before)).startsWith(before.replace('worksheet 1', 'worksheet 2')));
  });

  it('keeps the period that a step works out, and what a number stands for', async () => {
    const [{ operands = [] } = {}] = sales('2024.md', 2024).steps;
    const period = { fiscalYear: 2024, quarter: 4, months: 3 };
    const answer = answerWith([
      { operation: 'divide', operands: [...operands, { kind: 'constant', value: 4, label: '4-for-1 split' }], period },
    ]);
    const text = await savedOn(disk, [answer]);
    assert.match(text, /^tickmark worksheet 2[^]*4 "4-for-1 split"\) for Q4 FY2024/);
    assert.deepEqual(((await resultsOf(disk, text))[0] as Answer).steps, answer.steps);
  });

  it('rolls forward, taking an old year from a filing that the worksheet names', async () => {
    assert.deepEqual(await summary(await savedOn(disk, [sinceThen]), '2025.md'), ['answered $570 million']);
  });

  it("moves only the figures of the new filing's company, and says so", async () => {
    assert.deepEqual(await summary(await savedOn(disk, [overPeer]), '2025.md', 'peer 2025.md'), [
      'answered -$810 million The figures of Quarry Lane are as they were.',
      'answered -$1,530 million The figures of Harbour Goods are as they were.',
    ]);
  });

  it('gives each company of a worksheet its own column, and says whose each row is', async () => {
    const { rows, columns } = await ranOn(
      disk,
      await savedOn(disk, [sales('2024.md', 2024), sales('peer 2024.md', 2024)]),
    );
    const titles = ['Harbour Goods, Inc. FY2024', 'Quarry Lane Corp. FY2024'];
    assert.deepEqual([rows.map(({ whose }) => whose), columns.map(({ title }) => title)], [titles, titles]);
    assert.deepEqual(
      columns.map(({ answers }) => answers.map((answer) => answer?.value)),
      [
        [1050e6, undefined],
        [undefined, 2100e6],
      ],
    );
  });
});

describe('a table in a worksheet', () => {
  const both: Disk = { 'a.md': regions(2024), 'b.md': regions(2025) };
  const gridOf = (result?: Result): unknown =>
    result &&
    'rows' in result && [
      result.columns,
      ...result.rows.map(({ label, cells, total }) => [label, total, ...cells.map((cell) => cell?.display)]),
    ];

  it('comes back as it was saved, gaps and totals included', async () => {
    const [table, choice] = await resultsOf(both, await savedOn(both, [salesTable, fastestRegion]));
    assert.deepEqual([gridOf(table), table?.kind, table?.status], [gridOf(salesTable), 'table', 'answered']);
    assert.deepEqual([gridOf(choice), choice?.display], [gridOf(fastestRegion), 'North']);
  });

  it('rolls forward under new headings, and makes its choice again', async () => {
    const [table, choice] = await resultsOf(both, await savedOn(both, [salesTable, fastestRegion]), 'b.md');
    assert.deepEqual(gridOf(table), [
      ['FY2024', 'FY2025'],
      ['North', undefined, undefined, '$540 million'],
      ['South & East', undefined, '$410 million', '$615 million'],
      ['Total', true, '$930 million', '$1,155 million'],
    ]);
    assert.deepEqual([choice?.question, choice?.display], ['Which region grew fastest in 2025?', 'South & East']);
  });

  it('is unsure when a cell has gone, since the choice may have gone with it', async () => {
    const text = (await savedOn(both, [fastestRegion])).replaceAll('[North]', '[West]');
    assert.equal((await resultsOf(both, text))[0]?.status, 'unsure');
  });
});
