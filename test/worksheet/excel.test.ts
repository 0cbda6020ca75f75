import assert from 'node:assert/strict';
import readXlsxFile from 'read-excel-file/node';
import { tableTabs, tableText } from '../../src/excel/tables';
import { tabName, writeWorkbook, type Tab } from '../../src/excel/workbook';
import { resultTabs } from '../../src/excel/summary';
import { answerFrom, report, sample } from './filings';
import { fastestRegion, salesTable } from './tables';

const filing = report(2024, {
  Results: ['Sales | $1,250 | $1,000', '=1+1 payments | (50) | n/a', '@Margin | 12.5% | (3.0)%'],
});

/** What a program that does not calculate sees in each tab. */
async function readBack(tabs: Tab[]): Promise<unknown[][][]> {
  return (await readXlsxFile(await writeWorkbook(tabs))).map(({ data }) => data);
}

describe('exporting answers', () => {
  const answers = [
    answerFrom(filing, 'a = [Sales]', 'b = positive [=1+1 payments]', 'c = subtract(a, b)', 'd = divide(c, a)'),
    answerFrom(filing, 'a = [Sales]', 'b = greater(a, $2 billion)'),
    answerFrom(filing, 'a = [Taxes]', 'b = lookup(a)'),
  ].map((answer) => ({ ...answer, filing: 'report.md' }));
  const tabs = resultTabs(answers, "Smith's: A/B");

  it('writes each step as a formula over the inputs', () => {
    const formulas = tabs.map(({ rows }) =>
      rows.flat().flatMap((cell) => (cell?.type === 'Formula' ? cell.value : [])),
    );
    assert.deepEqual(formulas, [
      ["'Smith s A B'!E7", "'Smith s A B'!E12"],
      ['C4*D4', 'ABS(C5)*D5', 'E4-E5', 'E6/E4', 'C10*D10', 'C11*D11', 'IF(E10>E11,"yes","no")'],
    ]);
  });

  it('stores every result beside its formula, and marks what was not found', async () => {
    const [summary] = await readBack(tabs);
    assert.deepEqual(
      summary?.slice(1).map(([, result, , status]) => [result, status]),
      [
        [0.96, 'answered'],
        ['no', 'answered'],
        ['Not found', 'not-found'],
      ],
    );
  });

  it("gives an input's period, scale and source, and leaves its label as text", async () => {
    const [, workings] = await readBack(tabs);
    assert.deepEqual(workings?.[4]?.slice(0, 6), ['=1+1 payments', 'fiscal 2024', -50, 1e6, 50e6, 'USD']);
    assert.match(String(workings?.[4]?.[6]), /^report\.md, .*Results/);
  });

  it('gives tabs names that Excel accepts', () => {
    const long = 'Consolidated statements of comprehensive income';
    assert.equal(tabName(long, [tabName(long, []).toUpperCase()]), 'Consolidated statements (2)');
    assert.equal(tabName('[?]', []), 'Table');
  });
});

describe('exporting a table or a choice', () => {
  it('writes a grid whose cells are formulas over inputs that it lists once', async () => {
    const tabs = resultTabs([{ ...fastestRegion, filing: 'a.md' }], 'Harbour');
    assert.deepEqual(
      tabs[0]?.rows.flat().flatMap((cell) => (cell?.type === 'Formula' ? cell.value : [])),
      [
        'INDEX(A5:A6,MATCH(MAX(B5:B6),B5:B6,0))',
        "('Harbour'!E4-'Harbour'!E5)/'Harbour'!E5",
        "('Harbour'!E6-'Harbour'!E7)/'Harbour'!E7",
      ],
    );
    assert.deepEqual((await readBack(tabs))[0]?.[2], ['Answer', 'North']);
  });

  it('leaves a gap where the filing has nothing', async () => {
    const [grid] = await readBack(resultTabs([{ ...salesTable, filing: 'a.md' }], 'Harbour'));
    assert.deepEqual(grid?.slice(3, 6), [
      [null, 'FY2023', 'FY2024'],
      ['North', null, 520e6],
      ['South & East', 390e6, 410e6],
    ]);
  });

  it("sets the analyst's own input apart", () => {
    const answer = answerFrom(filing, 'a = [Sales]', 'z = $5 billion / a');
    const [label, , typed] = resultTabs([{ ...answer, filing: 'a.md' }], 'Harbour')[1]?.rows[3] ?? [];
    assert.deepEqual(
      [label?.value, typed?.value, typed?.textColor, typed?.backgroundColor],
      ['Your input', 5, '#0000FF', '#FFF2CC'],
    );
  });
});

describe("exporting a filing's tables", () => {
  it('keeps trailing zeros', () => {
    const [tab] = tableTabs(
      report(2024, { Results: ['Dividends per share | $1.50 | $1.00', 'Sales | 1,500 | 1,200.0'] }).tables,
      'a',
    );
    assert.deepEqual(
      tab?.rows.slice(3).flatMap((row) => row.slice(1, 3).map((cell) => cell?.format?.split('_')[0])),
      ['#,##0.00', '#,##0.00', '#,##0', '#,##0.0'],
    );
  });

  it('names each tab for what it holds, and lists them in an index', async () => {
    const tabs = tableTabs(sample(2024).tables, 'a');
    const [index] = await readBack(tabs);
    const names = tabs.map(({ name }) => name);
    assert.deepEqual(
      index?.map(([name]) => name),
      ['Table', ...names.slice(1)],
    );
    for (const name of ['Income statement', 'Balance sheet', 'Cash flow statement'])
      assert.ok(names.includes(name), name);
    assert.deepEqual(
      names.filter((name) => /\(\d+\)|^Note \d/.test(name)),
      [],
    );
  });

  it('writes numbers as numbers and text as text', async () => {
    const [rows] = await readBack(tableTabs(filing.tables, 'report.md'));
    assert.deepEqual(rows?.slice(3), [
      ['Sales', 1250, 1000, 'USD millions'],
      ['=1+1 payments', -50, 'n/a', 'USD millions'],
      ['@Margin', 0.125, -0.03, null],
    ]);
  });

  it('copies it so that no label pastes as a formula', () => {
    assert.deepEqual(filing.tables.map(tableText).join().split('\n').slice(1), [
      'Sales\t1250\t1000\tUSD millions',
      "'=1+1 payments\t-50\tn/a\tUSD millions",
      "'@Margin\t12.5%\t-3.0%\t",
      '',
    ]);
  });
});
