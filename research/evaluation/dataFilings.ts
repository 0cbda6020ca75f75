import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../src/refusal';
import { RESERVED } from '../datasets/libraryFilings';
import { workFilings } from '../datasets/trainingFilings';

export interface DataFiling {
  path: string;
  /** Questions on `check` filings are for the score alone, and never for finding faults or calibrating. */
  part: 'work' | 'check';
}

/** A filing's name begins with its company's ticker, as in `nke-10q-2024q1.htm`. */
export function tickerOf(file: string): string {
  return file.replace(/-.*/, '');
}

/** Finds a filing by name in a data folder: in `filings/`, or in its company's folder of `library/`, gzipped or not. */
export async function filingFinder(data: string): Promise<(file: string) => DataFiling> {
  const work = new Set((await workFilings(data)).map(({ file }) => file));
  return (file) => {
    const listed = join(data, 'filings', file);
    const shelved = join(data, 'library', tickerOf(file), file);
    const path = [listed, shelved, `${shelved}.gz`].find((each) => existsSync(each));
    if (!path) throw new Refusal(`${file} is in neither filings/ nor library/ of ${data}.`);
    const isWork = !RESERVED.has(tickerOf(file)) && (path !== listed || work.has(file));
    return { path, part: isWork ? 'work' : 'check' };
  };
}
