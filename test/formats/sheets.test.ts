import assert from 'node:assert/strict';
import { Workbook } from 'exceljs';
import { strToU8, zipSync } from 'fflate';
import type { Filing } from '../../src/filing/filing';
import { readFiling, readFilingText } from '../../src/filing/read';
import { rowsOf, SALES_AND_COSTS, sentencesOf } from './tables';

describe('CSV', () => {
  const SAVED: Record<string, string> = {
    'with quoted numbers': '(In millions),2024,2023\r\nNet sales,"$1,200 ","$1,100 "\r\nCost of sales,(700),(650)\r\n',
    'with titles, blank rows and a margin':
      ',Acme Corp.,,\n,(In millions),,\n,,,\n,,2024,2023\n,Net sales,1200,1100\n,,,\n,Cost of sales,-700,-650\n',
    'with a merged header': '(In millions),Year ended,\n,2024,2023\nNet sales,1200,1100\nCost of sales,-700,-650',
    'with semicolons and decimal commas':
      '(In millions);2024;2023\nNet sales;1.200,0;1 100,0\nCost of sales;-700,0;-650,0',
    'with a line that names its delimiter':
      'sep=|\n(In millions)|2024|2023\nNet sales|1,200|1,100\nCost of sales|-700|-650',
    'with exponents and trailing minus signs':
      '(In millions),2024,2023\nNet sales,1.2E+03,1100\nCost of sales,700-,650-',
    'with comment lines': '# Exported today\n(In millions),2024,2023\nNet sales,1200,1100\nCost of sales,-700,-650',
    'with its labels last': '2024,2023,(In millions)\n1200,1100,Net sales\n-700,-650,Cost of sales',
    'with tabs': '(In millions)\t2024\t2023\nNet sales\t1,200\t1,100\nCost of sales\t-700\t-650',
  };
  for (const [how, csv] of Object.entries(SAVED)) {
    it(`reads a file saved ${how}`, () => assert.deepEqual(rowsOf(readFilingText(csv, 'a.csv')), SALES_AND_COSTS));
  }

  it('gives each of several tables its own title and scale', () => {
    const csv = 'Sales (in millions)\n,2024,2023\nEast,$5,$4\n\nCosts (in thousands)\n,2024,2023\nEast,$3,$2\n';
    assert.deepEqual(rowsOf(readFilingText(csv, 'a.csv')), [
      'East: 2024=5000000 2023=4000000',
      'East: 2024=3000 2023=2000',
    ]);
  });

  const REFUSED: [string, string, RegExp][] = [
    ['a point that could be either mark', ';2024\nSales;1.200', /1\.200 could be thousands or a decimal/],
    [
      'two kinds of decimal mark',
      ';2024;2023\nSales;1,5;1.5',
      /mixes decimal commas \(1,5\) with decimal points \(1\.5\)/,
    ],
    ['a quote that is never closed', 'a,"b\n1,2', /line 2/],
  ];
  for (const [what, csv, message] of REFUSED) {
    it(`refuses ${what}`, () => assert.throws(() => readFilingText(csv, 'a.csv'), { name: 'Refusal', message }));
  }
});

type Typed = string | number | null | { value: string | number; format?: string; bold?: boolean };

async function readWorkbook(...sheets: Typed[][][]): Promise<Filing> {
  const workbook = new Workbook();
  for (const rows of sheets) {
    const sheet = workbook.addWorksheet();
    for (const [row, cells] of rows.entries()) {
      for (const [column, typed] of cells.entries()) {
        const { value, format, bold } = typeof typed === 'object' && typed ? typed : { value: typed };
        Object.assign(sheet.getCell(row + 1, column + 1), { value, numFmt: format, font: { bold } });
      }
    }
  }
  return readFiling(new Uint8Array(await workbook.xlsx.writeBuffer()), 'a.xlsx');
}

describe('Workbooks', () => {
  const dollars = (value: number): Typed => ({ value, format: '"$ "#,##0_);"$ "(#,##0)' });
  const bold = (value: string): Typed => ({ value, bold: true });
  const COVER: Typed[][] = [
    ['Cover - USD ($)', '12 Months Ended'],
    ['Document Type', '10-K'],
    ['Document Period End Date', 'Dec. 31,  2024'],
    ['Entity Registrant Name', 'Acme Corp'],
  ];
  const YEARS: Typed[] = [null, 'Dec. 31, 2024', 'Dec. 31, 2023'];

  it("reads an analyst's own sheet", async () => {
    const filing = await readWorkbook([
      ['(In millions)', 2024, 2023],
      ['Net sales', 1200, 1100],
      ['Cost of sales', -700, -650],
    ]);
    assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
  });

  it("takes the filer from EDGAR's cover sheet, the scale from a title and a percentage from its format", async () => {
    const filing = await readWorkbook(COVER, [
      ['Consolidated Statements of Operations - USD ($) $ in Thousands', '12 Months Ended'],
      YEARS,
      ['Net income', dollars(500), dollars(-20)],
      ['Effective tax rate', { value: 0.215, format: '0.0%' }, { value: 0.2, format: '0.0%' }],
    ]);
    assert.deepEqual([filing.company, filing.form, filing.period?.end], ['Acme Corp', '10-K', '2024-12-31']);
    assert.deepEqual(rowsOf(filing), [
      'Net income: 2024=500000 2023=-20000',
      'Effective tax rate: 2024=0.215 2023=0.2',
    ]);
    assert.equal(filing.tables[0]?.statement, 'income');
  });

  it('reads numbers that are stored as text with decimal commas', async () => {
    const filing = await readWorkbook([
      ['(In millions)', 2024, 2023],
      ['Net sales', '1.200,0', '1.100'],
      ['Cost of sales', '-700,0', -650],
    ]);
    assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
  });

  it('puts each row under its own segment alone', async () => {
    const segment = (name: string, sales: number): Typed[][] => [
      [name],
      [bold('Segments [Line Items]')],
      ['Sales', dollars(sales), dollars(1)],
    ];
    const filing = await readWorkbook(COVER, [
      ['Segments (Details) - USD ($)', '12 Months Ended'],
      YEARS,
      ...segment('East [Member]', 5),
      ...segment('West', 7),
    ]);
    assert.deepEqual(
      filing.facts.map(({ row }) => row?.parents),
      [['East'], ['West']],
    );
  });

  it('keeps the prose of a note, but not a table run together inside it', async () => {
    const prose = 'We value inventories at the lower of cost and net realizable value, on a first-in, first-out basis.';
    const note = `${prose} Components were as follows: 2024 2023 Parts $ 286,955 $ 261,365 Finished goods 66,055 52,823 Total $ 353,010 $ 314,188`;
    const filing = await readWorkbook(COVER, [
      ['Inventories', '12 Months Ended'],
      [null, 'Dec. 31, 2024'],
      ['Inventories', note],
    ]);
    assert.deepEqual(sentencesOf(filing), [prose]);
  });
});

describe('a workbook that another program wrote', () => {
  const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
  const RELATED = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const relations = (...targets: [type: string, target: string][]): string =>
    `<Relationships>${targets.map(([type, target], at) => `<Relationship Id="r${at}" Type="${RELATED}/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const cell = (value: string | number, at: string): string =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : value.startsWith('=')
        ? `<c r="${at}"><f>${value.slice(1)}</f><v/></c>`
        : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const cells = [
    ['(In millions)', 2024, 2023],
    ['Net sales', 1200, 1100],
    ['Cost of sales', -700, -650],
    ['Profit', '=B2+B3', '=C2+C3'],
  ]
    .map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((value, column) => cell(value, `${'ABC'[column]}${at + 1}`)).join('')}</row>`,
    )
    .join('');
  /** Its parts name one another by their whole paths, as openpyxl's do. */
  const PARTS = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATED}"><sheets><sheet name="Model" sheetId="1" r:id="r0"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(['worksheet', '/xl/worksheets/sheet1.xml']),
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${MAIN}" xmlns:r="${RELATED}"><sheetData>${cells}</sheetData><drawing r:id="r0"/><legacyDrawing r:id="r1"/><tableParts><tablePart r:id="r2"/></tableParts></worksheet>`,
    'xl/worksheets/_rels/sheet1.xml.rels': relations(
      ['drawing', '/xl/drawings/drawing1.xml'],
      ['comments', '/xl/comments/comment1.xml'],
      ['table', '/xl/tables/table1.xml'],
    ),
    'xl/drawings/drawing1.xml': '<wsDr/>',
  };
  const prefixed = (xml: string): string =>
    xml.includes(MAIN) ? xml.replace(/<(\/?)/g, '<$1x:').replace('xmlns=', 'xmlns:x=') : xml;
  const SPELLINGS: [string, (xml: string) => string][] = [
    ['a chart, a comment and a table', String],
    ['a prefix on every element', prefixed],
  ];
  for (const [what, spell] of SPELLINGS) {
    it(`opens with ${what}, and says that its formulas have no results`, async () => {
      const bytes = zipSync(
        Object.fromEntries(Object.entries(PARTS).map(([name, xml]) => [name, strToU8(spell(xml))])),
      );
      const filing = await readFiling(bytes, 'a.xlsx');
      assert.deepEqual(rowsOf(filing), SALES_AND_COSTS);
      assert.match(filing.notices.join(), /no saved result/);
    });
  }
});
