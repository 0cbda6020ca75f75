import type { FrameLocator, Locator, Page } from 'playwright-core';

/** What a user does and sees in the workbench. */
export class Screen {
  readonly panel: FrameLocator;

  constructor(readonly page: Page) {
    this.panel = page.frameLocator('iframe.webview[src*="purpose=webviewView"]').frameLocator('#active-frame');
  }

  /** Types into the open quick pick, and takes the row that shows `row`. */
  async pick(text: string, row = text): Promise<void> {
    await this.page.locator('.quick-input-widget input').fill(text);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  }

  /** The palette closes when an editor that is still opening takes the focus, and a user then opens it again. */
  async command(title: string, tries = 3): Promise<void> {
    await this.page.keyboard.press('F1');
    const input = this.page.locator('.quick-input-widget input');
    const row = this.page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first();
    const options = tries > 1 ? { timeout: 5000 } : {};
    try {
      await input.fill(`>${title}`, options);
      await row.click(options);
    } catch (error) {
      if (tries === 1) throw error;
      await this.page.keyboard.press('Escape');
      await this.command(title, tries - 1);
    }
  }

  /** Opens a file of the workspace as it is, not in the reader. */
  async openFile(name: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.pick(name);
    await this.page.locator('.tab.active', { hasText: name }).waitFor();
  }

  /** Pastes into a new untitled file. */
  async paste(text: string): Promise<void> {
    await this.command('File: New Untitled Text File');
    await this.page.locator('.tab.active', { hasText: 'Untitled' }).waitFor();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('Control+V');
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  /** Presses one of the panel's buttons. */
  press(name: string | RegExp): Promise<void> {
    return this.panel.getByRole('button', { name, exact: true }).first().click();
  }

  /** Waits until a part of the panel shows some text. */
  shows(selector: string, text: string | RegExp = ''): Promise<void> {
    return this.panel.locator(selector, { hasText: text }).first().waitFor();
  }

  async openFiling(name: string): Promise<void> {
    // The workbench is usable before it has read the extension's manifest, and with it the menu entry.
    await this.page.locator('.activitybar').getByRole('tab', { name: 'Tickmark' }).waitFor();
    await this.command('File: Focus on Files Explorer');
    await this.page.getByRole('treeitem', { name, exact: true }).click({ button: 'right' });
    // A menu ignores the mouse for its first moments, so that a slip does not choose an entry.
    await this.page.getByRole('menuitem', { name: 'Open Filing' }).click({ delay: 300 });
    await this.page.locator('.tab.active', { hasText: `${name}.filing` }).waitFor();
  }

  /** Asks in the panel's own box, and waits for the outcome. */
  async ask(question: string): Promise<void> {
    const box = this.panel.getByRole('textbox', { name: 'Question' });
    await box.fill(question);
    await box.press('Enter');
    await this.outcomeOf(question).waitFor();
  }

  outcomeOf(question: string): Locator {
    return this.panel.locator('.result, .failure').filter({ hasText: question });
  }

  /** Rests the mouse on some of the editor's text until a hover shows. A CodeLens that comes late moves the text from under it. */
  async hover(target: Locator, hasText: string | RegExp, x?: number, tries = 4): Promise<void> {
    await this.page.mouse.move(0, 0);
    await target.hover(x === undefined ? {} : { position: { x, y: 8 } });
    const shown = this.page.locator('.monaco-hover', { hasText });
    if (tries === 1) return shown.waitFor();
    await shown.waitFor({ timeout: 3000 }).catch(() => this.hover(target, hasText, x, tries - 1));
  }

  /** The first piece of the editor's text that shows these words in one colour. */
  text(words: string): Locator {
    return this.page.locator('.view-lines .view-line > span > span', { hasText: words }).first();
  }
}
