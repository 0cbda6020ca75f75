import type { Figure } from '../../filing/filing';
import { groupBy } from '../groupBy';
import type { Sum } from '../meaning';
import { memberName } from '../members/names';
import type { Printed } from '../printed';
import type { MemberSet, Share } from './sets';

/** What tells a part from the others in its sum: its column in a sum across, else its label or the heading over it. */
function shareIn({ total, parts }: Sum, figure: Figure, printed: Printed): Share {
  if (figure.factId === total.factId) return { name: printed.seriesOf(figure)!.heading, figure };
  const isNamesake = parts.some((other) => other.figure !== figure && other.figure.label === figure.label);
  const name = isNamesake || /^(?:total)?$/i.test(figure.label) ? figure.parents.at(-1) : undefined;
  return { name: memberName(name ?? figure.label), figure };
}

/** The sums that add up members of a set, and not a member and other line items. */
export function sumsOver(figures: Set<Figure>, printed: Printed): Sum[] {
  const sums = new Set([...figures].flatMap((figure) => printed.sums.with(figure)));
  return [...sums].filter(({ kind, parts }) => {
    const own = parts.filter(({ figure }) => figures.has(figure)).length;
    return kind === 'total' && own > 1 && own * 2 >= parts.length + Number(parts.some(({ sign }) => sign === -1));
  });
}

/** The set with the other parts of its members' sums, such as eliminations, which have no look of the line item. */
export function completed(set: MemberSet, printed: Printed): MemberSet {
  const own = new Set(set.shares.map(({ figure }) => figure));
  const others = sumsOver(own, printed).flatMap((sum) =>
    sum.parts.flatMap(({ figure }) => (own.has(figure) ? [] : shareIn(sum, figure, printed))),
  );
  const shares = [...groupBy([...set.shares, ...others], ({ figure }) => figure).values()].map(([first]) => first!);
  return { ...set, shares: shares.sort((a, b) => a.figure.span.start - b.figure.span.start) };
}

/** What some totals add up, where that splits them: expenses by kind do, and the steps down to a profit do not. */
export function partsAsSets(totals: Figure[], printed: Printed): MemberSet[] {
  return [...groupBy(totals, (figure) => printed.seriesOf(figure)).values()].flatMap((figures): MemberSet | [] => {
    const sums = figures.flatMap((figure) => printed.sums.totalledBy(figure) ?? []);
    const splits = ({ total, parts }: Sum): boolean =>
      parts.every(({ figure, sign }) => sign === 1 && Math.abs(figure.value) <= Math.abs(total.value));
    if (sums.length === 0 || !sums.every(splits)) return [];
    return {
      axis: 'other',
      within: [],
      shares: sums.flatMap((sum) => sum.parts.map(({ figure }) => shareIn(sum, figure, printed))),
    };
  });
}
