import { groupBy } from '../groupBy';
import type { Axis, Breakdown } from '../meaning';
import { nameKey } from '../members/names';
import type { Chance } from '../model/linear';
import type { Draft, Whole } from './drafts';

/** The ways in which a company as a whole is split. */
export const MAIN_AXES: Axis[] = ['segment', 'product', 'region'];
const AXIS_ORDER = [...MAIN_AXES, 'share-class', 'other'];

/** Each draft's chance of being the company's breakdown on an axis, and the chance that none is. */
type Choose = (axis: Axis) => Chance<Draft | undefined>[];

function namesIn({ members }: Draft): string {
  return members
    .map(({ name }) => nameKey(name))
    .sort()
    .join('|');
}

function inOrder(drafts: Draft[]): Draft[] {
  const orderOf = ({ breakdown, gap, isTagged, members }: Draft): number[] => [
    breakdown.within.length,
    gap,
    AXIS_ORDER.indexOf(breakdown.axis),
    Number(!isTagged),
    -members.length,
  ];
  return drafts.toSorted(
    (a, b) =>
      orderOf(a)
        .map((each, at) => each - orderOf(b)[at]!)
        .find(Boolean) ?? 0,
  );
}

/** The company's breakdown on an axis: the one that its tags give, or else the model's. */
function leaderOn(axis: Axis, drafts: Draft[], choose: Choose): Draft | undefined {
  // Segments need not add up to the company, but tagged products or regions that do not may be only some of them.
  const tagged = inOrder(drafts).find(
    ({ breakdown, isTagged, gap }) =>
      isTagged && breakdown.axis === axis && breakdown.within.length === 0 && (axis === 'segment' || gap === 0),
  );
  if (tagged) return tagged;
  const chances = choose(axis).flatMap(({ name, chance }) => (name ? { draft: name, chance } : []));
  const chanceOf = (some: typeof chances): number => some.reduce((sum, { chance }) => sum + chance, 0);
  // Drafts with the same members do not compete, so their chances are added.
  const [pool] = [...groupBy(chances, ({ draft }) => namesIn(draft)).values()].sort(
    (a, b) => chanceOf(b) - chanceOf(a),
  );
  return pool && chanceOf(pool) > 1 - chanceOf(chances) ? pool[0]!.draft : undefined;
}

/** Expenses by kind split their total, and the steps down to a profit do not. */
function isPlainSplit({ breakdown: { lines }, depth }: Draft, { placed }: Whole): boolean {
  const totals = lines.flatMap(({ role, figures }) => (role === 'total' ? figures : []));
  const largest = Math.max(...totals.map(({ value }) => Math.abs(value)));
  const isOwn = placed.some(({ figure, members }) => members.length === 0 && totals.includes(figure));
  return depth === 1 && isOwn && lines.every(({ figures }) => figures.every(({ value }) => Math.abs(value) <= largest));
}

/** The company's breakdown on each main axis, then its others by how near they come to its figure, then its segments'. */
export function breakdownsOf(whole: Whole, drafts: Draft[], choose: Choose): Breakdown[] {
  const leaders = MAIN_AXES.flatMap((axis) => leaderOn(axis, drafts, choose) ?? []);
  const figuresIn = ({ members }: Draft): unknown[] => members.flatMap(({ figures }) => figures);
  const led = new Set(leaders.flatMap(figuresIn));
  const named = drafts.filter(({ depth }) => depth === 0);
  const taken = new Set([...led, ...named.flatMap(figuresIn)]);
  const others = named.flatMap((draft) => {
    const same = draft.breakdown.within.length === 0 && leaders.find((leader) => namesIn(leader) === namesIn(draft));
    if (!same) return draft;
    return figuresIn(draft).every((figure) => led.has(figure)) ? [] : draft.on(same.breakdown.axis);
  });
  const unnamed = drafts.filter(
    (draft) => isPlainSplit(draft, whole) && !figuresIn(draft).some((each) => taken.has(each)),
  );
  return [...inOrder(leaders), ...inOrder([...others, ...unnamed])].map(({ breakdown }) => breakdown);
}
