import { deserialize, serialize } from 'node:v8';
import type { Filing } from '../filing/filing';
import { Financials } from '../financials/financials';
import { adoptFinancials, type StoredFinancials } from '../financials/stored';
import { createGlossary, type Glossary } from '../glossary/glossary';
import { cacheKey, keepChecked, recallChecked, type Kept } from './readingCache';

/** A digest of the financials' code and weights, which the bundler supplies. */
declare const FINANCIALS_DIGEST: string | undefined;

/** Undefined when Tickmark is run from source. Nothing then tells that the model has changed, so none are kept. */
export function financialsVersion(): string | undefined {
  return typeof FINANCIALS_DIGEST === 'string' ? FINANCIALS_DIGEST : undefined;
}

let shipped: Glossary | undefined;

/** Works out what the figures of a cached reading mean, and keeps that beside it. */
export async function keepFinancials(filing: Filing, readingKey: string): Promise<Kept | undefined> {
  const version = financialsVersion();
  if (!version) return undefined;
  const stored = new Financials(filing, (shipped ??= createGlossary())).stored();
  return keepChecked(cacheKey(`${readingKey} ${version}`), serialize(stored));
}

/** Gives a function that hands a filing what was kept for it. If that has gone, the filing works it out again. */
export async function recallFinancials(kept: Kept | undefined): Promise<(filing: Filing) => Filing> {
  const packed = kept && (await recallChecked(kept));
  return (filing) => {
    if (packed) adoptFinancials(filing, deserialize(packed) as StoredFinancials);
    return filing;
  };
}
