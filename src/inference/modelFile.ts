import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../refusal';

/** The models folder is a setting, so a file that is not there is the user's to fix. */
export async function readModelFile(folder: string, name: string): Promise<Buffer> {
  const path = join(folder, name);
  try {
    return await readFile(path);
  } catch (cause) {
    throw new Refusal(`The models folder is incomplete: cannot read ${path}.`, { cause });
  }
}
