import assert from 'node:assert/strict';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import type { Sitting } from '../sitting';

const QUESTION = 'What was net income in 2023?';

export function troubles(sitting: Sitting): void {
  const status = (icon: string): Locator =>
    sitting.screen.page.locator('.statusbar-item', { hasText: 'Tickmark' }).locator(`.codicon-${icon}`);

  async function configure(settings: object): Promise<void> {
    await sitting.screen.command('Notifications: Clear All Notifications');
    await sitting.write(path.join(sitting.editor.profile, 'Machine', 'settings.json'), JSON.stringify(settings));
  }

  describe('trouble', () => {
    before(() => sitting.screen.command('Tickmark: Open Sample Filing'));

    it('says that a device is not there, and goes back to choosing one', async () => {
      const { screen } = sitting;
      await configure({ 'tickmark.device': 'coreml' });
      const notice = screen.notification('tickmark.device asks for Core ML');
      await Promise.all([notice.waitFor(), status('warning').waitFor()]);
      await notice.getByRole('button', { name: 'Choose Automatically' }).click();
      await status('check').waitFor();
    });

    it('names the setting of a wrong models folder, and resets it', async () => {
      const { screen } = sitting;
      await configure({ 'tickmark.modelsFolder': sitting.editor.workspace });
      const notice = screen.notification('tickmark.modelsFolder');
      await Promise.all([notice.waitFor(), status('error').waitFor()]);
      await sitting.photograph('models folder');
      await notice.getByRole('button', { name: 'Use the Built-in Models' }).click();
      await screen.page.locator('.statusbar-item', { hasText: /Tickmark: \w/ }).waitFor();
    });

    it('stays off after five crashes, as it says, until it is restarted', async () => {
      const { screen, editor } = sitting;
      for (let crashes = 0; crashes < 5; crashes++) {
        const tick = await status('check').elementHandle();
        // This looks at every frame, since a new server may be up before a locator would look again.
        const noticed = screen.page.waitForFunction((icon) => !icon?.isConnected, tick);
        assert.ok(editor.crashServer());
        await noticed;
      }
      await screen.notification('It stays off until you restart it').waitFor();
      await screen.ask(QUESTION);
      assert.equal(editor.crashServer(), false);
      await screen.press('Restart Server');
      await status('check').waitFor();
      await screen.press('Try Again');
      await screen.shows('.result', '$464 million');
    });
  });
}
