import assert from 'node:assert/strict';
import readXlsxFile from 'read-excel-file/node';
import { statementTabs } from '../../src/excel/statements/statementTabs';
import type { Tab } from '../../src/excel/workbook';
import { useFolder } from '../cli/tickmark';
import { HARBOUR_REPORTS } from '../library/filings';
import { BANK, MILLBROOK, statementsOf } from '../statements/reports';
import { convert } from './libreOffice';

describe('a workbook of statements, recalculated in LibreOffice', () => {
  const path = useFolder();
  let tabs: Tab[];

  before(async () => {
    tabs = await statementTabs(await statementsOf([...HARBOUR_REPORTS, ...MILLBROOK, BANK]));
  });

  /** Each tab's values. The stored results are made wrong first, so that only calculating can give the right ones. */
  async function recalculated(): Promise<Map<string, unknown[][]>> {
    const spoilt = tabs.map((tab) => ({
      ...tab,
      rows: tab.rows.map((cells) => cells.map((cell) => (cell?.type === 'Formula' ? { ...cell, result: -1 } : cell))),
    }));
    const book = await readXlsxFile(await convert(spoilt, 'xlsx', path));
    return new Map(book.map(({ sheet, data }) => [sheet, data]));
  }

  it('has no number that is neither a blue input nor a formula', () => {
    const numbers = tabs.flatMap(({ rows }) => rows.flat()).filter((cell) => typeof cell?.value === 'number');
    assert.ok(numbers.length > 100);
    assert.deepEqual([...new Set(numbers.map((cell) => cell?.textColor))], ['#0000FF']);
  });

  it('comes to what Tickmark shows in every formula', async () => {
    const book = await recalculated();
    for (const { name, rows } of tabs) {
      for (const [row, cells] of rows.entries()) {
        for (const [column, cell] of cells.entries()) {
          if (typeof cell?.result !== 'number') continue;
          const value = book.get(name)?.[row]?.[column];
          const isClose = typeof value === 'number' && Math.abs(value - cell.result) <= 1e-9 * (1 + Math.abs(value));
          assert.ok(isClose, `${name}: ${String(cell.value)} is ${String(value)}, not ${cell.result}`);
        }
      }
    }
  });

  it('carries a changed input through totals, quarters, ratios and comparables', async () => {
    const cost = tabs
      .find(({ name }) => name === 'MILL As printed')
      ?.rows.flat()
      .find((cell) => cell?.value === 712);
    assert.ok(cost);
    cost.value = 612;
    const book = await recalculated();
    const row = (tab: string, label: string): unknown[] =>
      book
        .get(tab)!
        .find(([first]) => first === label)!
        .slice(1);
    assert.deepEqual(row('MILL Standardised', 'Net income').slice(0, 8), [121, 135, 300, null, 36, 33, 54, 156]);
    assert.equal(row('MILL Ratios', 'Gross margin')[2], 0.49);
    assert.equal(row('MILL Common size', 'Net income')[2], 0.25);
    assert.deepEqual(row('Comparables', 'Net margin').slice(1), [0.25, 0.275, 0.25]);
  });
});
