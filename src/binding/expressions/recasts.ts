import type { Figure } from '../../filing/filing';
import { byIssue, describeListing, type Listing } from '../../library/listing';
import { describePeriod, type Period } from '../../period/period';
import { display } from '../../program/display';
import { basisChangeIn } from './basisChange';
import type { Bound, Origin, Printing } from './bound';
import { agree } from './likeness';

/** What one filing prints for a figure. */
export interface Printed {
  listing: Listing;
  figure: Figure;
  /** In base units, with the sign that an answer gives it, on that filing's own share basis. */
  value: number;
}

/** An operand that filings disagree on. */
export interface Recast {
  period: Period;
  used: Printed;
  /** The first printing, or the latest if an earlier one was used. */
  other: Printed;
  /** The first filing with the later amount. */
  recastIn: Listing;
}

function printedIn({ listing, best }: Printing): Printed {
  return { listing, figure: best.choices[0]!.figure!, value: best.value };
}

function amountOf({ figure, value }: Printed): string {
  return display(value, figure.unit, {}, figure.scale ?? undefined);
}

function titleOf({ figure }: Printed, period: Period): string {
  return `"${figure.label}" for ${describePeriod({ ...period, end: undefined })}`;
}

export function recastOf({ period, printings, cited }: Origin): Recast[] {
  const oldestFirst = printings.toReversed();
  const reports = oldestFirst.filter(({ listing }) => listing.kind !== 'release');
  const other = [printings[0], ...reports, ...oldestFirst].find((each) => each && !agree(each, cited));
  if (!other) return [];
  const later = byIssue(other.listing, cited.listing) < 0 ? cited : other;
  const first = printings.findLast((each) => agree(each, later)) ?? later;
  return [{ period, used: printedIn(cited), other: printedIn(other), recastIn: first.listing }];
}

export function recastNote({ period, used, other, recastIn }: Recast): string {
  const isLatest = byIssue(other.listing, used.listing) < 0;
  const [before, after] = isLatest ? [other, used] : [used, other];
  const earlier = `${amountOf(before)} in the ${describeListing(before.listing)}`;
  return `${titleOf(used, period)} was ${earlier}. The ${describeListing(recastIn)} recast it to ${amountOf(after)}.`;
}

export function whichUsed({ used, other }: Recast): string {
  return `This uses the ${byIssue(other.listing, used.listing) < 0 ? 'later' : 'earlier'} figure.`;
}

/** Says so where a calculation or a series of values runs across a recast. */
export function basisNotes(bound: Pick<Bound, 'choices'>): string[] {
  const change = basisChangeIn(bound);
  if (!change) return [];
  const [before, after] = [printedIn(change.before), printedIn(change.after)];
  const recast = `${titleOf(after, change.period)} from ${amountOf(before)} to ${amountOf(after)}`;
  return [
    `The basis changes: the ${describeListing(after.listing)} recast ${recast}, and no filing gives ${describePeriod({ ...change.stale.period, end: undefined })} on that basis.`,
  ];
}
