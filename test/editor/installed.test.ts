import assert from 'node:assert/strict';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { ROOT } from '../../scripts/bundles';
import { HOST } from '../../scripts/runtime';
import { buildVsix } from '../../scripts/vsix';
import { CODE_SERVER, startEditor, type Editor } from './codeServer';
import { Screen } from './screen';

const OUTPUT = path.join(ROOT, '.vscode-test');
const SAMPLE = 'alderwick-10k-2024.htm';
const GROWTH = 'What was the percentage change in total net sales from 2023 to 2024?';

/** One sitting with the packaged extension: each test starts where the one before it ended. */
describe('The installed VSIX, in a browser', function () {
  this.bail(true);
  let editor: Editor | undefined;
  let screen: Screen;

  before(async function () {
    if (!CODE_SERVER) this.skip();
    await mkdir(OUTPUT, { recursive: true });
    editor = await startEditor(CODE_SERVER, await buildVsix(HOST, path.join(OUTPUT, 'tickmark.vsix')));
    screen = new Screen(editor.page);
    await editor.load();
  });

  afterEach(async function () {
    if (this.currentTest?.isFailed()) await editor?.page.screenshot({ path: path.join(OUTPUT, 'failure.png') });
  });

  after(() => editor?.close());

  it('opens a filing from the Explorer, and suggests questions', async () => {
    await screen.openFiling(SAMPLE);
    await screen.panel.getByRole('heading', { name: /Alderwick/i }).waitFor();
    await screen.panel.locator('.suggestion').first().waitFor();
  });

  it('answers a question asked by its keybinding, and names the device', async () => {
    await screen.page.locator('.view-line').first().click();
    await screen.page.keyboard.press('Control+Shift+A');
    await screen.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
    await screen.page.keyboard.type(GROWTH);
    await screen.page.keyboard.press('Enter');
    assert.equal(await screen.outcomeOf(GROWTH).locator('.value').textContent(), '9.82%');
    await screen.page.locator('.statusbar-item', { hasText: /Tickmark: \w+/ }).waitFor();
  });

  it('explains a figure on hover', async () => {
    await screen.hover(screen.text('4,920'), '$4,920,000,000');
    await screen.page.keyboard.press('Escape');
  });

  it('selects a step in the panel when its CodeLens is clicked', async () => {
    await screen.page.locator('.codelens-decoration a', { hasText: 'Step 2' }).click();
    assert.match((await screen.panel.locator('.step[aria-current]').textContent()) ?? '', /= 9\.82%/);
  });

  it('goes to a figure when its operand is clicked', async () => {
    await screen.page.keyboard.press('Control+Home');
    await screen.panel.locator('.figure', { hasText: '4,480' }).first().click();
    await screen.page.locator('.statusbar-item', { hasText: 'selected' }).waitFor();
    await screen.page.keyboard.press('Control+C');
    assert.match(await screen.page.evaluate(() => navigator.clipboard.readText()), /^\$?4,480$/);
  });

  it('works the answer again when an operand is swapped, by keyboard', async () => {
    await screen.panel
      .getByRole('button', { name: /^Swap \$?4,480/ })
      .first()
      .press('Enter');
    await screen.pick('4,110');
    assert.equal(await screen.panel.locator('.result.edited .value').textContent(), '19.7%');
  });

  it('says what is missing', async () => {
    await screen.ask('What was net income in 2011?');
    assert.match((await screen.panel.locator('.result.not-found .notes').textContent()) ?? '', /2011/);
  });

  it('shows markup as text, and would run no script that was put in its page', async () => {
    const question = 'What was <b>net income</b> in 2024?';
    await screen.ask(question);
    assert.equal(await screen.panel.locator('.result .question').textContent(), question);
    const ran = await screen.panel.locator('body').evaluate((body) => {
      body.append(Object.assign(document.createElement('script'), { text: 'document.body.dataset.ran = "yes"' }));
      return body.dataset.ran;
    });
    assert.equal(ran, undefined);
  });

  it('has the reader and the earlier answers again after a reload', async () => {
    await Promise.all([screen.page.waitForEvent('load'), screen.command('Developer: Reload Window')]);
    await screen.panel.locator('.earlier', { hasText: '19.7% · edited' }).click();
    await screen.page.locator('.codelens-decoration a', { hasText: '4,110' }).first().waitFor();
  });

  it('opens the manual, with its picture and its links', async () => {
    await screen.command('View: Close All Editors');
    await screen.command('Tickmark: Open Manual');
    const manual = screen.page
      .frameLocator('iframe.webview[src*="markdown-language-features"]')
      .frameLocator('#active-frame');
    await manual
      .locator('img')
      .first()
      .evaluate((picture: HTMLImageElement) => picture.decode());
    await manual.locator('a[data-href="docs/glossary.md"]').first().click();
    await manual.getByRole('heading', { name: 'Your own glossary' }).waitFor();
  });
});
