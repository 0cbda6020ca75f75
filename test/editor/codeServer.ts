import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from 'playwright-core';
import { ROOT } from '../../scripts/bundles';

/** The conda environment that holds code-server. */
export const CODE_SERVER = process.env.TICKMARK_CODE_SERVER;

const LISTENING = /listening on http:\/\/(127\.0\.0\.1:\d+)/;
const FLAGS = [
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-workspace-trust',
  '--disable-proxy',
];
const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'git.enabled': false,
  'files.autoSave': 'off',
};

export interface Editor {
  page: Page;
  /** A folder with a copy of the samples. */
  workspace: string;
  /** The profile: `User/settings.json`, `Machine/settings.json` and the extension's storage are under it. */
  profile: string;
  /** Ends this editor's own Tickmark server as a crash would. False if none is running. */
  crashServer(): boolean;
  /** Loads the workbench. Each payload entry is a name and the path that it points to. */
  load(payload?: Record<string, string>): Promise<void>;
  close(): Promise<void>;
}

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  return process.env.TICKMARK_CHROMIUM ?? onPath.find((file) => existsSync(file));
}

/** Starts code-server with a fresh profile, and a browser to drive it. */
export async function startEditor(prefix: string, vsix?: string): Promise<Editor> {
  const home = await mkdtemp(path.join(tmpdir(), 'tickmark-editor-'));
  const workspace = path.join(home, 'filings');
  await cp(path.join(ROOT, 'samples'), workspace, { recursive: true });
  await mkdir(path.join(home, 'data', 'User'), { recursive: true });
  await writeFile(path.join(home, 'data', 'User', 'settings.json'), JSON.stringify(SETTINGS));

  const node = path.join(prefix, 'bin', 'node');
  const entry = path.join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js');
  const args = [entry, `--user-data-dir=${home}/data`, `--extensions-dir=${home}/extensions`];
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
  };
  if (vsix) execFileSync(node, [...args, '--install-extension', vsix], { env });

  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = spawn(node, [...args, '--bind-addr=127.0.0.1:0', ...FLAGS], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const close = async (): Promise<void> => {
    await browser.close();
    // The whole group, which holds the extension host and our server.
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  };

  let address: string | undefined;
  for await (const line of createInterface(server.stdout)) {
    address = LISTENING.exec(line)?.[1];
    if (address) break;
  }
  server.stdout.resume();
  if (!address) {
    await close();
    throw new Error(`code-server did not start from ${prefix}.`);
  }

  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, permissions });
  page.setDefaultTimeout(120_000);
  const load = async (payload: Record<string, string> = {}): Promise<void> => {
    const entries = Object.entries(payload).map(([name, file]) => [name, `vscode-remote://${address}${file}`]);
    const query = new URLSearchParams({ folder: workspace, payload: JSON.stringify(entries) });
    await page.goto(`http://${address}/?${query.toString()}`);
    await page.locator('.monaco-workbench .statusbar').waitFor();
  };
  const crashServer = (): boolean => {
    const { stdout } = spawnSync('pgrep', ['-g', String(server.pid), '-f', 'dist/server.js'], { encoding: 'utf8' });
    const pid = Number.parseInt(stdout);
    return pid > 0 && process.kill(pid, 'SIGKILL');
  };
  return { page, workspace, profile: path.join(home, 'data'), crashServer, load, close };
}
