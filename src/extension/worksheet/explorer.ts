import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/**
 * Opens a file on Windows as a double click would. The editor's own way turns the path into a URL, which Windows cannot
 * open unless it is all ASCII.
 */
export async function openWithExplorer(path: string): Promise<void> {
  const explorer = join(process.env.SystemRoot ?? 'C:\\Windows', 'explorer.exe');
  // Explorer splits at commas unless the path is in quotes, which no Windows path can hold.
  const child = spawn(explorer, [`"${path}"`], { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' });
  child.unref();
  await once(child, 'spawn');
}
