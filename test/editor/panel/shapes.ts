import assert from 'node:assert/strict';
import type { Sitting } from '../sitting';

export function shapes(sitting: Sitting): void {
  describe('answers that are not one number', () => {
    it('shows a series as a table and a line, and a cell opens its steps and leads to its figures', async () => {
      const { screen } = sitting;
      await screen.openFiling('alderwick-10k-2024.htm');
      await screen.shows('header', 'alderwick-10k-2024.htm');
      await screen.ask('Net margin for each of the last three years');
      assert.equal(await screen.panel.locator('.lines circle').count(), 3);
      await screen.press(/2023: 10\.4%/);
      await screen.panel.locator('.figure', { hasText: '464' }).click();
      await screen.page.locator('.codelens-decoration a', { hasText: '464' }).first().waitFor();
      await sitting.photograph('series');
    });

    it('swaps a figure in a cell, and undoes that', async () => {
      const { screen } = sitting;
      await screen.press(/^Swap \$?464/);
      await screen.pick('net income 2024', '612');
      await screen.shows('.result.edited .cell.edited', '13.7%');
      await screen.press('Undo');
      await screen.shows('.result.answered .cell', '10.4%');
    });

    it('copies a breakdown for Excel and as Markdown', async () => {
      const { screen } = sitting;
      await screen.ask('Net sales by segment');
      await screen.shows('.chart .point');
      await sitting.photograph('breakdown');
      await screen.press('Copy');
      await screen.page.locator('.statusbar-item', { hasText: 'Copied the table' }).waitFor();
      assert.match(await screen.clipboard(), /\t4920000000\t/);
      await screen.press('Copy as Markdown, with citations');
      await screen.page.locator('.statusbar-item', { hasText: 'Copied the answer' }).waitFor();
      assert.match(await screen.clipboard(), /^\| --- \| --: /m);
    });

    it('draws a bridge, in which each step starts where the one before it ended', async () => {
      const { screen } = sitting;
      await screen.ask("Each segment's contribution to the change in net sales");
      await screen.shows('.point.fall', 'Laboratory');
      const [first, second] = await Promise.all(
        [0, 1].map((at) => screen.panel.locator('.rise .bar').nth(at).boundingBox()),
      );
      assert.ok(first && second && Math.abs(first.x + first.width - second.x) < 1);
    });

    it('opens a wide table in a tab, which a figure does not then cover', async () => {
      const { screen } = sitting;
      await screen.ask('Net sales, gross profit and net income for each of the last three years');
      await screen.command('View: Close All Editors');
      await screen.press('Open in a tab');
      const tab = screen.page
        .frameLocator('iframe.webview:not([src*="purpose=webviewView"]):visible')
        .frameLocator('#active-frame');
      await tab.locator('.grid[data-layout="beside"] .cell', { hasText: '4,480' }).click();
      await screen.page.locator('.codelens-decoration a', { hasText: '4,480' }).first().waitFor();
      await tab.locator('.figure', { hasText: '4,480' }).waitFor();
      await sitting.photograph('table in a tab');
      await screen.command('View: Close All Editors');
    });

    it('cuts no number off in a table that is wider than the panel', async () => {
      const { screen } = sitting;
      await screen.ask('Net sales by segment for each of the last three years');
      assert.equal(await screen.panel.locator('.cell').count(), 12);
      assert.ok(await screen.panel.locator('.grid').evaluate((grid) => grid.scrollWidth <= grid.clientWidth));
      await sitting.photograph('wide table');
    });

    it('names a choice over its ranked table', async () => {
      const { screen } = sitting;
      await screen.ask('Which segment had the highest net sales in 2024?');
      const name = await screen.panel.locator('.result .value').textContent();
      assert.equal(await screen.panel.locator('.chosen th').textContent(), name);
      await sitting.photograph('choice');
    });

    it('marks the sentence that explains a change, under the change, and goes to it', async () => {
      const { screen } = sitting;
      await screen.ask('Why did net sales increase in 2024?');
      await screen.shows('.result', /440|9\.82%/);
      const sentence = (await screen.panel.locator('.passage mark').first().textContent()) ?? '';
      await screen.panel.locator('.passage .link').first().click();
      await screen.page.locator('.statusbar-item', { hasText: `(${sentence.length} selected)` }).waitFor();
      await sitting.photograph('passages');
    });

    it("shows the analyst's own number as theirs", async () => {
      await sitting.screen.ask('P/E at $60 a share');
      await sitting.screen.shows('.input', /Your input\$60/);
      await sitting.photograph('input');
    });

    it('brings a table back from the earlier answers', async () => {
      await sitting.screen.panel.getByTitle('Net sales by segment', { exact: true }).click();
      await sitting.screen.shows('.result.answered .grid');
    });
  });
}
