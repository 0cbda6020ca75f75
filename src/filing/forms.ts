import type { Filing } from './filing';

type Formed = Pick<Filing, 'form'>;

export const RELEASE = 'Earnings release';
/** The annual report to shareholders, to which some 10-Ks leave their statements. */
export const ANNUAL_REPORT_EXHIBIT = 'EX-13';

export function isRelease({ form }: Formed): boolean {
  return form === RELEASE;
}

export function isAmendment({ form = '' }: Formed): boolean {
  return form.endsWith('/A');
}

/** An annual or quarterly report, amended or not. */
export function isPeriodicReport({ form = '' }: Formed): boolean {
  return /^(?:10-?[KQ]|[24]0-F)/.test(form);
}

/** A 10-K whose statements are in its Exhibit 13. `readFilingWithExhibit` reads the two as one. */
export function lacksStatements(filing: Pick<Filing, 'form' | 'tables'>): boolean {
  return isPeriodicReport(filing) && !filing.tables.some(({ statement }) => statement);
}
