import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';

/** Changes with a module, with the code and data that it imports, and with a library's version. */
async function digestOf(root: string, module: string, external: string[] = []): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [module],
    platform: 'node',
    packages: 'external',
    external,
    bundle: true,
    minify: true,
    write: false,
  });
  const versions = await readFile(path.join(root, 'package-lock.json'));
  return createHash('sha256').update(outputFiles[0]!.contents).update(versions).digest('hex');
}

/** What the cache is keyed by, as constants for the bundler. They are apart, so that new weights read no PDF again. */
export async function cacheDigests(root: string): Promise<Record<string, string>> {
  return {
    READER_DIGEST: JSON.stringify(await digestOf(root, 'src/files/openHolding.ts', ['*/financialsCache'])),
    FINANCIALS_DIGEST: JSON.stringify(await digestOf(root, 'src/files/financialsCache.ts')),
  };
}
