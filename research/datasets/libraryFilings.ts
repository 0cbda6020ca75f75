import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

/** Nothing is fitted or tuned on these, so that they give an honest score. */
export const RESERVED = new Set('abbv abt adbe ai amd bxp cat cmcsa csco dis gm jci nke rkt ups vz wba'.split(' '));

export interface LibraryFiling {
  ticker: string;
  /** Its name, without `.gz`. */
  file: string;
  path: string;
  /** How many XBRL tags it has. */
  tags: number;
  reserved: boolean;
}

/** The files in a data folder's library. */
export function libraryFilings(dataFolder: string): LibraryFiling[] {
  const rows = parse<Record<string, string>>(readFileSync(join(dataFolder, 'library.tsv')), {
    columns: true,
    delimiter: '\t',
    quote: false,
  });
  return rows.map(({ ticker = '', file = '', tags }) => {
    const path = join(dataFolder, 'library', ticker, file);
    return {
      ticker,
      file,
      path: existsSync(path) ? path : `${path}.gz`,
      tags: Number(tags),
      reserved: RESERVED.has(ticker),
    };
  });
}
