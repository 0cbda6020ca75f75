import type { Draft } from '../breakdowns/drafts';
import type { Axis, BreakdownLine } from '../meaning';
import { nameKey } from '../members/names';
import { type Add, favoured, logChance, type Option } from './linear';
import { topicsOf } from './parts';
import type { Predictions } from './predictions';

/** The shares by which a set may miss its total: not at all, by a small unallocated amount, by eliminations, or widely. */
const GAPS = [0, 0.02, 0.15, 0.5];

function describeDraft(
  addAny: Add,
  { breakdown, members, gap, depth }: Draft,
  was: Axis,
  predictions: Predictions,
): void {
  const { printed, parts } = predictions;
  const { axis, lines, foots, item } = breakdown;
  const add: Add = (name, value = 1) => {
    addAny(name, value * 0.7);
    addAny(name, value, axis);
  };
  const shareThat = (test: (line: BreakdownLine) => unknown): number => members.filter(test).length / members.length;
  const seriesOf = ({ figures }: BreakdownLine) => printed.seriesOf(figures[0]!)!;
  const isRevenue = item?.lineItem?.concepts?.[0] === 'Revenues';

  add(`of revenue ${isRevenue}`);
  add(depth > 0 ? `cut ${depth}` : was === axis ? 'named on its axis' : `named ${was}`);
  add(`gap ${GAPS.findIndex((most) => gap <= most)}`);
  add(`gap ${gap === 0} of revenue ${isRevenue}`);
  add(`foots ${foots}`);
  add('members', Math.log(members.length) / 2);
  if (members.length === 1) add('alone');
  const { counts } = parts.uses;
  add(`count ${counts.size === 0 ? 'untold' : counts.has(members.length) || (Math.max(...counts) === 1 && 'single')}`);
  for (const role of new Set(lines.map((line) => line.role))) add(`has ${role}`, 0.7);
  add(
    'negative',
    shareThat(({ figures }) => figures[0]!.value < 0),
  );

  // What all of its names are says more than what most are: one stray row spoils a set.
  const marksOf = ({ name }: BreakdownLine): string[] => {
    const kind = parts.kindOf(name);
    const uses = kind === 'item' ? [] : parts.uses.of(name);
    return [...kind.split('+'), ...uses, ...(uses.includes('profit') && uses.includes('revenue') ? ['business'] : [])];
  };
  for (const mark of new Set(members.flatMap(marksOf))) {
    const share = shareThat((line) => marksOf(line).includes(mark));
    add(`share ${mark}`, share);
    if (share === 1) add(`all ${mark}`);
  }
  const subtotals = lines.filter(({ role }) => role === 'subtotal');
  if (subtotals.some((line) => marksOf(line).includes('business'))) add('within a business');

  const chanceOf = (wanted: string): number =>
    members.reduce((sum, line) => {
      const around = predictions.namesAround(seriesOf(line));
      const own = around.find(({ name }) => nameKey(name.text) === nameKey(line.name)) ?? around.at(-1);
      return sum + (own?.axes.find(({ name }) => name === wanted)?.chance ?? 0);
    }, 0) / members.length;
  favoured(add)('axis', chanceOf(axis));
  add('axis, at all', logChance(chanceOf(axis)));
  add('no member', chanceOf('none'));
  add(
    'whole',
    shareThat((line) => predictions.wholeChance(seriesOf(line)) > 0.5),
  );

  const tables = new Set(members.map((line) => seriesOf(line).table!));
  const [table] = tables;
  add(tables.size > 1 ? 'a table each' : table!.statement ? 'on a statement' : 'in one table');
  for (const topic of topicsOf(table!)) add(topic, 0.5);
}

/**
 * The drafts that may be the company's breakdown on an axis, and last, none of them. Tags settle a set's axis, except
 * that segments may be regions too.
 */
export function splitsOn(axis: Axis, drafts: Draft[], predictions: Predictions): Option<Draft | undefined>[] {
  const isOpen = ({ breakdown, members, depth }: Draft): boolean =>
    breakdown.within.length === 0 &&
    (breakdown.axis === axis ||
      axis === 'region' ||
      (depth === 0 && breakdown.axis === 'other') ||
      !members.every(({ figures }) => figures.some(({ xbrl }) => xbrl)));
  const options = drafts.filter(isOpen).flatMap((draft): Option<Draft> | [] => {
    const name = draft.on(axis);
    return name.members.length > 0
      ? { name, describe: (add) => describeDraft(add, name, draft.breakdown.axis, predictions) }
      : [];
  });
  return [...options, { name: undefined, describe: (add) => favoured(add)('none', 1, axis) }];
}
