import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Filing } from '../filing/filing';
import { refuseAbove } from '../filing/limits';
import { readFiling } from '../filing/read';
import { Refusal } from '../refusal';
import type { Task } from '../task';
import { cachedReading } from './readingCache';

export async function openFiling(path: string, task: Task = {}): Promise<Filing> {
  const entry = await stat(path);
  if (entry.isDirectory()) throw new Refusal(`${path} is a folder. Choose the filing inside it.`);
  if (entry.isCharacterDevice() || entry.isBlockDevice()) throw new Refusal(`${path} is a device, not a file.`);
  refuseAbove('bytes', entry.size);
  const stored = await readFile(path, { signal: task.signal });
  return cachedReading(stored, () => readFiling(stored, basename(path), task));
}
