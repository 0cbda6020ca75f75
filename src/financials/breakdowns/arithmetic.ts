import type { Figure } from '../../filing/filing';
import { groupBy } from '../groupBy';
import type { Sum } from '../meaning';
import { labelOf, memberName } from '../members/names';
import type { Printed } from '../printed';
import { roleByName } from './roles';
import { type MemberSet, merged, type Share, sumsOver } from './sets';

/** How many levels of subtotals are opened: none, as for segments, one, or all, as for the products within them. */
const DEPTHS = [1, 2, 5];

/** What tells a part from the others in its sum: its column in a sum across, else its label or the heading over it. */
function shareIn({ total, parts }: Sum, figure: Figure, printed: Printed): Share {
  const series = printed.seriesOf(figure)!;
  if (figure.factId === total.factId) return { name: series.heading, figure };
  const isNamesake = parts.some((other) => other.figure !== figure && other.figure.label === figure.label);
  const isUnnamed = roleByName(figure.label) === 'subtotal' && !/segment/i.test(figure.label);
  const name = isNamesake || isUnnamed ? figure.parents.at(-1) : undefined;
  return { name: memberName(name ?? labelOf(series)), figure };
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

function isAcross({ total, parts }: Sum): boolean {
  return parts[0]?.figure.factId === total.factId;
}

/** The sum that a figure is the total of in one direction, unless it takes away something that could be a member. */
function splitting(figure: Figure, across: boolean, printed: Printed): Sum | undefined {
  const sum = printed.sums
    .with(figure)
    .find((each) => each.kind === 'total' && each.total === figure && isAcross(each) === across);
  const isSplit = sum?.parts.every(
    (part) => part.sign === 1 || roleByName(shareIn(sum, part.figure, printed).name) !== 'member',
  );
  return isSplit ? sum : undefined;
}

/** A sum's parts, down to a depth. A subtotal with no name of its own is always opened, and a corporate one never. */
function opened(sum: Sum, depth: number, printed: Printed, owner = ''): (Share & { owner: string })[] {
  return sum.parts.flatMap(({ figure }) => {
    const share = { ...shareIn(sum, figure, printed), owner };
    const role = roleByName(share.name);
    const left = role === 'subtotal' ? depth : role === 'member' ? depth - 1 : 0;
    const inner = left > 0 && splitting(figure, isAcross(sum), printed);
    return inner ? [...opened(inner, left, printed, share.name), { ...share, encloses: true }] : share;
  });
}

/** Parts of one name are told apart by their subtotals. Where most share a name, they are a grid and no one list. */
function cutOf(sum: Sum, depth: number, printed: Printed): Share[] {
  const shares = opened(sum, depth, printed);
  const byName = groupBy(shares, ({ name }) => name);
  const shared = shares.filter(({ name }) => byName.get(name)!.length > 1);
  return shared.length * 3 > shares.length
    ? []
    : shares.map((share) =>
        shared.includes(share) ? { ...share, name: `${share.owner} ${share.name}`.trim() } : share,
      );
}

/** What some totals add up, at each depth in turn. It needs no knowledge of which rows are members, or of what. */
export function cutsOf(totals: Figure[], printed: Printed): MemberSet[][] {
  const rows = [...groupBy(new Set(totals), (figure) => printed.seriesOf(figure)).values()].flatMap((figures) =>
    [false, true].map((across) => figures.flatMap((figure) => splitting(figure, across, printed) ?? [])),
  );
  const cuts = DEPTHS.map((depth) => rows.map((sums) => sums.flatMap((sum) => cutOf(sum, depth, printed))));
  return cuts.map((level, at) =>
    merged(
      level
        .filter((shares, row) => shares.length > (cuts[at - 1]?.[row]!.length ?? 0))
        .map((shares) => ({ axis: 'other', within: [], shares })),
    ),
  );
}
