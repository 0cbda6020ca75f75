import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { FrameLocator } from 'playwright-core';
import readXlsxFile from 'read-excel-file/node';
import { ROOT } from '../../scripts/bundles';
import { CODE_SERVER, startEditor, type Editor } from './codeServer';
import { Screen } from './screen';

const SHEET = `tickmark worksheet 2
filing: alderwick-10k-2024.htm
question: Net margin in 2024
  income = [Net income] FY2024 in "income statement"
  sales = [revenue] FY2024
  margin = income / sales
question: A row that has changed
  income = [Operating income] FY2024 in "income statement" was $1 million
  answer = income
table: Which line of business is larger?
  choose: highest "FY2024"
  row: Products
    cell: FY2024
      sales = [Net sales > Products] FY2024 in "income statement"
      answer = sales
  row: Services
    cell: FY2024
      sales = [Net sales > Services] FY2024 in "income statement"
      answer = sales
`;

(CODE_SERVER ? describe : describe.skip)("A worksheet's results, in a browser", () => {
  let editor: Editor;
  let screen: Screen;
  let results: FrameLocator;
  const file = (name: string): string => path.join(editor.workspace, name);

  /** Answers the editor's own file dialog. */
  async function choose(name: string): Promise<void> {
    const box = editor.page.locator('.quick-input-widget input');
    await editor.page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).first().waitFor();
    await box.fill(file(name));
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click({ delay: 500 });
  }

  before(async () => {
    editor = await startEditor(CODE_SERVER!);
    screen = new Screen(editor.page);
    results = editor.page
      .frameLocator('iframe.webview:not([src*="purpose=webviewView"])')
      .frameLocator('#active-frame');
    await writeFile(file('model.tick'), SHEET);
    await editor.load({ extensionDevelopmentPath: ROOT });
    await editor.page.locator('.activitybar').getByRole('tab', { name: 'Tickmark' }).waitFor();
    await screen.openFile('model.tick');
    await editor.page.locator('.codelens-decoration a', { hasText: 'Roll Forward or Compare' }).click();
    await choose('alderwick-10k-2025.htm');
  });
  after(() => editor.close());

  it('heads each column with its company and period, and puts a warning under its result', async () => {
    await results.getByRole('columnheader', { name: /Alderwick.* FY2025/i }).waitFor();
    assert.match(await results.locator('td .warning').first().innerText(), /has changed/);
    assert.deepEqual(await results.locator('tr.table td').allInnerTexts(), ['Products', 'Products']);
  });

  it('keeps a correction, and exports it', async () => {
    await results.getByRole('link', { name: '13.4%' }).click();
    await screen.panel.getByRole('button', { name: /^Swap/ }).first().click();
    await screen.pick('Operating income 2025', 'Operating income');
    const edited = await results.getByRole('link', { name: /\(edited\)/ }).innerText();

    await results.getByRole('link', { name: 'Export to Excel' }).click();
    await choose('model.xlsx');
    await editor.page.locator('.notification-list-item', { hasText: 'Exported to model.xlsx' }).waitFor();
    const [, , , , value, , status] = (await readXlsxFile(file('model.xlsx')))[0]?.data[1] ?? [];
    assert.deepEqual([`${(Number(value) * 100).toFixed(1)}% (edited)`, status], [edited, 'edited']);
  });

  it('saves a rolled column, its table included', async () => {
    await results.getByRole('link', { name: 'Save to Worksheet' }).last().click();
    await screen.pick('New or other');
    await choose('next.tick');
    await editor.page.locator('.notification-list-item', { hasText: 'Added to next.tick' }).waitFor();
    assert.match(
      await readFile(file('next.tick'), 'utf8'),
      /^tickmark worksheet 2\n[^]*\[.*Operating income\] FY2025[^]*choose: highest "FY2025"/,
    );
  });

  it('comes back after a reload, with the correction', async () => {
    await Promise.all([editor.page.waitForEvent('load'), screen.command('Developer: Reload Window')]);
    await editor.page.locator('.tab', { hasText: 'Results of model.tick' }).click();
    await results.getByRole('link', { name: /\(edited\)/ }).waitFor();
    await results.getByRole('link', { name: 'Undo' }).click();
    await results.getByRole('link', { name: '13.4%' }).waitFor();
  });
});
