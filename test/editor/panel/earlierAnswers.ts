import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { URI } from 'vscode-uri';
import type { Sitting } from '../sitting';

const SAMPLE = 'alderwick-10k-2024.htm';

/** Puts answers that 0.2.0 wrote where it would have left them. */
export async function storeOldAnswers(sitting: Sitting): Promise<void> {
  const { workspace, profile } = sitting.editor;
  const name = createHash('sha256')
    .update(URI.file(path.join(workspace, SAMPLE)).toString())
    .digest('hex');
  const stored = await readFile(path.join(__dirname, '../../extension/fixtures/sample.format1'), 'utf8');
  await sitting.write(path.join(profile, 'User/globalStorage/tickmark.tickmark/answers', `${name}.json`), stored);
}

export function earlierAnswers(sitting: Sitting): void {
  describe('earlier answers', () => {
    it('has those of 0.2.0, with their edits, traced in the filing', async () => {
      const { screen } = sitting;
      await screen.openFiling(SAMPLE);
      await screen.panel.locator('.earlier', { hasText: '19.7% · edited' }).click();
      await screen.shows('.result.edited', '19.7%');
      await screen.page.locator('.codelens-decoration a', { hasText: '4,110' }).first().waitFor();
      await screen.press('Undo');
      await screen.shows('.result.answered', '9.82%');
      await sitting.photograph('value');
    });

    it('keeps each edit of one question', async () => {
      const { screen } = sitting;
      await screen.press(/^Swap \$?4,920/);
      await screen.pick('net sales 2022', '4,110');
      await screen.shows('.result.edited', '-8.26%');
      for (const text of ['19.7% · edited', '-8.26% · edited', '9.82%']) await screen.shows('.earlier', text);
    });

    it('keeps the edited mark on a follow-up to a swapped answer, in Copy too', async () => {
      const { screen } = sitting;
      await screen.ask('What was net income in 2024?');
      await screen.press(/^Swap \$?612/);
      await screen.pick('total net sales 2024', '4,920');
      await screen.shows('.result.edited', '4,920');
      await screen.ask('and for 2023?');
      await screen.shows('.result.edited', '4,480');
      await screen.press('Copy');
      await screen.page.locator('.statusbar-item', { hasText: 'Copied' }).waitFor();
      assert.match(await screen.clipboard(), /; edited\)/);
    });
  });
}
