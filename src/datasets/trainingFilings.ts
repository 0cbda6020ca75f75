import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { openFiling } from '../files/openFiling';
import type { Filing } from '../filing/filing';

export interface TrainingFiling {
  file: string;
  /** The company, so that one report in two formats, or two years of it, never falls on both sides of a split. */
  page: string;
  filing: Filing;
}

/** The filings whose role is `work`, one at a time. The others are held out for scoring and are never opened. */
export async function* trainingFilings(dataFolder: string): AsyncIterable<TrainingFiling> {
  const rows = parse<Record<string, string>>(await readFile(join(dataFolder, 'filings.tsv')), {
    columns: true,
    delimiter: '\t',
    quote: false,
  });
  for (const { file, company, role } of rows) {
    if (role !== 'work' || file === undefined) continue;
    yield { file, page: company ?? file, filing: await openFiling(join(dataFolder, 'filings', file)) };
  }
}
