import assert from 'node:assert/strict';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import { GlossaryStore } from '../../../src/files/glossaryStore';
import type { Sitting } from '../sitting';

const OTHERS = Array.from(
  { length: 70 },
  (_, index) => `<tr><td>Other item ${index}x</td><td>${101 + index}</td><td>${201 + index}</td></tr>`,
);
const row = (...cells: (string | number)[]): string => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;

const FILING = `<html><body>
<h2>Net sales by product</h2><p>(In millions)</p>
<table>${row('', 2024, 2023)}${row('Tablets', '$1,100', '$1,000')}${OTHERS.join('')}${row('iPhone', '2,345', '2,100')}</table>
<h2>Aircraft</h2>
<table>${row('', 737, 787)}${row(2024, '', '')}${row('Deliveries', 387, 31)}${row(2023, '', '')}${row('Deliveries', 263, 14)}</table>
<h2>Consolidated Balance Sheets</h2><p>(In millions)</p>
<table>${row('', 2024, 2023)}${row('Current assets:', '', '')}${row('Cash and cash equivalents', '$100', '$90')}
${row('Marketable securities', 50, 40)}${row('Total current assets', 150, 130)}${row('Non-current assets:', '', '')}
${row('Marketable securities', 300, 280)}${row('Total assets', '$450', '$410')}</table>
<h2>Liquidity and Capital Resources</h2><p>We have ample capital resources.</p>
</body></html>`;

/** Imports a general dictionary, as FinRAD is, with a term in its classroom sense. */
export async function storeDictionary({ editor }: Sitting): Promise<void> {
  const term = { term: 'capital resources', definition: 'Tools and machines.', source: 'School', dictionary: true };
  const store = new GlossaryStore(path.join(editor.profile, 'User/globalStorage/tickmark.tickmark/glossaries'));
  await store.save({ name: 'School', terms: [term] });
}

export function labels(sitting: Sitting): void {
  describe('labels', () => {
    it("keep the filer's capitals", async () => {
      const { screen } = sitting;
      await sitting.write('labels.htm', FILING);
      await screen.openFiling('labels.htm');
      await screen.shows('h1', 'labels.htm');
      await screen.ask('iPhone in 2024');
      assert.match((await screen.panel.locator('.figure .label').first().textContent()) ?? '', /iPhone$/);
    });

    it('come with a figure whose years are scrolled out of sight', async () => {
      const { screen } = sitting;
      await screen.panel.locator('.figure').first().click();
      await screen.page.locator('.monaco-hover', { hasText: /iPhone · fiscal 2024/ }).waitFor();
    });

    it('name the row and the column, and the years stay in sight where they fit', async () => {
      const { screen } = sitting;
      await screen.ask('How many 737 deliveries were there in 2024?');
      await screen.shows('.figure', /^Deliveries387737, fiscal 2024/);
      await screen.panel.locator('.figure').first().click();
      await screen.page.locator('.view-line', { hasText: /737\s+787/ }).waitFor();
    });

    it('define non-current securities as long-term on hover', async () => {
      const { screen } = sitting;
      await screen.text('Aircraft').click();
      await screen.page.keyboard.press('Control+End');
      const row = screen.page.locator('.view-line', { hasText: /Marketable\ssecurities\s+300/ });
      await screen.hover(row, 'Long-term investments', 70);
    });

    it("keep a dictionary's meaning off a heading, and give it in prose", async () => {
      const { page } = sitting.screen;
      const definition = page.locator('.monaco-hover', { hasText: 'Tools and machines' });
      const line = (hasText: RegExp): Locator => page.locator('.view-line', { hasText });
      await sitting.screen.hover(line(/^We\shave/), 'Tools and machines', 150);
      await page.mouse.move(0, 0);
      await definition.waitFor({ state: 'hidden' });
      await line(/^Liquidity/).hover({ position: { x: 150, y: 8 } });
      await assert.rejects(definition.waitFor({ timeout: 2000 }));
    });

    it('name the row and the column of an alternative', async () => {
      await sitting.screen.ask('Securities in 2024');
      const alternative = await sitting.screen.panel.locator('.alternative').first().textContent();
      assert.match(alternative ?? '', /Marketable securities · .*2024: (?:50|300)/);
    });
  });
}
