import assert from 'node:assert/strict';
import path from 'node:path';
import type { Sitting } from '../sitting';

const STATEMENTS = `Income statement (in millions)
\t2024\t2023
Net sales\t$12,400\t$11,100
Research and development\t1,373\t1,210
Net income\t1,860\t1,520

Cash flow statement (in millions)
\t2024\t2023
Net income\t1,860\t1,525
Depreciation and amortization\t640\t590
Net cash from operations\t$2,500\t$2,115

The effective tax rate was 21.4% in 2024.
`;

export function documents(sitting: Sitting): void {
  /** Puts the cursor at the end of a line, and then some characters back. */
  async function goTo(line: number, back = 0): Promise<void> {
    const { keyboard } = sitting.screen.page;
    await sitting.screen.page.locator('.view-line').first().click();
    await keyboard.press('Control+Home');
    for (let at = 1; at < line; at++) await keyboard.press('ArrowDown');
    await keyboard.press('End');
    for (let at = 0; at < back; at++) await keyboard.press('ArrowLeft');
  }

  /** Changes the last digit of a row's 2024 figure. */
  async function edit(line: number, digit: string): Promise<void> {
    await goTo(line, '\t1,520'.length);
    await sitting.screen.page.keyboard.press('Backspace');
    await sitting.screen.page.keyboard.type(digit);
  }

  describe('which document is asked', () => {
    it('is a table as soon as it is pasted, which has Ask in its menu', async () => {
      const { screen } = sitting;
      await screen.paste(STATEMENTS);
      await screen.shows('h1', 'Untitled-1');
      await screen.page.locator('.view-line').first().click({ button: 'right' });
      await screen.page.getByRole('menuitem', { name: 'Ask About Selection' }).waitFor();
    });

    it('says that a follow-up has nothing before it', async () => {
      await sitting.screen.ask('and the year before?');
      await sitting.screen.shows('.not-found .notes', /follow|earlier|previous|before/i);
    });

    it('refuses a swap to another unit', async () => {
      const { screen } = sitting;
      await screen.ask('Research and development as a percentage of net sales in 2024');
      await goTo(13, '4% in 2024.'.length);
      await screen.press(/^Swap 1,373/);
      await screen.pick('21.4');
      await screen.notification('it is in another unit').waitFor();
      await screen.shows('.result.answered', '11.1%');
    });

    it('finds a replacement by its digits, without the comma', async () => {
      const { screen } = sitting;
      await screen.press(/^Swap \$12,400/);
      await screen.pick('1210', '1,210');
      await screen.shows('.result.edited');
    });

    it('is out of date once an operand is edited, though another table has the old amount', async () => {
      const { screen } = sitting;
      await screen.ask('What was the net margin in 2024?');
      await screen.shows('.result.answered', '15%');
      await edit(5, '9');
      await screen.shows('.result.outdated', '15%');
      await sitting.photograph('out of date');
    });

    it('keeps to a selection in follow-ups and in Ask again, and says so', async () => {
      const { screen } = sitting;
      await goTo(10);
      await screen.command('Tickmark: Ask About Selection');
      await screen.page.locator('.quick-input-title', { hasText: 'Ask only the table' }).waitFor();
      await screen.pick('What was net income in 2024?');
      await screen.shows('.result', '$1,860 million');
      await screen.shows('header', 'Questions go only to the table');
      await edit(9, '5');
      await screen.press('Ask again');
      await screen.shows('.result:not(.outdated)', '$1,865 million');
      await screen.ask('and in 2023?');
      await screen.shows('.result', '$1,525 million');
      await sitting.photograph('selection');
    });

    it('keeps the same words as two answers when the selection differs', async () => {
      const { screen } = sitting;
      await screen.press('Ask the whole filing');
      await screen.shows('[aria-pressed=true]', 'Filing');
      await screen.ask('What was net income in 2024?');
      await screen.shows('.earlier', '$1,869 million');
      await screen.shows('.earlier', /\$1,865 million.*only the table/);
    });

    it('keeps the answers of an untitled table when it is saved', async () => {
      const { screen, editor } = sitting;
      await screen.command('File: Save As');
      const box = screen.page.locator('.quick-input-widget input');
      await screen.page.locator('.quick-input-title', { hasText: 'Save As' }).waitFor();
      await screen.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
      await box.fill(path.join(editor.workspace, 'pasted.txt'));
      await box.press('Enter');
      await screen.shows('h1', 'pasted.txt');
      await screen.shows('.earlier', /\$1,865 million.*only the table/);
      await screen.shows('.result', '$1,869 million');
    });

    it('leaves Ctrl+Shift+A to the editor in a file that can be edited, and asks on Ctrl+Alt+A', async () => {
      const { page } = sitting.screen;
      await sitting.write('table.md', '| | 2024 |\n|---|---|\n| Sales | $1,500 |\n| Cost | $1,200 |\n');
      await sitting.screen.openFile('table.md');
      await sitting.screen.shows('h1', 'table.md');
      await page.keyboard.press('Control+Shift+A');
      await page.locator('.view-line', { hasText: '<!--' }).waitFor();
      await page.keyboard.press('Control+Z');
      await page.keyboard.press('Control+Alt+A');
      await page.locator('.quick-input-title', { hasText: 'Ask table.md' }).waitFor();
    });

    it('is a raw HTML filing in front, and stays so behind a file of notes, in the palette too', async () => {
      const { screen } = sitting;
      await sitting.write('notes.md', 'Net income was $1 million, they said. Check the 10-K.');
      await screen.openFile('alderwick-10k-2025.htm');
      await screen.shows('header', 'alderwick-10k-2025.htm');
      await screen.openFile('notes.md');
      await screen.page.keyboard.press('F1');
      await screen.page.locator('.quick-input-widget input').fill('>Tickmark: Ask');
      await screen.page.locator('.quick-input-list .label-name', { hasText: /^Tickmark: Ask$/ }).click();
      const title = screen.page.locator('.quick-input-title', { hasText: 'Ask ' });
      assert.match((await title.textContent()) ?? '', /alderwick-10k-2025\.htm/);
      await screen.pick('What was net income?');
      await screen.shows('.result', '$722 million');
    });
  });
}
