import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/bundles';
import { CODE_SERVER, startEditor } from './codeServer';

const BUILT = path.join(ROOT, '.vscode-test', 'suite');
const paths = { extensionDevelopmentPath: ROOT, extensionTestsPath: path.join(BUILT, 'index.js') };

async function runInCodeServer(prefix: string): Promise<number> {
  const editor = await startEditor(prefix);
  try {
    let exit: (code: number) => void;
    const exited = new Promise<number>((resolve) => (exit = resolve));
    await editor.page.exposeFunction('codeAutomationExit', (code: number) => exit(code));
    await editor.page.exposeFunction('codeAutomationLog', (_kind: string, parts: unknown[]) => console.log(...parts));
    await editor.load(paths);
    return await exited;
  } finally {
    await editor.close();
  }
}

describe('The extension', () => {
  it(`passes its suite inside ${CODE_SERVER ? 'code-server' : 'VS Code'}`, async () => {
    await rm(BUILT, { recursive: true, force: true });
    await build({
      entryPoints: ['test/editor/suite/index.ts', 'test/editor/suite/*.test.ts'],
      absWorkingDir: ROOT,
      outdir: BUILT,
      bundle: true,
      platform: 'node',
      packages: 'external',
    });
    const code = CODE_SERVER
      ? await runInCodeServer(CODE_SERVER)
      : await runTests({ ...paths, launchArgs: ['--disable-extensions', '--disable-workspace-trust'] });
    assert.equal(code, 0);
  });
});
