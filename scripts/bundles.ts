import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { bytecodePath, compile } from '../src/cli/compiled';
import { cacheDigests } from './digests';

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

/** Node parses all of a file before it runs any of it. These are most of the command line, and few commands use them. */
const KEPT_APART: Record<string, string> = {
  'cli-pdf': 'unpdf',
  'cli-gemini': '@google/genai',
  'cli-zod': 'zod',
  'cli-detect': 'jschardet',
  'cli-decode': 'iconv-lite',
  'cli-read-xlsx': 'exceljs/lib/doc/workbook',
  'cli-write-xlsx': 'write-excel-file/node',
};

const keepApart: Plugin = {
  name: 'keep-apart',
  setup(build) {
    for (const [file, library] of Object.entries(KEPT_APART)) {
      build.onResolve({ filter: new RegExp(`^${library}$`) }, ({ kind }) =>
        kind === 'entry-point' ? undefined : { path: `./${file}.js`, external: true },
      );
    }
  },
};

const MOST_BUNDLED_JSON = 200_000;

/** Weights load several times faster as JSON, in a file of their own, than as part of a script. */
const keepWeightsApart: Plugin = {
  name: 'keep-weights-apart',
  setup(build) {
    build.onLoad({ filter: /[wW]eights\.json$/ }, async ({ path: file }) => {
      const contents = await readFile(file);
      return contents.length > MOST_BUNDLED_JSON ? { contents, loader: 'copy' } : undefined;
    });
  },
};

const CLI: BuildOptions = { ...NODE, plugins: [keepApart, keepWeightsApart], assetNames: 'cli-[name]' };

export const BUNDLES = new Map<string, BuildOptions>([
  ['cli', { ...CLI, entryPoints: { cli: 'src/cli/launch.ts', 'cli-main': 'src/cli/main.ts', ...KEPT_APART } }],
  ['extension', { ...NODE, entryPoints: { extension: 'src/extension/extension.ts' } }],
  ['server', { ...NODE, entryPoints: { server: 'src/server/server.ts' } }],
  [
    'original',
    { format: 'iife', minify: true, target: 'es2023', entryPoints: { original: 'src/webview/original/main.ts' } },
  ],
  ['statements', { format: 'iife', target: 'es2023', entryPoints: { statements: 'src/webview/statements/main.ts' } }],
  ['webview', { format: 'iife', target: 'es2023', entryPoints: { webview: 'src/webview/panel/main.ts' } }],
]);

/** Built only when named, and after `cli`. Run from source, they would time slower code than a user runs. */
const BENCHMARKS = new Map<string, BuildOptions>([
  ['bench', { ...CLI, entryPoints: { bench: 'research/bench/main.ts', benchLibrary: 'research/bench/library.ts' } }],
]);

/** Bundles into `dist/`. Each file is replaced whole, so a running program never loads half of one. */
export async function bundle(names: string[] = [...BUNDLES.keys()]): Promise<void> {
  const outdir = path.join(ROOT, 'dist');
  await mkdir(outdir, { recursive: true });
  const define = await cacheDigests(ROOT);
  for (const name of names) {
    const options = BUNDLES.get(name) ?? BENCHMARKS.get(name);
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
      const isCommand = path.basename(file) === 'cli.js';
      const script = isCommand && !text.startsWith('#!') ? `#!/usr/bin/env node\n${text}` : text;
      await writeFileAtomic(file, script, { mode: isCommand ? 0o755 : 0o644, fsync: false });
      if (path.basename(file) === 'cli-main.js')
        await writeFileAtomic(bytecodePath(file), compile(file), { fsync: false });
    }
  }
}
