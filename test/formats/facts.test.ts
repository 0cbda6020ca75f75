import assert from 'node:assert/strict';
import { truncateSync, writeFileSync } from 'node:fs';
import { Workbook } from 'exceljs';
import { PDFDocument } from 'pdf-lib';
import { jsonLines, tickmark, useFolder } from '../cli/tickmark';

interface PrintedFact {
  id: string;
  kind: string;
  text: string;
  section: string;
  figures: { printed: string; value: number; unit: string; fiscalYear: number | null }[];
}

describe('tickmark facts', () => {
  const pathOf = useFolder();
  const SENTENCE = 'We sold the northern plant to a competitor for $1.2 billion.';

  async function factsOf(name: string, content: string | Uint8Array): Promise<PrintedFact[]> {
    writeFileSync(pathOf(name), content);
    const result = await tickmark(['facts', pathOf(name), '--json']);
    assert.deepEqual([result.code, result.stderr], [0, '']);
    return jsonLines<PrintedFact>(result);
  }

  it('prints one fact a line, with values in base units', async () => {
    const facts = await factsOf(
      'año 2024.md',
      `# Results\n\n${SENTENCE}\n\n| (In millions) | 2024 |\n|-|-|\n| Net loss | $(5) |`,
    );
    const stated = facts.map(({ kind, section, figures }) => [
      kind,
      section,
      ...figures.flatMap(({ printed, value, unit, fiscalYear }) => [printed, value, unit, fiscalYear]),
    ]);
    assert.deepEqual(stated, [
      ['sentence', 'Results', '$1.2 billion', 1.2e9, 'USD', null],
      ['row', 'Results', '$(5)', -5e6, 'USD', 2024],
    ]);
  });

  it('loads the PDF library from the bundle', async () => {
    const pdf = await PDFDocument.create();
    pdf.addPage().drawText(SENTENCE, { size: 10, y: 400 });
    assert.equal((await factsOf('a.pdf', await pdf.save()))[0]?.text, SENTENCE);
  });

  it('loads the workbook library from the bundle', async () => {
    const workbook = new Workbook();
    workbook.addWorksheet().addRows([
      ['', 2024],
      ['Sales', 120],
    ]);
    assert.equal(
      (await factsOf('a.xlsx', new Uint8Array(await workbook.xlsx.writeBuffer())))[0]?.figures[0]?.value,
      120,
    );
  });

  it('refuses a folder, a missing file and a 300 MB file in one line each', async () => {
    writeFileSync(pathOf('large.htm'), '');
    truncateSync(pathOf('large.htm'), 300 * 1024 * 1024);
    for (const [name, reason] of [
      ['', /folder/],
      ['missing.htm', /missing\.htm/],
      ['large.htm', /300 MB/],
    ] as const) {
      const { code, stdout, stderr } = await tickmark(['facts', pathOf(name)]);
      assert.deepEqual([code, stdout, stderr.trimEnd().split('\n').length], [2, '', 1]);
      assert.match(stderr, reason);
    }
  });
});
