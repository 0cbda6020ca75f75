import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ROOT } from '../../scripts/bundles';
import { CODE_SERVER, startEditor, type Editor } from './codeServer';
import { Screen } from './screen';

const OUTPUT = path.join(ROOT, '.vscode-test');
/** Once the workbench has loaded, nothing on the samples takes long, and a test that fails should not either. */
const PATIENCE_MS = 40_000;

/** One window that several groups of tests share, since starting one is what takes the time. */
export class Sitting {
  editor!: Editor;
  screen!: Screen;

  /** Writes a file in the workspace. */
  async write(name: string, content: string): Promise<string> {
    const file = path.resolve(this.editor.workspace, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
    return file;
  }

  /** Leaves a picture of the window in `.vscode-test`. */
  async photograph(name: string): Promise<void> {
    await this.editor.page.screenshot({ path: path.join(OUTPUT, `${name.replace(/\W+/g, '-').slice(0, 60)}.png`) });
  }
}

/** Opens a window on this checkout's extension for the enclosing suite. `prepare` runs before the workbench loads. */
export function useSitting(prepare?: (sitting: Sitting) => Promise<unknown>): Sitting {
  const sitting = new Sitting();

  before(async function () {
    if (!CODE_SERVER) this.skip();
    sitting.editor = await startEditor(CODE_SERVER);
    sitting.screen = new Screen(sitting.editor.page);
    await prepare?.(sitting);
    await sitting.editor.load({ extensionDevelopmentPath: ROOT });
    await sitting.editor.page.locator('.activitybar').getByRole('tab', { name: 'Tickmark' }).waitFor();
    sitting.editor.page.setDefaultTimeout(PATIENCE_MS);
  });

  afterEach(async function () {
    if (this.currentTest?.isFailed()) await sitting.photograph(`failed ${this.currentTest.title}`);
    await sitting.editor.page.keyboard.press('Escape');
  });

  after(() => sitting.editor?.close());
  return sitting;
}
