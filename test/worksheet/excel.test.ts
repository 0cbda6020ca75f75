import assert from 'node:assert/strict';
import readXlsxFile from 'read-excel-file/node';
import { tableTabs, tableText } from '../../src/excel/tables';
import { tabName, writeWorkbook, type Tab } from '../../src/excel/workbook';
import { resultTabs } from '../../src/excel/summary';
import { answerFrom, report } from './filings';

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

describe('exporting a table', () => {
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
