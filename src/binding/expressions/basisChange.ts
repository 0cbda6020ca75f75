import { byIssue, type Listing } from '../../library/listing';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import { missingIn, type Bound, type Origin, type Printing } from './bound';
import { agree, differMaterially } from './likeness';
import { issuedBy } from './precedence';

/** A figure that was recast between two of the filings that one calculation draws on. */
export interface BasisChange {
  period: Period;
  before: Printing;
  after: Printing;
  /** The operand that is on the basis from before. */
  stale: Origin;
}

export function originsOf({ choices }: Pick<Bound, 'choices'>): Origin[] {
  return [...new Set(choices.flatMap(({ origin }) => origin ?? []))];
}

function recastBetween(printings: Printing[], period: Period, stale: Origin, until: Listing): BasisChange | undefined {
  const since = issuedBy(printings, until);
  const after = since.findLast((each) => agree(each, since[0]!));
  const before = issuedBy(since, stale.basisOf)[0] ?? since.at(-1);
  return before && after && differMaterially(before, after) ? { period, before, after, stale } : undefined;
}

/** A 10-Q that has itself recast the year before is already on the basis of the 10-K that follows it. */
function isAhead({ basisOf, printings, cited }: Origin): boolean {
  return basisOf.kind !== 'annual' && issuedBy(printings, basisOf).some((each) => differMaterially(each, cited));
}

/** The periods that both an older operand's filing and a later one may print, and so show a recast between them. */
function overlapping(stale: Origin, later: Origin): Period[] {
  const filed = stale.basisOf.period!;
  const first = Math.min(stale.period.fiscalYear + 1, filed.fiscalYear - (filed.quarter ? 1 : 0));
  const years = Array.from({ length: Math.max(0, later.period.fiscalYear - first + 1) }, (_, index) => ({
    fiscalYear: first + index,
  }));
  return [stale.period, ...(stale.period.quarter ? [yearsBefore(stale.period, -1)] : []), ...years];
}

/** Where a calculation's operands are not all on one basis. */
export function basisChangeIn(bound: Pick<Bound, 'choices'>): BasisChange | undefined {
  const origins = originsOf(bound).sort((a, b) => byIssue(b.basisOf, a.basisOf));
  // A figure that is set against its own restatement is meant to differ from it.
  if (new Set(origins.map(({ basis }) => basis === 'original')).size > 1) return undefined;
  const ahead = origins.filter(isAhead).map(({ basisOf }) => basisOf);
  for (const later of origins) {
    for (const stale of origins.filter(
      ({ basisOf }) => byIssue(basisOf, later.basisOf) < 0 && !ahead.includes(basisOf),
    )) {
      const own = recastBetween(later.printings, later.period, stale, later.basisOf);
      if (own) return own;
      const figures = [stale, later].flatMap(({ cited }) => cited.best.choices.flatMap(({ figure }) => figure ?? []));
      for (const period of stale.key === later.key ? overlapping(stale, later) : []) {
        const change = recastBetween(stale.printingsFor(period, figures), period, stale, later.basisOf);
        if (change) return change;
      }
    }
  }
  return undefined;
}

/**
 * A calculation as it stood in the last filing by which all its operands were on one basis, if there was one.
 * @param bindAsOf Binds it with no filing later than the one given.
 */
export function onOneBasis(mixed: Bound, bindAsOf: (last: Listing) => Bound[]): Bound[] | undefined {
  const filings = [...new Set(originsOf(mixed).map(({ basisOf }) => basisOf))].sort((a, b) => byIssue(b, a));
  for (const last of filings) {
    const bounds = bindAsOf(last);
    const [best] = bounds;
    const isAsSure =
      best && !missingIn(best) && best.choices.length >= mixed.choices.length / 2 && best.score > mixed.score - 1;
    if (isAsSure && !basisChangeIn(best)) return bounds;
  }
  return undefined;
}

/** Drops the other readings that reach, by another row, the very amounts that the best reading's figures were chosen over. */
export function withoutSuperseded(bounds: Bound[]): Bound[] {
  const [best] = bounds;
  if (!best) return bounds;
  const sizesIn = ({ choices }: Bound): number[] =>
    choices.flatMap(({ figure }) => (figure?.value ? Math.abs(figure.value) : []));
  const passedOver = originsOf(best).flatMap(({ printings, cited }) => printings.filter((each) => !agree(each, cited)));
  const superseded = passedOver.flatMap((each) => sizesIn(each.best)).filter((size) => !sizesIn(best).includes(size));
  return bounds.filter((bound) => !sizesIn(bound).some((size) => superseded.includes(size)));
}
