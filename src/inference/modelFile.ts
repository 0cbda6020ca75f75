import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../refusal';

/** The path of one of the models' files. The folder is a setting, so a file that is not there is the user's to fix. */
export function modelFile(folder: string, name: string): string {
  const path = join(folder, name);
  if (!existsSync(path)) throw new Refusal(`The models folder is incomplete: cannot read ${path}.`);
  return path;
}
