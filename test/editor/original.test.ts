import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Locator } from 'playwright-core';
import { paragraphs, table } from '../filing/pages';
import { pdfInMappedFont } from '../formats/mappedFont';
import { printed } from '../redline/printing';
import { RECALLS, STEEL } from '../redline/risks';
import { OriginalTab } from './originalTab';
import { redline, writeReports } from './redline';
import { useSitting } from './sitting';

const SAMPLE = 'alderwick-10k-2024.htm';
const SETTINGS = '.vscode/settings.json';
const RESULTS = table(
  '(In millions)|2024|2023',
  'Net sales|$1,200|$1,100',
  'Cost of sales|700|650',
  'Net income|150|120',
);

/** Everything by which a page might run a script or call home, aimed at this test's own server. */
function restless(home: string): string {
  return `<html><head><base href="${home}/"><meta http-equiv="refresh" content="0;url=${home}/refresh">
    <link rel="stylesheet" href="${home}/link"><script src="${home}/script"></script>
    <style>@import "${home}/import"; @font-face { font-family: F; src: url(${home}/font) } p { font-family: F; background: url(${home}/sheet) }</style>
    </head><body onload="document.title='ran'"><script>document.title='ran'</script>
    <img src="${home}/image" onerror="document.title='ran'"><iframe src="${home}/frame"></iframe><video poster="${home}/poster"></video>
    <form action="${home}/form"><input autofocus onfocus="document.title='ran'"></form>
    <p style="background: url(${home}/style)" onclick="document.title='ran'"><a href="${home}/away" ping="${home}/ping">Read more</a></p>
    <div style="position: fixed; inset: 0; z-index: 9; pointer-events: none">Cover</div>${RESULTS}</body></html>`;
}

describe('The original and the redline, in a browser', () => {
  const calls: string[] = [];
  const home = createServer((request, response) => {
    calls.push(request.url ?? '');
    response.end();
  });
  const sitting = useSitting(async (prepared) => {
    await once(home.listen(0, '127.0.0.1'), 'listening');
    const file = (name: string): string => path.join(prepared.editor.workspace, name);
    const filler = Array.from({ length: 200 }, () => `${STEEL} ${RECALLS}`);
    await writeFile(
      file('report.pdf'),
      await printed(['Lasers are new.', ...filler, 'Net sales were $1,373 million in 2024, for lasers too.']),
    );
    const parts = [`<TYPE>10-K\n<TEXT>\nWe make <saws> & drills.\n`, `<TYPE>EX-13\n<TEXT><html>${RESULTS}</html>`];
    await writeFile(
      file('submission.txt.gz'),
      gzipSync(parts.map((part) => `<DOCUMENT>\n${part}</TEXT>\n</DOCUMENT>\n`).join('')),
    );
    await writeFile(
      file('mapped.pdf'),
      await pdfInMappedFont('Other income for the year as a whole was −567 million.'),
    );
    await prepared.write('restless.htm', restless(`http://127.0.0.1:${(home.address() as AddressInfo).port}`));
    await prepared.write(SETTINGS, '{}');
    await writeReports(prepared);
  });
  after(() => home.close());

  const tabOf = (name: string): Promise<OriginalTab> => OriginalTab.of(sitting.editor.page, name);
  const inOriginal = (): Locator => sitting.screen.panel.getByRole('button', { name: /in (the )?original/i }).first();
  const operand = (): Locator => sitting.screen.panel.locator('.cited .printed').first();

  describe('Show in Original', () => {
    it("opens an operand on the filing's own page, in its row", async () => {
      await sitting.screen.openFiling(SAMPLE);
      await sitting.screen.ask('What was the gross margin in 2024?');
      await inOriginal().click();
      const { text, around } = await (await tabOf(SAMPLE)).marked('target');
      assert.ok((await operand().innerText()).includes(text));
      assert.match(around, /gross (profit|margin)/i);
      await (await tabOf(SAMPLE)).marked('evidence');
    });

    it('says what a figure is, and swaps it into the answer', async () => {
      const { frame } = await tabOf(SAMPLE);
      const { text, around } = await (await tabOf(SAMPLE)).marked('target');
      const earlier = around.match(/\d[\d,.]+/g)![1]!;
      const cell = frame
        .locator('tr', { hasText: /gross (profit|margin)/i })
        .getByText(earlier)
        .last();
      const { width, height } = (await cell.boundingBox())!;
      await cell.click({ position: { x: width - 12, y: height / 2 } });
      await frame.getByRole('dialog', { name: /gross (profit|margin).*2023/i }).waitFor();
      await frame.getByRole('button', { name: 'Swap into Answer' }).click();
      await sitting.screen.pick(text, 'Gross');
      await sitting.screen.shows('.cited .printed', earlier);
      await (await tabOf(SAMPLE)).marked('evidence', earlier);
    });

    it('goes from the cursor in the reader to the same words, and back', async () => {
      const { screen, editor } = sitting;
      await editor.page.locator('.tab', { hasText: `${SAMPLE}.filing` }).click();
      await screen.command('Tickmark: Go to Section');
      await screen.pick('@Item 2', 'Item 2');
      await screen.command('Tickmark: Show in Original');
      const tab = await tabOf(SAMPLE);
      await tab.marked('target', 'Properties');
      await tab.frame.getByRole('button', { name: 'Show in Reader' }).click();
      await editor.page.locator('.tab.active', { hasText: `${SAMPLE}.filing` }).waitFor();
    });

    it('draws only the pages of a PDF that are in sight, and finds words on the others', async () => {
      await sitting.screen.openFiling('report.pdf');
      await sitting.screen.ask('What were net sales in 2024?');
      await inOriginal().click();
      const tab = await tabOf('report.pdf');
      await tab.marked('target', '1,373');
      assert.ok((await tab.frame.locator('.paper').count()) > 10);
      assert.ok((await tab.frame.locator('.paper canvas').count()) <= 3);
      await tab.find('LASERS', /^2 of 2$/);
      await sitting.editor.page.keyboard.press('Enter');
      await tab.marked('current', 'Lasers');
    });

    it('shows the text of a font that uses a predefined character map', async () => {
      await sitting.screen.openFiling('mapped.pdf');
      await sitting.screen.command('Tickmark: Show in Original');
      await (await tabOf('mapped.pdf')).frame.getByText('was －567 million').waitFor();
    });

    it('opens operands there when the setting says so, in a gzipped submission too', async () => {
      const { screen } = sitting;
      await sitting.write(SETTINGS, JSON.stringify({ 'tickmark.openFiguresIn': 'original' }));
      await screen.openFiling('submission.txt.gz');
      await screen.ask('What was net income in 2024?');
      await operand().click();
      const tab = await tabOf('submission.txt.gz');
      assert.match((await tab.marked('target', '150')).around, /Net income/);
      await tab.frame.getByText('We make <saws> & drills.').waitFor();
      await sitting.write(SETTINGS, '{}');
    });

    it("runs and loads nothing of a filing's, and keeps it off the toolbar", async () => {
      await sitting.screen.openFiling('restless.htm');
      await sitting.screen.command('Tickmark: Show in Original');
      const tab = await tabOf('restless.htm');
      await tab.frame.getByText('Read more').click();
      await tab.find('1200', '1 of 1');
      assert.equal(
        await tab.frame.locator('.paper :is(script, iframe, img, form, input, link, [href], [onclick])').count(),
        0,
      );
      const [cover, toolbar] = await Promise.all([
        tab.frame.getByText('Cover').boundingBox(),
        tab.frame.locator('.toolbar').boundingBox(),
      ]);
      assert.ok(cover!.y >= toolbar!.y + toolbar!.height);
      assert.deepEqual([await tab.frame.title(), calls], ['restless.htm', []]);
    });

    it('follows its file when that changes', async () => {
      await sitting.write('restless.htm', paragraphs('Corrected since.') + RESULTS);
      await (await tabOf('restless.htm')).frame.getByText('Corrected since.').waitFor();
    });
  });

  redline(sitting);
});
