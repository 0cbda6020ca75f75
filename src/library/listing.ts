import type { Filing } from '../filing/filing';
import { isAmendment, isPeriodicReport, isRelease } from '../filing/forms';
import { positionOf } from '../period/period';

/** What a library knows of a filing without loading it. Plain data. */
export interface Listing extends Pick<Filing, 'id' | 'format' | 'company' | 'ticker' | 'form' | 'period'> {
  /** Where it was read from. */
  path: string;
  /** The file of a 10-K's Exhibit 13, which was read with it. */
  exhibit?: string;
  kind: 'annual' | 'quarterly' | 'release';
  amendment: boolean;
  /** It prints primary statements, which most amendments do not. */
  hasStatements: boolean;
  /** How many of its figures have XBRL tags. */
  tags: number;
  figures: number;
  /** Numbers that stay with a company when its name changes: the SEC's index key, and the tax number on the cover. */
  registrations: string[];
}

const COVER = 8000;
const TAX_NUMBER = /(?<![\d-])\d{2}[-–]\d{7}(?![\d-])/;

function kindOf(filing: Filing): Listing['kind'] {
  if (isRelease(filing)) return 'release';
  if (isPeriodicReport(filing)) return filing.form!.includes('Q') ? 'quarterly' : 'annual';
  // An annual report to shareholders has no cover that names a form.
  return filing.period?.quarter === undefined ? 'annual' : 'release';
}

export function listingOf(filing: Filing, path: string): Listing {
  const { id, format, company, ticker, cik, form, period, text, facts, tables } = filing;
  const figures = facts.flatMap((fact) => fact.figures);
  const taxNumber = TAX_NUMBER.exec(text.slice(0, COVER))?.[0].replace('–', '-');
  return {
    id,
    format,
    company,
    ticker,
    form,
    period,
    path,
    kind: kindOf(filing),
    amendment: isAmendment(filing),
    hasStatements: tables.some(({ statement }) => statement),
    tags: figures.filter(({ xbrl }) => xbrl).length,
    figures: figures.length,
    registrations: [cik, taxNumber].filter((each) => each !== undefined),
  };
}

/** The order in which filings came out: a period's release, then its report, then any amendment. */
export function byIssue(a: Listing, b: Listing): number {
  const ending = ({ period }: Listing): number => (period ? positionOf(period) : 0);
  const stage = ({ kind, amendment }: Listing): number => (kind === 'release' ? 0 : amendment ? 2 : 1);
  return ending(a) - ending(b) || stage(a) - stage(b);
}

/** `10-K for fiscal 2024`, `earnings release for Q2 2023`. */
export function describeListing({ kind, form, period }: Pick<Listing, 'kind' | 'form' | 'period'>): string {
  const name = kind === 'release' ? 'earnings release' : (form ?? `${kind} report`);
  if (!period) return name;
  return `${name} for ${period.quarter ? `Q${period.quarter}` : 'fiscal'} ${period.fiscalYear}`;
}
