import type { Filing } from '../filing/filing';
import type { Period } from '../period/period';

/** What a library knows of a filing without loading it. Plain data. */
export interface Listing extends Pick<Filing, 'id' | 'format' | 'company' | 'form' | 'period'> {
  /** Where it was read from. */
  path: string;
  kind: 'annual' | 'quarterly' | 'release';
  amendment: boolean;
  /** It prints primary statements, which most amendments do not. */
  hasStatements: boolean;
  /** How many of its figures have XBRL tags. */
  tags: number;
  figures: number;
  tickers: string[];
  /** Numbers that stay with a company when its name changes: the SEC's index key, and the tax number on the cover. */
  registrations: string[];
}

const COVER = 8000;
const TAX_NUMBER = /(?<![\d-])\d{2}[-–]\d{7}(?![\d-])/;
const ANNUAL_FORM = /^(?:10-?K|[24]0-F)/;
const QUARTERLY_FORM = /^10-?Q/;

/** The fiscal quarters from the start of year 0 to the end of a period, which puts periods of any length in order. */
export function endOf({ fiscalYear, quarter = 4 }: Period): number {
  return fiscalYear * 4 + quarter;
}

function kindOf({ form, period }: Filing): Listing['kind'] {
  if (form) return ANNUAL_FORM.test(form) ? 'annual' : QUARTERLY_FORM.test(form) ? 'quarterly' : 'release';
  // An annual report to shareholders has no cover that names a form.
  return period?.quarter === undefined ? 'annual' : 'release';
}

export function listingOf(filing: Filing, path: string): Listing {
  const { id, format, company, form, period, text, facts, tables } = filing;
  const figures = facts.flatMap((fact) => fact.figures);
  const taxNumber = TAX_NUMBER.exec(text.slice(0, COVER))?.[0].replace('–', '-');
  return {
    id,
    format,
    company,
    form,
    period,
    path,
    kind: kindOf(filing),
    amendment: form?.endsWith('/A') ?? false,
    hasStatements: tables.some(({ statement }) => statement),
    tags: figures.filter(({ xbrl }) => xbrl).length,
    figures: figures.length,
    tickers: [],
    registrations: taxNumber ? [taxNumber] : [],
  };
}

/** The order in which filings came out: a period's release, then its report, then any amendment. */
export function byIssue(a: Listing, b: Listing): number {
  const ending = ({ period }: Listing): number => (period ? endOf(period) : 0);
  const stage = ({ kind, amendment }: Listing): number => (kind === 'release' ? 0 : amendment ? 2 : 1);
  return ending(a) - ending(b) || stage(a) - stage(b);
}

/** `10-K for fiscal 2024`, `earnings release for Q2 2023`. */
export function describeListing({ kind, form, period }: Pick<Listing, 'kind' | 'form' | 'period'>): string {
  const name = kind === 'release' ? 'earnings release' : (form ?? `${kind} report`);
  if (!period) return name;
  return `${name} for ${period.quarter ? `Q${period.quarter}` : 'fiscal'} ${period.fiscalYear}`;
}
