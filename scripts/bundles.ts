import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { readerDigest } from './readerDigest';

export const ROOT = path.resolve(__dirname, '..');

const NODE: BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // Node keeps a bundle's text in memory. Names stay, for the stack traces in the log.
  minifyWhitespace: true,
  minifySyntax: true,
  external: ['vscode', 'onnxruntime-node', 'faiss-node'],
  // With a dynamic import, Node would look for the native packages with its ES module loader.
  supported: { 'dynamic-import': false },
};

export const BUNDLES = new Map<string, BuildOptions>([
  ['cli', { ...NODE, entryPoints: { cli: 'src/cli/main.ts' } }],
  ['extension', { ...NODE, entryPoints: { extension: 'src/extension/extension.ts' } }],
  ['server', { ...NODE, entryPoints: { server: 'src/server/server.ts' } }],
  [
    'original',
    { format: 'iife', minify: true, target: 'es2023', entryPoints: { original: 'src/webview/original/main.ts' } },
  ],
  ['statements', { format: 'iife', target: 'es2023', entryPoints: { statements: 'src/webview/statements/main.ts' } }],
  ['webview', { format: 'iife', target: 'es2023', entryPoints: { webview: 'src/webview/panel/main.ts' } }],
]);

/** Bundles into `dist/`. Each file is replaced whole, so a running program never loads half of one. */
export async function bundle(names: string[] = [...BUNDLES.keys()]): Promise<void> {
  const outdir = path.join(ROOT, 'dist');
  await mkdir(outdir, { recursive: true });
  const define = { READER_DIGEST: JSON.stringify(await readerDigest(ROOT)) };
  for (const name of names) {
    const options = BUNDLES.get(name);
    if (!options) throw new Error(`There is no bundle "${name}". Choose from ${[...BUNDLES.keys()].join(', ')}.`);
    const { outputFiles } = await build({
      ...options,
      define,
      absWorkingDir: ROOT,
      outdir,
      bundle: true,
      write: false,
    });
    for (const { path: file, text } of outputFiles) {
      const script = name === 'cli' && !text.startsWith('#!') ? `#!/usr/bin/env node\n${text}` : text;
      await writeFileAtomic(file, script, { mode: name === 'cli' ? 0o755 : 0o644, fsync: false });
    }
  }
}
