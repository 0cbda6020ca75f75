import assert from 'node:assert/strict';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/bundles';
import { startModelServer, type ModelServer } from '../llm/modelServer';
import { replyOf, servicesShare } from '../llm/replies';
import { CODE_SERVER, startEditor, type Editor } from './codeServer';
import { Screen } from './screen';

const OUTPUT = path.join(ROOT, '.vscode-test');
const KEY = 'test-key-5f2a';
const SHARE = 'What percentage of total net sales was Services in 2024?';

async function packageAssistant(): Promise<string> {
  const [source, cwd] = [path.join(__dirname, 'assistant'), path.join(OUTPUT, 'assistant')];
  const entryPoints = [path.join(source, 'extension.ts')];
  await build({ entryPoints, outdir: cwd, bundle: true, platform: 'node', external: ['vscode'] });
  await cp(path.join(source, 'package.json'), path.join(cwd, 'package.json'));
  const packagePath = path.join(OUTPUT, 'assistant.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, skipLicense: true, allowMissingRepository: true });
  return packagePath;
}

async function addSettings(file: string, settings: object): Promise<void> {
  const current = JSON.parse(await readFile(file, 'utf8').catch(() => '{}')) as object;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify({ ...current, ...settings }));
}

/** One sitting: each test starts where the one before it ended. */
describe('Language models, in a browser', function () {
  this.bail(true);
  let editor: Editor;
  let screen: Screen;
  let chosen: ModelServer;
  let ofWorkspace: ModelServer;

  const profile = (): string => editor.profile;
  const inPanel = (text: string | RegExp): Promise<void> => screen.outcomeOf(SHARE).getByText(text).first().waitFor();
  const press = (name: string): Promise<void> => screen.panel.getByRole('button', { name }).click();
  const notified = (hasText: string): Promise<void> =>
    screen.page.locator('.notification-toast', { hasText }).waitFor();

  async function ask(): Promise<void> {
    await screen.panel.getByRole('textbox', { name: 'Question' }).fill(SHARE);
    await screen.page.keyboard.press('Enter');
  }

  async function answerDialog(text: string, button: string): Promise<void> {
    await screen.page.locator('.monaco-dialog-box', { hasText: text }).getByRole('button', { name: button }).click();
  }

  before(async function () {
    if (!CODE_SERVER) this.skip();
    chosen = await startModelServer(({ messages }) => servicesShare(messages));
    ofWorkspace = await startModelServer(({ messages }) => servicesShare(messages));
    editor = await startEditor(CODE_SERVER, await packageAssistant());
    screen = new Screen(editor.page);
    await addSettings(path.join(profile(), 'User', 'settings.json'), {
      'chat.disableAIFeatures': false,
      'tickmark.gemini.address': chosen.address,
      'tickmark.openai.address': chosen.address,
    });
    await addSettings(path.join(editor.workspace, '.vscode', 'settings.json'), {
      'tickmark.generator': 'openai',
      'tickmark.gemini.address': ofWorkspace.address,
      'tickmark.openai.address': ofWorkspace.address,
    });
    await editor.load({ extensionDevelopmentPath: ROOT });
    await screen.openFiling('alderwick-10k-2024.htm');
  });

  afterEach(async function () {
    if (this.currentTest?.isFailed()) await editor.page.screenshot({ path: path.join(OUTPUT, 'failure.png') });
  });

  after(() => Promise.all([editor?.close(), chosen?.close(), ofWorkspace?.close()]));

  it("answers locally although the workspace's settings choose a provider", async () => {
    await ask();
    await inPanel('25.8%');
    assert.deepEqual([...chosen.received, ...ofWorkspace.received], []);
  });

  it('takes a Gemini key, and sends nothing when the user declines', async () => {
    await screen.command('Tickmark: Set Gemini API Key');
    await screen.page.locator('.quick-input-widget input[type=password]').fill(KEY);
    await screen.page.keyboard.press('Enter');
    await notified(`The key for Gemini at ${chosen.address} is stored.`);
    await screen.page.getByRole('button', { name: 'Answer with Gemini' }).click();
    await notified('Now in use: Gemini');
    await ask();
    await answerDialog(`Gemini at ${chosen.address}`, 'Cancel');
    await inPanel('Nothing was sent');
    assert.deepEqual(chosen.received, []);
  });

  it("sends to the user's address, with the key, once they agree", async () => {
    await press('Try Again');
    await answerDialog(`Gemini at ${chosen.address}`, 'Send');
    await inPanel('25.8%');
    assert.equal(chosen.received[0]?.headers['x-goog-api-key'], KEY);
    assert.deepEqual(ofWorkspace.received, []);
  });

  it('says that text leaves the computer, and that a language model chose the steps', async () => {
    await screen.shows('header', `sent to Gemini at ${chosen.address}`);
    await inPanel('Steps chosen by Gemini');
    await screen.page.locator('.statusbar-item', { hasText: 'language model' }).waitFor();
  });

  it('loses no answer when the model finds nothing for the same words', async () => {
    chosen.respond = () => replyOf([], { missing: 'Services' });
    await ask();
    await inPanel('The local models answered instead');
    await screen.shows('.earlier', '25.8%');
  });

  it('does not ask again, explains a failure and offers the local answer', async () => {
    const error = { message: `No quota for ${KEY}`, details: [{ retryDelay: '30s' }] };
    chosen.respond = () => ({ status: 429, body: { error } });
    await ask();
    await inPanel(/rate limit.*Try again in 30 s/);
    await press('Answer with the Local Models');
    await inPanel('25.8%');
  });

  it('offers the local answer when a slow model is cancelled', async () => {
    const reached = new Promise<void>((resolve) => (chosen.respond = () => (resolve(), null)));
    await Promise.all([ask(), reached]);
    await press('Cancel');
    await press('Answer with the Local Models');
    await inPanel('25.8%');
  });

  it('has written the key to no log or settings file', async () => {
    const entries = await readdir(profile(), { recursive: true });
    const files = entries.filter((name) => /\.(log|json)$/.test(name));
    assert.ok(files.some((name) => name.endsWith('Tickmark.log')));
    for (const name of files) assert.ok(!(await readFile(path.join(profile(), name), 'utf8')).includes(KEY), name);
  });

  it('confirms that a key is cleared', async () => {
    await screen.command('Tickmark: Set API Key for the OpenAI-Compatible Address');
    await screen.page.locator('.quick-input-widget input[type=password]').press('Enter');
    await notified('is removed');
  });

  it('forgets the key on request, and then says how to set one', async () => {
    await screen.command('Tickmark: Forget API Keys and Consent');
    await notified('Your keys are removed');
    await ask();
    await inPanel('Set Gemini API Key');
  });

  it("answers with one of the editor's models, after asking about that destination", async () => {
    await screen.command('Tickmark: Choose Generator');
    await screen.pick("One of the editor's models");
    await screen.pick('Scripted model');
    await notified("Now in use: One of the editor's models");
    await press('Try Again');
    await answerDialog('model provider “test”', 'Send');
    await inPanel('25.8%');
  });

  it('is a tool that another extension can call, once the user allows it', async () => {
    await screen.command('Assistant: Call Tickmark');
    await answerDialog('alderwick-10k-2025.htm', 'Yes');
    await notified('The tool gave $722 million from 1 source.');
  });

  it("puts the tool's question to the company when the panel does", async () => {
    await screen.press('Company');
    await screen.shows('header', '2 filings');
    await screen.command('Assistant: Ask What Is Open');
    await answerDialog('Alderwick Instruments', 'Yes');
    await notified('million from 2 source.');
  });
});
