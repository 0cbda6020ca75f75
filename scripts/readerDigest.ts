import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';

/** Changes whenever a file would be read or listed differently: with the reader's code, or with a library's version. */
export async function readerDigest(root: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['src/files/openHolding.ts'],
    platform: 'node',
    packages: 'external',
    bundle: true,
    minify: true,
    write: false,
  });
  const versions = await readFile(path.join(root, 'package-lock.json'));
  return createHash('sha256').update(outputFiles[0]!.contents).update(versions).digest('hex');
}
