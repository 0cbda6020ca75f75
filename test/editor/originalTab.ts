import type { Frame, Page } from 'playwright-core';
import type { Marker } from '../../src/webview/original/marking';

const POLLING_MS = 25;
const PATIENCE_MS = 60_000;

/** What a user sees in the tab of a filing's original. */
export class OriginalTab {
  private constructor(readonly frame: Frame) {}

  static async of(page: Page, name: string): Promise<OriginalTab> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await page.waitForTimeout(POLLING_MS)) {
      for (const frame of page.frames()) {
        if ((await frame.title().catch(() => '')) === name) return new OriginalTab(frame);
      }
    }
    throw new Error(`The original of ${name} did not open.`);
  }

  /** Waits until a marker's colour is on some text in the window, and gives that text with its row or paragraph. */
  async marked(marker: Marker, text = ''): Promise<{ text: string; around: string }> {
    const found = await this.frame.waitForFunction(
      ([name, wanted]) => {
        const range = [...(CSS.highlights.get(name) ?? [])].find((each) => {
          const { top, bottom, right } = (each as Range).getBoundingClientRect();
          return top > 0 && bottom < innerHeight && right < innerWidth && (each as Range).toString().includes(wanted);
        }) as Range | undefined;
        const holder = range?.startContainer.parentElement;
        const isDrawn = !holder?.closest('.pdf') || holder.closest('.pdf')?.querySelector('canvas');
        const around = (holder?.closest('tr') ?? holder?.closest<HTMLElement>('p, div'))?.innerText ?? '';
        return range && isDrawn ? { text: range.toString(), around } : undefined;
      },
      [marker, text] as const,
      { polling: POLLING_MS },
    );
    return (await found.jsonValue())!;
  }

  async find(words: string, tally: string | RegExp): Promise<void> {
    await this.frame.locator('.pages').press('Control+f');
    await this.frame.page().keyboard.insertText(words);
    await this.frame.getByRole('status').filter({ hasText: tally }).waitFor();
  }
}
