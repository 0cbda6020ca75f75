import { z } from 'zod';
import { Refusal } from '../refusal';
import type { Site } from './site';

export interface Filer {
  cik: number;
  ticker: string;
}

/** One filing, as EDGAR lists it. */
export interface Submission {
  accession: string;
  form: string;
  kind: 'annual' | 'quarterly' | 'release';
  /** ISO dates. */
  filed: string;
  period: string;
  /** Empty for the oldest filings, which are one text file. */
  document: string;
}

const TICKERS = z.record(z.string(), z.object({ cik_str: z.number(), ticker: z.string() }));
const COLUMN = z.array(z.string().nullable()).default([]);
const PAGE = z.object({
  accessionNumber: z.array(z.string()),
  filingDate: COLUMN,
  reportDate: COLUMN,
  form: COLUMN,
  items: COLUMN,
  primaryDocument: COLUMN,
});
const SUBMISSIONS = z.object({
  filings: z.object({
    recent: PAGE,
    files: z.array(z.object({ name: z.string(), filingTo: z.string().default('') })).default([]),
  }),
});
const ANNUAL = /^(?:10-K(?:405|SB|T)?|[24]0-F)(?:\/A)?$/;
const QUARTERLY = /^10-Q(?:SB|T)?(?:\/A)?$/;
const RESULTS_ITEM = '2.02';

/** As EDGAR writes it: "brk.b" is `BRK-B`. */
export function tickerOf(typed: string): string {
  const ticker = typed.trim().replace(/^\$/, '').replace(/[./]/g, '-').toUpperCase();
  if (!/^[A-Z\d][A-Z\d-]{0,11}$/.test(ticker)) throw new Refusal(`"${typed}" is not a ticker.`);
  return ticker;
}

/** The company that has a ticker. Digits are taken for its index key, which one that is no longer listed still has. */
export async function findFiler(site: Site, typed: string): Promise<Filer> {
  const ticker = tickerOf(typed);
  if (/^\d+$/.test(ticker)) return { cik: Number(ticker), ticker };
  const tickers = await site.json('www', 'files/company_tickers.json', TICKERS);
  if (!tickers) throw new Refusal('EDGAR has no list of tickers at that address.');
  const found = Object.values(tickers).find((each) => each.ticker.toUpperCase() === ticker);
  if (!found) throw new Refusal(`EDGAR lists no company with the ticker ${ticker}.`);
  return { cik: found.cik_str, ticker };
}

function submissionsOn(page: z.infer<typeof PAGE>): Submission[] {
  return page.accessionNumber.flatMap((accession, at) => {
    const [form, filed] = [page.form[at] ?? '', page.filingDate[at] ?? ''];
    const isRelease = form === '8-K' && page.items[at]?.split(/\s*,\s*/).includes(RESULTS_ITEM);
    const kind = ANNUAL.test(form) ? 'annual' : QUARTERLY.test(form) ? 'quarterly' : isRelease ? 'release' : undefined;
    return kind
      ? { accession, form, kind, filed, period: page.reportDate[at] || filed, document: page.primaryDocument[at] ?? '' }
      : [];
  });
}

/** The last `years` annual reports, and all that was filed since the oldest of them, newest first. */
export async function listSubmissions(
  site: Site,
  { cik, ticker }: Filer,
  years: number,
  notice: (text: string) => void,
): Promise<Submission[]> {
  const listing = await site.json('data', `submissions/CIK${String(cik).padStart(10, '0')}.json`, SUBMISSIONS);
  if (!listing) throw new Refusal(`EDGAR has no filings for ${ticker}.`);
  const found = submissionsOn(listing.filings.recent);
  const reports = (): Submission[] => found.filter(({ kind, form }) => kind === 'annual' && !form.endsWith('/A'));
  for (const { name } of listing.filings.files.toSorted((a, b) => b.filingTo.localeCompare(a.filingTo))) {
    if (reports().length >= years) break;
    const page = await site.json('data', `submissions/${encodeURIComponent(name)}`, PAGE);
    if (page) found.push(...submissionsOn(page));
    else notice(`A page of older filings, ${name}, is missing.`);
  }
  found.sort((a, b) => b.filed.localeCompare(a.filed));
  const oldest = reports().slice(0, years).at(-1);
  const wanted = found.filter(({ filed, period }) => !oldest || (filed >= oldest.filed && period >= oldest.period));
  if (wanted.length === 0) throw new Refusal(`EDGAR has no annual or quarterly report for ${ticker}.`);
  if (reports().length < years) notice(`EDGAR has only ${reports().length} of the ${years} annual reports asked for.`);
  return [...new Map(wanted.map((each) => [each.accession, each])).values()];
}
