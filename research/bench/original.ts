/** Times Show in Original in a real editor: from the click on an operand until its figure is marked and in sight. */
import { copyFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { program } from 'commander';
import { ROOT } from '../../scripts/bundles';
import { CODE_SERVER, startEditor } from '../../test/editor/codeServer';
import { OriginalTab } from '../../test/editor/originalTab';
import { Screen } from '../../test/editor/screen';

const ROUNDS = 3;
const TARGET_SECONDS = 2;

async function bench(files: string[], { question }: { question: string }): Promise<void> {
  if (!CODE_SERVER) throw new Error('Set TICKMARK_CODE_SERVER, as for the editor tests.');
  const editor = await startEditor(CODE_SERVER);
  try {
    for (const file of files) await copyFile(file, path.join(editor.workspace, path.basename(file)));
    await editor.load({ extensionDevelopmentPath: ROOT });
    const screen = new Screen(editor.page);
    for (const file of files) {
      const name = path.basename(file);
      await screen.openFiling(name);
      await screen.ask(question);
      const seconds: number[] = [];
      let pages = 0;
      for (let round = 0; round < ROUNDS; round++) {
        await screen.panel
          .getByRole('button', { name: /in (the )?original/i })
          .first()
          .hover();
        const start = performance.now();
        await editor.page.mouse.down().then(() => editor.page.mouse.up());
        const tab = await OriginalTab.of(editor.page, name);
        await tab.marked('target');
        seconds.push((performance.now() - start) / 1000);
        pages = await tab.frame.locator('.paper').count();
        await screen.command('View: Close Editor');
        while (!tab.frame.isDetached()) await editor.page.waitForTimeout(100);
      }
      const size = `${((await stat(file)).size / 1e6).toFixed(1)} MB, ${pages} pages`;
      console.log(
        `${name} (${size}): ${seconds.map((each) => each.toFixed(2)).join(', ')} s; the target is ${TARGET_SECONDS} s`,
      );
    }
  } finally {
    await editor.close();
  }
}

void program
  .name('tsx research/bench/original.ts')
  .argument('<filings...>', 'filings in HTML or PDF')
  .option('--question <text>', 'what is asked of each', 'What were total assets?')
  .action(bench)
  .parseAsync();
