import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export const CLI = resolve(__dirname, '../../dist/cli.js');
export const SAMPLE = resolve(__dirname, '../../samples/alderwick-10k-2024.htm');

/** The developer's own keys and gateways must never be used by a test. */
const CLEARED = { GEMINI_API_KEY: '', GOOGLE_API_KEY: '', GOOGLE_GEMINI_BASE_URL: '', TICKMARK_OPENAI_API_KEY: '' };

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command. */
export async function tickmark(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Result> {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...CLEARED, ...env } });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code: child.exitCode, stdout, stderr };
}

export function jsonLines<T>({ stdout }: Result): T[] {
  return stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line) as T);
}

/** Gives paths in a folder that is removed after the enclosing suite. */
export function useFolder(): (name: string) => string {
  let folder = '';
  before(() => (folder = mkdtempSync(join(tmpdir(), 'tickmark café '))));
  after(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}
