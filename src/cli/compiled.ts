import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** V8 checks only the length of the source that bytecode was made from, and not the processor that it was made on. */
function stampOf(source: Buffer): Buffer {
  return createHash('sha256').update(`${process.version} ${process.platform} ${process.arch}`).update(source).digest();
}

function scriptOf(bundle: string, source: Buffer, cachedData?: Buffer): Script {
  return new Script(`(function (require, __filename, __dirname) {${source.toString()}\n})`, {
    filename: bundle,
    cachedData,
  });
}

export function bytecodePath(bundle: string): string {
  return bundle.replace(/\.js$/, '.bytecode');
}

/** Every function of a bundle, compiled. Left to itself, V8 would wait for the first call of each. */
export function compile(bundle: string): Buffer {
  const source = readFileSync(bundle);
  setFlagsFromString('--no-lazy');
  const script = scriptOf(bundle, source);
  setFlagsFromString('--lazy');
  return Buffer.concat([stampOf(source), script.createCachedData()]);
}

function bytecodeFor(bundle: string, source: Buffer): Buffer | undefined {
  try {
    const [stamp, stored] = [stampOf(source), readFileSync(bytecodePath(bundle))];
    return stamp.equals(stored.subarray(0, stamp.length)) ? stored.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

/** A bundle from the bytecode beside it, or from its source if that is missing or was made for another Node. */
export function load(bundle: string): Script {
  const source = readFileSync(bundle);
  return scriptOf(bundle, source, bytecodeFor(bundle, source));
}

export function runCompiled(bundle: string): void {
  const main = load(bundle).runInThisContext() as (require: NodeJS.Require, file: string, folder: string) => void;
  main(createRequire(bundle), bundle, dirname(bundle));
}
