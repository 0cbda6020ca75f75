import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { openFiling } from '../../src/files/openFiling';
import type { Filing } from '../../src/filing/filing';

export interface TrainingFiling {
  file: string;
  /** The company, so that one report in two formats, or two years of it, never falls on both sides of a split. */
  page: string;
  filing: Filing;
}

/** The filings whose role is `work`. The others are held out for scoring. */
export async function workFilings(dataFolder: string): Promise<Omit<TrainingFiling, 'filing'>[]> {
  const rows = parse<Record<string, string>>(await readFile(join(dataFolder, 'filings.tsv')), {
    columns: true,
    delimiter: '\t',
    quote: false,
  });
  return rows.flatMap(({ file, company, role }) => (role === 'work' && file ? [{ file, page: company ?? file }] : []));
}

/** The work filings, read one at a time. The others are never opened. */
export async function* trainingFilings(dataFolder: string): AsyncIterable<TrainingFiling> {
  for (const { file, page } of await workFilings(dataFolder)) {
    yield { file, page, filing: await openFiling(join(dataFolder, 'filings', file)) };
  }
}
