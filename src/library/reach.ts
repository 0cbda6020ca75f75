import { isTrailing, positionOf, type Period } from '../period/period';
import { quartersBefore, yearsBefore } from '../period/shift';
import type { Company } from './company';
import { describeListing, type Listing } from './listing';

/** The last year for which a 10-K had to print five years of selected data. */
const LAST_SELECTED_DATA = 2020;
/** A release may tabulate this many quarters before its own. */
const RELEASED_QUARTERS = 5;

export function isWholeYear({ quarter = 4, months }: Period): boolean {
  return quarter === 4 && (!months || months === 12);
}

/** Whether a filing is one of those that usually print a period, or the balance at its end. */
export function mayPrint({ kind, period: own }: Listing, period: Period, isBalance: boolean): boolean {
  const quarters = own ? positionOf(own) - positionOf(period) : -1;
  if (!own || quarters < 0) return false;
  if (kind === 'annual') {
    if (!isWholeYear(period)) return quarters < 8;
    return quarters <= (own.fiscalYear <= LAST_SELECTED_DATA ? 16 : 8);
  }
  if (quarters === 0 || quarters === 4) return true;
  return isWholeYear(period) ? isBalance && quarters < 4 : kind === 'release' && quarters <= RELEASED_QUARTERS;
}

/** Whether a filing's primary statements, and not only a summary or a note, usually cover a period. */
export function hasStatementFor(listing: Listing, period: Period, isBalance: boolean): boolean {
  if (!listing.hasStatements || !mayPrint(listing, period, isBalance)) return false;
  if (listing.kind === 'annual' && !isWholeYear(period) && !(isBalance && period.quarter === 4)) return false;
  return positionOf(listing.period!) - positionOf(period) <= (isBalance ? 4 : 8);
}

/** The report that closes a period, in words, and whether the company's filings include it. */
export function reportFor(
  { filings }: Company,
  { fiscalYear, quarter = 4 }: Period,
): { name: string; isHeld: boolean } {
  const kind = quarter === 4 ? 'annual' : 'quarterly';
  const annualForm = filings.find((each) => each.kind === 'annual' && each.form?.includes('-F'))?.form?.slice(0, 4);
  const form = quarter === 4 ? (annualForm ?? '10-K') : annualForm ? 'interim report' : '10-Q';
  const period = { fiscalYear, ...(quarter < 4 && { quarter }) };
  const held = filings.filter(
    (each) => each.kind === kind && each.period && positionOf(each.period) === positionOf(period),
  );
  const isHeld = held.some(({ hasStatements }) => hasStatements);
  const name = describeListing({ kind, form, period });
  return { name: held.length > 0 && !isHeld ? `${name} with its statements` : name, isHeld };
}

/** The reports that a period's figures are printed in or worked out from, and that the company's filings lack. */
export function reportsLacking(company: Company, period: Period, isBalance: boolean): string[] {
  const own = reportFor(company, period);
  if (isBalance || isWholeYear(period)) return own.isHeld ? [] : [own.name];
  const start = isTrailing(period)
    ? { fiscalYear: period.fiscalYear - 1 }
    : quartersBefore(period, (period.months ?? 3) / 3);
  // A 10-Q prints its own quarter, though its cash flows only for the year to date.
  const needsStart =
    isTrailing(period) || (start.fiscalYear === period.fiscalYear && (own.isHeld || period.quarter === 4));
  // A report prints the same period of the year before beside its own.
  const isPrinted = (each: Period): boolean =>
    [each, yearsBefore(each, -1)].some((at) => reportFor(company, at).isHeld);
  return [period, ...(needsStart ? [start] : [])]
    .filter((each) => !isPrinted(each))
    .map((each) => reportFor(company, each).name);
}
