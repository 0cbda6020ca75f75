import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Locator } from 'playwright-core';
import { ROOT } from '../../scripts/bundles';
import { finradCsv } from '../glossary/csv';
import { startModelServer, type ModelServer } from '../llm/modelServer';
import { CODE_SERVER, startEditor, type Editor } from './codeServer';
import { Screen } from './screen';

const FINRAD = finradCsv([
  ['CONTANGO', 'A MARKET in which later deliv- ery costs more. It is common in OIL.'],
  ['FORWARDATION', 'See CONTANGO.'],
]);
const TEAM = 'Term;Definition\r\nOwner earnings;What an owner could $(trash) take out.\r\n';
const SUMMARY = JSON.stringify({ summaries: [{ id: 0, sentence: 'Futures priced above spot.' }] });

/** One sitting: each test starts where the one before it ended. */
describe('The glossary, in a browser', function () {
  this.bail(true);
  let editor: Editor;
  let screen: Screen;
  let model: ModelServer;
  let downloads = 0;
  const finrad = createServer((_, response) => {
    downloads++;
    response.end(FINRAD);
  });

  const finradHost = (): string => `127.0.0.1:${(finrad.address() as AddressInfo).port}`;
  const dialog = (text: string | RegExp): Locator => screen.page.locator('.monaco-dialog-box', { hasText: text });
  const answer = (text: string, name: string): Promise<void> => dialog(text).getByRole('button', { name }).click();
  const notified = (text: string): Promise<void> =>
    screen.page.locator('.notification-toast', { hasText: text }).waitFor();
  const firstRow = (text: string): Locator =>
    screen.page.locator('.quick-input-list [data-index="0"]', { hasText: text });

  async function search(query: string): Promise<void> {
    await screen.command('Tickmark: Define Term');
    await screen.page.getByPlaceholder('A term, an abbreviation').fill(query);
  }

  async function expectDefinition(query: string, text: string): Promise<void> {
    await search(query);
    await firstRow(text).waitFor();
    await screen.page.keyboard.press('Escape');
  }

  before(async function () {
    if (!CODE_SERVER) this.skip();
    await once(finrad.listen(0, '127.0.0.1'), 'listening');
    model = await startModelServer(() => SUMMARY);
    editor = await startEditor(CODE_SERVER);
    screen = new Screen(editor.page);
    const file = path.join(editor.workspace, '..', 'data', 'User', 'settings.json');
    const settings = {
      ...(JSON.parse(await readFile(file, 'utf8')) as object),
      'tickmark.finradAddress': `http://${finradHost()}/finrad.csv`,
      'tickmark.openai.address': model.address,
      'tickmark.generator': 'openai',
    };
    await writeFile(file, JSON.stringify(settings));
    await writeFile(path.join(editor.workspace, 'team.csv'), TEAM);
    await editor.load({ extensionDevelopmentPath: ROOT });
    await screen.openFiling('alderwick-10k-2024.htm');
  });

  afterEach(async function () {
    if (this.currentTest?.isFailed())
      await editor.page.screenshot({ path: path.join(ROOT, '.vscode-test', 'failure.png') });
  });

  after(async () => {
    await Promise.all([editor?.close(), model?.close()]);
    finrad.close();
  });

  it('defines a term by its abbreviation, with its formula and source', async () => {
    await search('roe');
    await firstRow("Net income as a share of average shareholders' equity").waitFor();
    await screen.page.keyboard.press('Enter');
    await dialog(/return on equity[^]*Formula: \[net income\][^]*Source: Tickmark glossary/).waitFor();
    await screen.page.keyboard.press('Escape');
  });

  it("imports a team's file, and shows its text as text", async () => {
    await screen.command('Tickmark: Import Glossary');
    await screen.pick(path.join(editor.workspace, 'team.csv'), 'team.csv');
    await notified('Imported 1 term from team.csv.');
    await expectDefinition('owner earnings', 'What an owner could $(trash) take out.');
  });

  it('asks before it replaces an import of the same name', async () => {
    await writeFile(path.join(editor.workspace, 'team.csv'), `${TEAM}Float;Money held for others.\r\n`);
    await screen.command('Tickmark: Import Glossary');
    await screen.pick(path.join(editor.workspace, 'team.csv'), 'team.csv');
    await answer('team.csv is already imported', 'Replace');
    await notified('Imported 2 terms from team.csv.');
  });

  it("shows FinRAD's licence, and fetches nothing when it is declined", async () => {
    await screen.command('Tickmark: Download FinRAD');
    await answer('NonCommercial', 'Cancel');
    assert.equal(downloads, 0);
  });

  it('downloads, cleans and indexes FinRAD when the licence is accepted', async () => {
    await screen.command('Tickmark: Download FinRAD');
    await answer(finradHost(), 'Accept and Download');
    await notified('Imported 2 terms from FinRAD.');
    await expectDefinition('forwardation', 'A market in which later delivery costs more.');
  });

  it('summarises with the language model, after asking', async () => {
    await screen.command('Tickmark: Summarise Imported Glossary');
    await firstRow('FinRAD').click();
    await answer('Send 1 definition from FinRAD', 'Summarise');
    await answer(model.address, 'Send');
    await notified('Summarised 1 definition from FinRAD.');
    await expectDefinition('contango', 'Futures priced above spot.');
  });

  it('removes one import, and keeps the other across a restart', async () => {
    await screen.command('Tickmark: Remove Imported Glossary');
    await firstRow('FinRAD').click();
    await notified('Removed FinRAD');
    await screen.command('Tickmark: Restart Server');
    await expectDefinition('owner earnings', 'team.csv');
    await search('forwardation');
    await screen.page.getByText('No term matches.').first().waitFor();
  });
});
