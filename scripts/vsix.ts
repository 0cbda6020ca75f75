import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { bundle, BUNDLES, ROOT } from './bundles';
import { detailsPage } from './detailsPage';
import { copyFaiss, copyRuntime, TARGETS } from './runtime';

/** What only npm needs of the manifest. */
const NPM_FIELDS = ['bin', 'files', 'scripts', 'allowScripts', 'devDependencies', 'optionalDependencies'];

/** The README and the pages that it links to, for Open Manual. */
async function stageManual(stage: string): Promise<void> {
  const readme = await readFile(path.join(ROOT, 'README.md'), 'utf8');
  await cp(path.join(ROOT, 'docs'), path.join(stage, 'docs'), { recursive: true });
  await writeFile(path.join(stage, 'manual.md'), readme);
  await writeFile(path.join(stage, 'README.md'), detailsPage(readme));
}

/** Builds the VSIX for one platform, in a folder of its own so that `dist` never holds another platform's runtime. */
export async function buildVsix(target: string, out?: string): Promise<string> {
  if (!TARGETS.includes(target))
    throw new Error(`There is no runtime for ${target}. Choose from ${TARGETS.join(', ')}.`);
  await bundle([...BUNDLES.keys()].filter((name) => name !== 'cli'));
  const manifest = JSON.parse(await readFile(path.join(ROOT, 'package.json'), 'utf8')) as Record<string, unknown>;
  const packagePath = path.resolve(out ?? `tickmark-${target}-${String(manifest.version)}.vsix`);
  const stage = await mkdtemp(path.join(tmpdir(), 'tickmark-vsix-'));
  try {
    for (const file of await listFiles({ cwd: ROOT, packageManager: PackageManager.None })) {
      await cp(path.join(ROOT, file), path.join(stage, file));
    }
    await stageManual(stage);
    const shipped = Object.entries(manifest).filter(([field]) => !NPM_FIELDS.includes(field));
    await writeFile(path.join(stage, 'package.json'), JSON.stringify(Object.fromEntries(shipped), null, 2));
    await writeFile(path.join(stage, '.vscodeignore'), '.vscodeignore\n');
    await copyRuntime(path.join(stage, 'dist'), [target]);
    const withFaiss = await copyFaiss(path.join(stage, 'dist'), target);
    console.log(`Vector index: ${withFaiss ? 'FAISS' : 'ONNX Runtime, since there is no faiss-node binary for it'}`);
    await createVSIX({
      cwd: stage,
      packagePath,
      target,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
    return packagePath;
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}
