import type { Figure } from '../../filing/filing';
import type { Term } from '../../glossary/term';
import { groupBy } from '../groupBy';
import type { Breakdown, BreakdownLine, Role } from '../meaning';
import { nameKey } from '../members/names';
import type { Printed } from '../printed';
import { roundingOf } from '../rounding';
import { periodKey } from '../series';
import { completed, partsAsSets, sumsOver } from './arithmetic';
import { finestProducts } from './finest';
import { keyOfMembers, type MemberSet, merged, type Placed, setsOf } from './sets';

const ROLES: [RegExp, Role][] = [
  [/eliminat|inter-?(?:segment|company)|consolidat\w+ adjust/i, 'elimination'],
  [
    /^(?:(?:total|all) )?(?:operating |reportable |business )?segments?\b|^(?:sub-?)?totals?$|^worldwide$|^consolidated$|^$/i,
    'subtotal',
  ],
  [
    /\bcorporate\b(?! (?:and|&) invest| bank| lend| client| solution| pay)|unallocated|not allocated|reconcil|headquarters|hedging|-level\b|adjustments?$|significant items|^less\b|^corp\.|^all other$/i,
    'corporate',
  ],
];
const AXIS_ORDER = ['segment', 'product', 'region', 'share-class', 'other'];

/** What a breakdown needs to know of the figures that it splits. */
export interface Whole {
  item?: Term;
  /** Its figures in tables, the members' among them. */
  placed: Placed[];
  /** The consolidated figure for the period of another. */
  figureLike: (other: Figure) => Figure | undefined;
  signOf: (figure: Figure) => number;
}

function roleOf(name: string, figures: Figure[]): Role {
  const tagged = figures.flatMap(({ xbrl }) => Object.values(xbrl?.dimensions ?? {}));
  const isReconciling = tagged.some((member) =>
    /:(?:CorporateNonSegment|MaterialReconcilingItems|CorporateAndReconcilingItems)Member$/.test(member),
  );
  return ROLES.find(([pattern]) => pattern.test(name))?.[1] ?? (isReconciling ? 'corporate' : 'member');
}

function linesOf({ shares }: MemberSet, printed: Printed): BreakdownLine[] {
  const own = new Set(shares.map(({ figure }) => figure));
  const adding = sumsOver(own, printed).filter(({ parts }) => parts.every(({ sign }) => sign === 1));
  const subtotals = new Set([
    ...adding.map(({ total }) => total),
    ...shares.flatMap(({ figure, encloses }) => (encloses ? figure : [])),
  ]);
  return [...groupBy(shares, ({ name }) => nameKey(name) || name).values()].map((alike) => {
    const { name } = alike[0]!;
    const figures = [...groupBy(alike, ({ figure }) => periodKey(figure.period)).values()].map(
      (rows) => rows.at(-1)!.figure,
    );
    const isSubtotal = figures.some((figure) => subtotals.has(figure));
    return {
      name,
      figures,
      role: isSubtotal ? 'subtotal' : roleOf(name, figures),
    };
  });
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
  const gaps = totals.map((total) => {
    const parts = figures.filter(({ period }) => periodKey(period) === periodKey(total.period));
    const [asPrinted, natural] = [() => 1, signOf].map((sign) =>
      Math.abs(parts.reduce((sum, part) => sum + sign(part) * part.value, 0)),
    );
    const gap = Math.min(...[asPrinted!, natural!].map((sum) => Math.abs(sum - Math.abs(total.value))));
    return gap <= [total, ...parts].reduce((sum, figure) => sum + roundingOf(figure), 0)
      ? 0
      : gap / Math.abs(total.value);
  });
  return Math.min(Number.MAX_VALUE, ...gaps);
}

/** The company's own come before a segment's, then those that come nearest to the consolidated figure. */
export function breakdownsOf(whole: Whole, printed: Printed): Breakdown[] {
  const named = setsOf(whole.placed.filter(({ members }) => members.length > 0)).map((set) => completed(set, printed));
  const taken = new Set(named.flatMap(({ shares }) => shares.map(({ figure }) => figure)));
  const consolidated = whole.placed.flatMap(({ figure, members }) => (members.length === 0 ? figure : []));
  const unnamed = partsAsSets(consolidated, printed).filter(
    ({ shares }) => !shares.some(({ figure }) => taken.has(figure)),
  );
  const ranked = merged([...named, ...finestProducts(whole.placed), ...unnamed]).map((set) => {
    const lines = linesOf(set, printed);
    const totals = totalsOf(set, whole, printed);
    const meant = set.within.length > 0 ? totals : totals.map((total) => whole.figureLike(total) ?? total);
    const total: BreakdownLine[] = totals[0]
      ? [{ name: totals[0].label || 'Total', role: 'total', figures: totals }]
      : [];
    const breakdown = {
      item: whole.item,
      axis: set.axis,
      within: set.within,
      lines: [...lines, ...total],
      foots: gapOf(lines, totals, whole) === 0,
    };
    const members = lines.filter(({ role }) => role === 'member').length;
    return {
      breakdown,
      members,
      order: [
        set.within.length,
        gapOf(lines, meant, whole),
        AXIS_ORDER.indexOf(set.axis),
        Number(!set.shares.some(({ figure }) => figure.xbrl)),
        -members,
      ],
    };
  });
  return ranked
    .filter(({ members, breakdown }) => members > 1 || (members > 0 && breakdown.foots))
    .sort((a, b) => a.order.map((each, at) => each - b.order[at]!).find(Boolean) ?? 0)
    .map(({ breakdown }) => breakdown);
}
