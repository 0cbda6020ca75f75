import { readdir } from 'node:fs/promises';
import path from 'node:path';

/** The editor calls this inside its extension host. `TICKMARK_GREP` picks tests by title. */
export async function run(): Promise<void> {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ timeout: 90_000, color: false, grep: process.env.TICKMARK_GREP, failZero: true });
  const files = (await readdir(__dirname)).filter((name) => name.endsWith('.test.js'));
  for (const name of files.sort()) mocha.addFile(path.join(__dirname, name));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the editor's tests failed.`);
}
