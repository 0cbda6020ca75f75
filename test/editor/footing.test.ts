import { BALANCE } from '../financials/filings';
import { useSitting } from './sitting';

describe('Footing, in a browser', () => {
  const sitting = useSitting(async (window) => {
    const changed = BALANCE.replace('5,236', '5,326');
    const rows = changed.split('\n').filter((line) => /^\|(?!-)/.test(line));
    const cells = rows.map(
      (row) => `<tr>${row.slice(1, -1).replace(/[^|]+/g, '<td>$&</td>').replaceAll('|', '')}</tr>`,
    );
    await window.write('changed.md', changed);
    await window.write(
      'changed.htm',
      `<html><body><h2>Consolidated Balance Sheets</h2><p>(In millions)</p><table>${cells.join('')}</table></body></html>`,
    );
  });
  const lens = (text: string): Promise<void> =>
    sitting.screen.page.locator('.codelens-decoration', { hasText: text }).waitFor();

  it('marks the total that fails in the reader, and shows its working on hover', async () => {
    const { screen } = sitting;
    await screen.openFiling('changed.htm');
    await lens('1 of 16 sums fails');
    await screen.page.locator('.squiggly-warning').waitFor();
    await screen.hover(screen.text('15,396'), /Does not foot.*Receivables, net.*15,486/s);
    await sitting.photograph('footing');
  });

  it('takes the mark away when the figure is put right in a text file', async () => {
    const { screen } = sitting;
    await screen.openFile('changed.md');
    await screen.page.locator('.squiggly-warning').waitFor();
    await screen.page.keyboard.press('Control+A');
    await screen.page.evaluate((text) => navigator.clipboard.writeText(text), BALANCE);
    await screen.page.keyboard.press('Control+V');
    await lens('16 sums tested, none fails');
    await screen.page.locator('.squiggly-warning').waitFor({ state: 'detached' });
  });
});
