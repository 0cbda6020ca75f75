import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Answer } from '../../src/engine/answer';
import type { Tab } from '../../src/excel/workbook';
import { resultTabs } from '../../src/excel/summary';
import { entriesOf } from '../../src/worksheet/format/parse';
import { answerEntry } from '../../src/worksheet/run';
import { useFolder } from '../cli/tickmark';
import { answerFrom, glossary, sample, VERSION_1 } from '../worksheet/filings';
import { fastestRegion } from '../worksheet/tables';
import { convert } from './libreOffice';

/** Commas, double quotes and UTF-8; the last option writes each cell in its number format. */
const CSV_AS_SHOWN = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true';

describe('an exported workbook, recalculated in LibreOffice', () => {
  const path = useFolder();
  const filing = sample(2024);
  const years = ['a = [revenue] FY2024', 'b = [revenue] FY2022'];
  const answers: Answer[] = [
    ...entriesOf(readFileSync(VERSION_1, 'utf8'), 'version1.tick').map((entry) => answerEntry(entry, filing, glossary)),
    answerFrom(filing, ...years, 'c = divide(a, b)', 'd = exp(c, 0.5)', 'e = subtract(d, 1)'),
    answerFrom(
      filing,
      ...years,
      'c = table_sum(a, b)',
      'd = table_max(a, b)',
      'e = table_min(a, b)',
      'f = add(c, d)',
      'g = subtract(f, e)',
      'h = multiply(g, -1)',
    ),
    answerFrom(filing, ...years, 'c = divide(b, a)', 'd = multiply(365, c)'),
    { ...answerFrom(filing, 'a = [diluted EPS]', 'b = lookup(a)'), question: '=1+1' },
  ];

  /** With every stored result wrong, so that only calculating can give the right ones. */
  function tabs(): Tab[] {
    const all = resultTabs(
      answers.map((answer) => ({ ...answer, filing: 'a.htm' })),
      'Alderwick',
    );
    for (const cell of all.flatMap(({ rows }) => rows.flat())) if (cell?.type === 'Formula') cell.result = -1;
    return all;
  }

  /** The summary's rows, as they are displayed. */
  async function recalculated(workbook: Tab[]): Promise<string[][]> {
    return parse(readFileSync(await convert(workbook, CSV_AS_SHOWN, path)), { from_line: 2 });
  }

  it('shows every answer as Tickmark does, and a question as text', async () => {
    assert.deepEqual(
      (await recalculated(tabs())).map(([question, result]) => [question, result]),
      answers.map(({ question, display }) => [question, display]),
    );
  });

  it('ranks a choice again when an input is changed', async () => {
    const workbook = resultTabs([{ ...fastestRegion, filing: 'a.md' }], 'Harbour');
    const input = workbook[1]?.rows.flat().find((cell) => cell?.value === 410);
    assert.ok(input);
    input.value = 585;
    assert.deepEqual((await recalculated(workbook)).slice(1, 5), [
      ['Answer', 'South & East'],
      ['', 'Growth'],
      ['North', '20.9%'],
      ['South & East', '50.00%'],
    ]);
  });

  it('follows an input that is changed', async () => {
    const workbook = tabs();
    const input = workbook[1]?.rows.flat().find((cell) => cell?.value === 4920);
    assert.ok(input);
    input.value = 6720;
    assert.equal((await recalculated(workbook))[0]?.[1], '50.00%');
  });
});
