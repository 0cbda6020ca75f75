import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cachedReading, openFiling } from '../../src/files/openFiling';
import type { Filing } from '../../src/filing/filing';
import { decode } from '../../src/filing/formats/decode';
import { type LibraryFiling, libraryFilings, RESERVED } from '../datasets/libraryFilings';
import { workFilings } from '../datasets/trainingFilings';
import { stripTags } from '../evaluation/tags';

/** A filing with fewer has tagged little but its cover page. */
const FEWEST_TAGS = 200;

/** One filing, read with its tags and again from HTML that has had them removed. */
export interface ReadTwice {
  ticker: string;
  file: string;
  tagged: Filing;
  blind: Filing;
}

export function taggedFilings(data: string, reserved: boolean): LibraryFiling[] {
  return libraryFilings(data).filter((filing) => filing.tags >= FEWEST_TAGS && filing.reserved === reserved);
}

/** The tagged filings of the companies that are not reserved: the library's, and the work filings of those that it lacks. */
export async function filingsToFit(data: string): Promise<LibraryFiling[]> {
  const filings = taggedFilings(data, false);
  const known = new Set(libraryFilings(data).map(({ ticker }) => ticker));
  for (const { file } of await workFilings(data)) {
    const [ticker, path] = [file.split('-')[0]!, join(data, 'filings', file)];
    if (known.has(ticker) || RESERVED.has(ticker) || !file.endsWith('.htm')) continue;
    const tags = (await readFile(path, 'latin1')).match(/<ix:nonfraction/gi)?.length ?? 0;
    if (tags >= FEWEST_TAGS) filings.push({ ticker, file, path, tags, reserved: false });
  }
  return filings;
}

export async function withoutTags(path: string): Promise<Uint8Array> {
  const stored = await readFile(path);
  return Buffer.from(stripTags(decode(path.endsWith('.gz') ? gunzipSync(stored) : stored)));
}

export async function readTwice({ ticker, file, path }: LibraryFiling): Promise<ReadTwice> {
  const stripped = await withoutTags(path);
  return { ticker, file, tagged: await openFiling(path), blind: (await cachedReading(stripped, file)).filing };
}

/**
 * The statements alone, with no titles and only the rows that `keeps` allows, as when a user pastes a few lines. A model
 * that had seen only whole filings would be lost without them.
 */
export function excerptOf(filing: Filing, keeps: (table: number, row: number) => boolean): Filing {
  const facts = new Map(filing.facts.map((fact) => [fact.id, fact]));
  const tables = filing.tables
    .filter(({ statement }) => statement && statement !== 'equity')
    .map((table, index) => ({
      ...table,
      statement: undefined,
      caption: '',
      section: [],
      rows: table.rows.filter(({ factId }, row) => !factId || keeps(index, row)),
    }));
  const kept = tables.flatMap(({ rows }, table) =>
    rows.flatMap(({ factId }) => {
      const fact = facts.get(factId ?? '');
      return fact?.row ? { ...fact, section: [], row: { ...fact.row, table } } : [];
    }),
  );
  return { ...filing, sections: [], tables, facts: kept };
}
