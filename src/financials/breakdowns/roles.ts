import type { Figure } from '../../filing/filing';
import { groupBy } from '../groupBy';
import type { Axis, BreakdownLine, Role } from '../meaning';
import { nameKey } from '../members/names';
import type { Printed } from '../printed';
import { periodKey } from '../series';
import { type MemberSet, sumsOver } from './sets';

const ROLES: [RegExp, Role][] = [
  [/eliminat|inter-?(?:segment|company)|consolidat\w+ adjust/i, 'elimination'],
  [
    /^(?:(?:total|all) )?(?:operating |reportable |business )?segments?\b|^(?:sub-?)?totals?$|^worldwide$|^consolidated$|^(?:total )?company$|^(?:(?:total|net|operating|consolidated) )*(?:revenues?|sales)$|^$/i,
    'subtotal',
  ],
  [
    /\bcorporate\b(?! (?:and|&) invest| bank| lend| client| solution| pay)|unallocated|not allocated|reconcil|headquarters|hedging|-level\b|adjustments?$|(?:significant|special) items|^less\b|^corp\.|^all other$/i,
    'corporate',
  ],
];
/** Among products or regions, "Other" is one more of them. Among segments it is what belongs to none. */
const NO_SEGMENT =
  /^(?:all )?others?(?: segments| businesses| operations)?$|^(?:interest|restructuring|amortization|impairment|(?:stock|share)-based)\b/i;
const RECONCILING = /:(?:CorporateNonSegment|MaterialReconcilingItems|CorporateAndReconcilingItems)Member$/;

export function roleByName(name: string): Role {
  return ROLES.find(([pattern]) => pattern.test(name))?.[1] ?? 'member';
}

function roleOf(name: string, figures: Figure[], axis: Axis): Role {
  const role = roleByName(name);
  const tagged = figures.flatMap(({ xbrl }) => Object.values(xbrl?.dimensions ?? {}));
  const isReconciling =
    tagged.some((member) => RECONCILING.test(member)) || (axis === 'segment' && NO_SEGMENT.test(name));
  return role === 'member' && isReconciling ? 'corporate' : role;
}

/** The figures that a corporate subtotal adds up, and those that lead from the segments' subtotal to the company's total. */
function centralFigures({ shares, axis }: MemberSet, printed: Printed): Set<Figure> {
  const roles = new Map(shares.map(({ name, figure }) => [figure, roleByName(name)]));
  const central = sumsOver(new Set(roles.keys()), printed).flatMap(({ total, parts }) => {
    const figures = parts.map(({ figure }) => figure);
    if (roles.get(total) === 'corporate') return figures;
    const isSegments = axis === 'segment' && /\bsegments?\b/i.test(figures[0]!.label);
    return isSegments && roles.get(figures[0]!) === 'subtotal' ? figures.slice(1) : [];
  });
  return new Set(central);
}

/** A line for each name of a set, with one figure for each period. */
export function linesOf(set: MemberSet, printed: Printed): BreakdownLine[] {
  const { shares, axis } = set;
  const own = new Set(shares.map(({ figure }) => figure));
  const adding = sumsOver(own, printed).filter(({ parts }) => parts.every(({ sign }) => sign === 1));
  const subtotals = new Set([
    ...adding.map(({ total }) => total),
    ...shares.flatMap(({ figure, encloses }) => (encloses ? figure : [])),
  ]);
  const central = centralFigures(set, printed);
  return [...groupBy(shares, ({ name }) => nameKey(name) || name).values()].map((alike): BreakdownLine => {
    const { name } = alike[0]!;
    const figures = [...groupBy(alike, ({ figure }) => periodKey(figure.period)).values()].map(
      (rows) => rows.at(-1)!.figure,
    );
    const role = figures.some((figure) => subtotals.has(figure)) ? 'subtotal' : roleOf(name, figures, axis);
    return { name, figures, role: role === 'member' && figures.some((each) => central.has(each)) ? 'corporate' : role };
  });
}
