import assert from 'node:assert/strict';
import path from 'node:path';
import type { FrameLocator, Locator } from 'playwright-core';
import readXlsxFile from 'read-excel-file/node';
import { reportText } from '../library/filings';
import { BANK, MILLBROOK } from '../statements/reports';
import { useSitting } from './sitting';

describe('Statements, in a browser', () => {
  const sitting = useSitting((each) =>
    Promise.all([...MILLBROOK, BANK].map((report, at) => each.write(`report-${at}.md`, reportText(report)))),
  );
  const tab = (title: string): Locator => sitting.editor.page.locator('.tab', { hasText: title });
  const page = (): FrameLocator =>
    sitting.editor.page
      .frameLocator('iframe.webview:not([src*="purpose=webviewView"]):visible')
      .frameLocator('#active-frame');
  const cell = (label: string, text: string): Locator =>
    page()
      .getByRole('row')
      .filter({ has: page().getByRole('rowheader', { name: label, exact: true }) })
      .getByRole('gridcell')
      .filter({ hasText: text });

  it("shows a filing's statements, and then all its company's", async () => {
    await sitting.screen.openFile('report-2.md');
    // The button shows once the extension has seen that the file is a filing.
    await sitting.editor.page.locator('.editor-actions').getByRole('button', { name: /^Ask/ }).waitFor();
    await sitting.screen.command('Tickmark: Show Statements');
    await cell('Revenue', '1,200').waitFor();
    assert.equal(await cell('Revenue', '910').count(), 0);
    await page().getByRole('button', { name: 'All its filings' }).click();
    await cell('Revenue', '910').waitFor();
  });

  it('gives both values of a recast cell on hover', async () => {
    await cell('Cost of sales', '620').hover();
    await page().getByRole('tooltip').waitFor();
    assert.match(
      await page().getByRole('tooltip').innerText(),
      /\$620 million\s+10-K for fiscal 2024[^]*\$610 million\s+10-K for fiscal 2023/,
    );
  });

  it('opens a figure in its own filing, beside the statement', async () => {
    await cell('Cost of sales', '563').click();
    await sitting.editor.page
      .locator('.editor-group-container.active .tab.active', { hasText: 'report-0.md' })
      .waitFor();
    await sitting.editor.page.locator('.statusbar', { hasText: '3 selected' }).waitFor();
    assert.ok(await cell('Cost of sales', '563').isVisible());
  });

  it('works by keyboard, and opens the steps of a derived quarter in the panel', async () => {
    const { keyboard } = sitting.editor.page;
    await page().getByRole('radio', { name: 'Years' }).click();
    await keyboard.press('ArrowRight');
    await cell('Revenue', '320').waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'PageDown', 'ArrowUp', 'Enter']) await keyboard.press(key);
    await sitting.screen.shows('.result', '$18 million');
    await sitting.screen.shows('body', '65 − 47');
  });

  it("leaves questions with the company when a cell's steps are opened", async () => {
    const { screen } = sitting;
    await screen.press('Company');
    await screen.shows('header', /\d filings/);
    await cell('Revenue', '320').click();
    await screen.shows('.result', '$320 million');
    await screen.shows('header', /\d filings/);
  });

  it('comes back after a reload as it was left', async () => {
    await Promise.all([sitting.editor.page.waitForEvent('load'), sitting.screen.command('Developer: Reload Window')]);
    await tab('Millbrook Paper statements').last().click();
    await cell('Revenue', '320').waitFor();
  });

  it('compares companies, and exports them', async () => {
    const { editor, screen } = sitting;
    await screen.command('View: Close All Editors');
    await screen.command('Tickmark: Compare Companies');
    for (const name of ['Millbrook', 'Tidewater'])
      await editor.page.locator('.quick-input-list .monaco-list-row', { hasText: name }).click();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await cell('Net margin', '27.5%').waitFor();
    await page().getByText('The periods end in different months').waitFor();

    await page().getByRole('button', { name: 'Export to Excel' }).click();
    await editor.page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).first().waitFor();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click({ delay: 500 });
    await editor.page.locator('.notification-list-item', { hasText: 'Exported to' }).waitFor();
    const [first] = await readXlsxFile(
      path.join(editor.workspace, 'Millbrook Paper, Tidewater Bancorp comparables.xlsx'),
    );
    assert.equal(first?.data.find(([label]) => label === 'Net margin')?.[2], 0.275);
  });
});
