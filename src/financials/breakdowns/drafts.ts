import type { Figure } from '../../filing/filing';
import type { Term } from '../../glossary/term';
import { groupBy } from '../groupBy';
import type { Axis, Breakdown, BreakdownLine } from '../meaning';
import { type Printed, statementOf } from '../printed';
import { roundingOf } from '../rounding';
import { periodKey } from '../series';
import { completed, cutsOf } from './arithmetic';
import { finestProducts } from './finest';
import { linesOf, roleByName } from './roles';
import { keyOfMembers, type MemberSet, merged, type Placed, setsOf, sumsOver } from './sets';

/** What a breakdown needs to know of the figures that it splits. */
export interface Whole {
  item?: Term;
  /** Its figures in tables, the members' among them. */
  placed: Placed[];
  /** The consolidated figure for the period of another. */
  figureLike: (other: Figure) => Figure | undefined;
  signOf: (figure: Figure) => number;
}

/** A set of figures that may be a breakdown. */
export interface Draft {
  breakdown: Breakdown;
  members: BreakdownLine[];
  /** The share by which its lines miss the figure that is meant. */
  gap: number;
  /** How many levels of a sum it was cut from; 0 if it was gathered by its members' names. */
  depth: number;
  /** The filer's tags put its members on its axis. */
  isTagged: boolean;
  /** The same set on another axis, where its lines may have other roles. */
  on: (axis: Axis) => Draft;
}

/** For each period of a set, the figure that it splits: the total printed with it, or else the one printed elsewhere. */
function totalsOf(set: MemberSet, whole: Whole, printed: Printed): Figure[] {
  const own = new Set(set.shares.map(({ figure }) => figure));
  const printedTotals = sumsOver(own, printed).flatMap(({ total }) => (own.has(total) ? [] : total));
  const enclosing = whole.placed
    .filter(({ members }) => keyOfMembers(members) === keyOfMembers(set.within))
    .map(({ figure }) => figure);
  return [...groupBy(own, ({ period }) => periodKey(period))].flatMap(([key, [first]]) => {
    const inPeriod = ({ period }: Figure): boolean => periodKey(period) === key;
    const printedTotal = printedTotals.findLast(inPeriod);
    if (printedTotal && enclosing.includes(printedTotal)) return printedTotal;
    return (set.within.length === 0 ? whole.figureLike(first!) : enclosing.findLast(inPeriod)) ?? printedTotal ?? [];
  });
}

/** By what share of the total the lines miss it, in the period where they come closest; 0 within rounding. */
function gapOf(lines: BreakdownLine[], totals: Figure[], { signOf }: Whole): number {
  const figures = lines.flatMap(({ role, figures }) => (role === 'subtotal' ? [] : figures));
  const eliminated = new Set(lines.flatMap(({ role, figures }) => (role === 'elimination' ? figures : [])));
  const takingAway = (part: Figure): number => (eliminated.has(part) ? -1 : 1);
  const gaps = totals.map((total) => {
    const parts = figures.filter(({ period }) => periodKey(period) === periodKey(total.period));
    const sums = [() => 1, signOf, takingAway].map((sign) =>
      Math.abs(parts.reduce((sum, part) => sum + sign(part) * part.value, 0)),
    );
    const gap = Math.min(...sums.map((sum) => Math.abs(sum - Math.abs(total.value))));
    return gap <= [total, ...parts].reduce((sum, figure) => sum + roundingOf(figure), 0)
      ? 0
      : gap / Math.abs(total.value);
  });
  return Math.min(Number.MAX_VALUE, ...gaps);
}

function draftOf(set: MemberSet, depth: number, whole: Whole, printed: Printed, isGuessed = depth > 0): Draft {
  const { axis, within } = set;
  const lines = linesOf(set, printed);
  const totals = totalsOf(set, whole, printed);
  const meant = within.length > 0 ? totals : totals.map((total) => whole.figureLike(total) ?? total);
  const total: BreakdownLine[] = totals[0]
    ? [{ name: totals[0].label || 'Total', role: 'total', figures: totals }]
    : [];
  const members = lines.filter(({ role }) => role === 'member');
  return {
    breakdown: {
      item: whole.item,
      axis,
      within,
      lines: [...lines, ...total],
      foots: gapOf(lines, totals, whole) === 0,
    },
    members,
    gap: gapOf(lines, meant, whole),
    depth,
    isTagged: !isGuessed && members.every(({ figures }) => figures.some(({ xbrl }) => xbrl)),
    on: (other) => draftOf({ ...set, axis: other }, depth, whole, printed, isGuessed || other !== axis),
  };
}

/** The figures that may be totals of the company's members: its own, the segments' subtotal, and repeats of a statement's. */
function possibleTotals({ placed }: Whole, printed: Printed): Figure[] {
  const totals = placed.filter(({ members }) => members.every(({ name }) => roleByName(name) === 'subtotal'));
  const stated = new Set(totals.map(({ series }) => series).filter(statementOf));
  const repeats = [...stated].flatMap((series) => printed.twinsOf(series)).filter((twin) => !statementOf(twin));
  return [...totals.map(({ figure }) => figure), ...repeats.flatMap(({ figures }) => figures)].filter(
    ({ period, change }) => period && !change,
  );
}

/** Every set that may split some figures: those that their members' names make, and those that the arithmetic does. */
export function draftsOf(whole: Whole, printed: Printed): Draft[] {
  const named = setsOf(whole.placed.filter(({ members }) => members.length > 0)).map((set) => completed(set, printed));
  return [merged([...named, ...finestProducts(whole.placed)]), ...cutsOf(possibleTotals(whole, printed), printed)]
    .flatMap((sets, depth) => sets.map((set) => draftOf(set, depth, whole, printed)))
    .filter(({ members, breakdown }) => members.length > 1 || (members.length > 0 && breakdown.foots));
}
