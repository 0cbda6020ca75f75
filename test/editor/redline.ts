import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { cover, paragraphs } from '../filing/pages';
import { DEALERS, FOUNDER, RECALLS, RISK_FACTORS, STEEL, TARIFFS } from '../redline/risks';
import type { Sitting } from './sitting';

const report = (year: number, ...risks: string[]): string =>
  cover(`December 31, ${year}`) + paragraphs(RISK_FACTORS, ...risks);

export async function writeReports(sitting: Sitting): Promise<void> {
  await sitting.write('larkfield-2023.htm', report(2023, RECALLS, STEEL, DEALERS, FOUNDER));
  await sitting.write(
    'larkfield-2024.htm',
    report(2024, STEEL.replace('two', 'three'), DEALERS.replace('41', '44'), RECALLS, TARIFFS),
  );
}

export function redline(sitting: Sitting): void {
  describe('Compare with Previous Filing', () => {
    const rows = (): Locator => sitting.editor.page.getByRole('tree', { name: /Changes/ }).getByRole('treeitem');
    const shown = (side: 'original' | 'modified', text: string): Locator =>
      sitting.editor.page
        .locator(`.monaco-diff-editor .editor.${side} .view-lines`, {
          hasText: new RegExp(text.replaceAll(' ', '\\s')),
        })
        .first();

    it("finds last year's report, and lists the changes largest first", async () => {
      await sitting.screen.openFiling('larkfield-2024.htm');
      await sitting.screen.command('Tickmark: Compare with Previous Filing');
      await rows().filter({ hasText: 'two → three' }).waitFor();
      const listed = (await rows().allInnerTexts()).join('\n');
      assert.match(listed, /Risk Factors[^]*New tariffs[^]*Our founder[^]*two → three[^]*Only dates and amounts/);
    });

    it("opens the editor's diff view, with the changed amounts folded away", async () => {
      await rows().filter({ hasText: 'two → three' }).click();
      await shown('modified', 'three mills').waitFor();
      await shown('modified', 'only in dates and amounts').waitFor();
      await sitting.editor.page.locator('.monaco-diff-editor .char-insert').first().waitFor({ state: 'attached' });
      await rows().filter({ hasText: 'Only dates and amounts' }).first().click();
      await rows().filter({ hasText: 'Independent dealers' }).click();
      await shown('modified', '44%').waitFor();
    });

    it('goes from a removed paragraph to the earlier filing', async () => {
      const row = rows().filter({ hasText: 'Our founder' });
      await row.hover();
      await row.getByRole('button', { name: 'Show in Filing' }).click();
      await sitting.editor.page.locator('.tab.active', { hasText: 'larkfield-2023.htm.filing' }).waitFor();
    });

    it('asks for a file when there is no earlier filing', async () => {
      await sitting.screen.command('Tickmark: Compare with Previous Filing');
      await sitting.editor.page.locator('.quick-input-title', { hasText: 'Compare larkfield-2023.htm with' }).waitFor();
    });
  });
}
