import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { deserialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Filing } from '../filing/filing';
import type { Holding } from '../library/library';
import { listingOf, type Listing } from '../library/listing';
import type { Task } from '../task';
import { financialsVersion, keepFinancials, recallFinancials } from './financialsCache';
import { openReading } from './openFiling';
import { cacheKey, keptAs, recall, recallChecked, remember, type Kept } from './readingCache';

/** What the cache keeps about a file, so that a folder can be listed without reading what is in it. */
interface Entry extends Kept {
  listing: Listing;
  financials?: Kept;
}

async function recallEntry(key: string): Promise<Entry | undefined> {
  try {
    const entry = JSON.parse(String(await recall(key))) as Entry;
    return entry.listing.id ? entry : undefined;
  } catch {
    return undefined;
  }
}

function cachedHolding({ listing, financials, ...reading }: Entry): Holding {
  const { path, exhibit } = listing;
  return {
    listing,
    async fetch(task) {
      const packed = (await recallChecked(reading)) ?? (await openReading(path, task, exhibit)).packed;
      const withFinancials = await recallFinancials(financials);
      return () => withFinancials(deserialize(packed) as Filing);
    },
  };
}

/** With no cache to come back to, a reading is kept in memory, compressed. */
function packedHolding(listing: Listing, packed: Buffer): Holding {
  const deflated = deflateRawSync(packed, { level: 1 });
  return { listing, fetch: () => Promise.resolve(() => deserialize(inflateRawSync(deflated)) as Filing) };
}

async function stampOf(path: string): Promise<unknown[]> {
  const { size, mtimeMs, ctimeMs } = await stat(path);
  return [resolve(path), size, mtimeMs, ctimeMs];
}

/** Lists one file, or a 10-K with its Exhibit 13. It is read only if it is new or has changed. */
export async function openHolding(path: string, task: Task, exhibit?: string): Promise<Holding> {
  const place = { path, ...(exhibit && { exhibit }) };
  const stamps = await Promise.all(Object.values(place).map(stampOf));
  const entryKey = `${cacheKey(JSON.stringify(stamps) + (financialsVersion() ?? ''))}.entry`;
  const known = await recallEntry(entryKey);
  if (known) return cachedHolding({ ...known, listing: { ...known.listing, ...place } });

  const { packed, key } = await openReading(path, task, exhibit);
  // A fresh reading's labels are slices of the file's text. Whatever remembered one would keep all of that alive.
  const filing = deserialize(packed) as Filing;
  const listing = { ...listingOf(filing, path), ...place };
  if (!key) return packedHolding(listing, packed);
  const entry = { listing, ...keptAs(key, packed), financials: await keepFinancials(filing, key) };
  await remember(entryKey, Buffer.from(JSON.stringify(entry)));
  return cachedHolding(entry);
}
