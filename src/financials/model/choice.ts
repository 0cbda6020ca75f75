import type { Figure } from '../../filing/filing';
import { expectedUnit, type Term } from '../../glossary/term';
import { type Items, rankIn } from '../items';
import { type Printed, statementOf } from '../printed';
import { haveSameSize } from '../rounding';
import { parentOf, type Series } from '../series';
import { describeOpening, standingPerShare, standingToAllowance, standingToOutsiders } from './cues';
import { type Add, type Chance, favoured, logChance, type Option } from './linear';
import { addWords } from './wording';

/** A figure that may be the one meant by a line item and a period. */
export interface Candidate {
  figure: Figure;
  series: Series;
  concepts: Chance[];
  /** The chance that it is for the whole company. */
  whole: number;
  /** From `periodFit`. */
  fit: number;
}

export function chanceOfItem(item: Term, concepts: Chance[]): number {
  return concepts.reduce((sum, { name, chance }) => (rankIn(item, name) < 0 ? sum : sum + chance), 0);
}

function describeCandidate(
  addOwn: Add,
  item: Term,
  candidate: Candidate,
  all: Candidate[],
  printed: Printed,
  items: Items,
): void {
  const { figure, series, concepts, whole, fit } = candidate;
  const add = favoured(addOwn);
  const home = item.lineItem?.statement;
  const chance = chanceOfItem(item, concepts);
  const placeOf = (each: Series): string =>
    !each.table ? 'sentence' : !statementOf(each) ? 'table' : home === statementOf(each) ? 'home' : 'statement';
  const hasHome = printed.filing.tables.some(({ statement }) => statement && statement === home);
  const place = `${placeOf(series)} ${home ? hasHome : 'homeless'}`;
  add(place);
  add('item', logChance(chance));
  add(`item ${placeOf(series)}`, chance);
  add('whole', logChance(whole));
  add(`whole ${placeOf(series)}`, whole);
  add('fit', fit);
  add(`unit ${figure.unit.kind === expectedUnit(item) || figure.unit.kind}`);
  for (const { name, chance: share } of concepts) {
    const rank = rankIn(item, name);
    if (rank >= 0) add(`rank ${Math.min(rank, 2)}`, share);
    if (rank >= 0) addOwn(`${item.term} as ${name}`, share);
  }
  const named = items.namedBy(series);
  if (named.length > 0) add(`named ${named.includes(item)} ${placeOf(series)}`);
  if (printed.twinsOf(series).some((twin) => placeOf(twin) === 'home')) add('twin at home');
  if (figure.value === 0) add('zero');
  addOwn(`${item.term} ${placeOf(series)}`);
  addWords(addOwn, `${item.term}:`, series.label);
  addWords(addOwn, 'l:', series.label);
  addWords(addOwn, 'p:', parentOf(series));
  describeOpening(add, series, [item], items, placeOf(series));
  if (figure.period?.months !== undefined && home)
    add(`lasts ${(figure.period.months === 0) === (home === 'balance')}`);
  // An amount per share may be called only "Net income", under a heading that says the rest.
  const standings = standingPerShare(series);
  const isNamedAbove = standings.length > 0 && series.table && !/share|unit|eps/i.test(series.label);
  const likenesses = items.likeness.of(isNamedAbove ? `${parentOf(series) ?? ''} ${series.label}` : series.label);
  for (const standing of standings) addOwn(item.term, 1.5, standing);
  const [likeness, [best = 0]] = [likenesses.get(item.lineItem!.concepts![0]!) ?? 0, likenesses.values()];
  add('likeness', likeness, placeOf(series));
  add('more like another', best - likeness);
  const outsiders = standingToOutsiders(series, printed);
  if (outsiders) addOwn(item.term, 2, outsiders);
  const allowance = standingToAllowance(series);
  if (allowance) addOwn(item.term, 2, allowance);

  // Of two likely rows in a table, one is mostly worked from the other, as the parent's income is from the group's.
  const rivals = all.filter((other) => other.series.table === series.table && !haveSameSize(other.figure, figure));
  const claimOf = (some: Candidate[]): number =>
    Math.max(0, ...some.map((other) => chanceOfItem(item, other.concepts) * other.whole));
  if (!series.table) return;
  addOwn(`${item.term} rival before`, claimOf(rivals.filter((other) => other.figure.span.start < figure.span.start)));
  addOwn(`${item.term} rival after`, claimOf(rivals.filter((other) => other.figure.span.start > figure.span.start)));
  const total = printed.totalOf(series)?.series;
  add('part of a rival', claimOf(rivals.filter((other) => other.series === total)));
  add('total of a rival', claimOf(rivals.filter((other) => printed.totalOf(other.series)?.series === series)));
  const inSameSum = claimOf(rivals.filter((other) => total && printed.totalOf(other.series)?.series === total));
  add('added to a rival', inSameSum);
  addOwn(`${item.term} added to a rival`, inSameSum * 2);
  if (total && named.includes(item) && items.namedBy(total).includes(item)) add('part of its namesake');
  if (figure.value === 0) add('zero beside a rival', claimOf(rivals));
  const isNamed = (other: Candidate): boolean => items.namedBy(other.series).includes(item);
  if (!isNamed(candidate) && rivals.some(isNamed)) add('a rival is named', 1, placeOf(series));
  add('stronger rival', Math.max(0, claimOf(rivals) - chance * whole));
  if (placeOf(series) === 'home') return;
  add(
    'rival at home',
    claimOf(all.filter((other) => placeOf(other.series) === 'home' && !haveSameSize(other.figure, figure))),
  );
}

/** The group's figure, where the parent's is on offer too. Outside owners' share is added to equity, and taken from income. */
function isTheGroups({ series }: Candidate, all: Candidate[], printed: Printed): boolean {
  const [group, parent] =
    statementOf(series) === 'balance'
      ? ['after outsiders', 'before outsiders']
      : ['before outsiders', 'after outsiders'];
  const isNext = (other: Series): boolean =>
    printed.partsOf(series).includes(other) || printed.partsOf(other).includes(series);
  return (
    standingToOutsiders(series, printed) === group &&
    all.some(
      ({ series: other }) =>
        isNext(other) && printed.partsOf(other).length > 0 && standingToOutsiders(other, printed) === parent,
    )
  );
}

/** Each candidate, and the chance that the filing does not print the item at all. */
export function choicesFor(
  item: Term,
  all: Candidate[],
  printed: Printed,
  items: Items,
): Option<Candidate | undefined>[] {
  const candidates = all.filter((each) => !(item.lineItem?.wider && isTheGroups(each, all, printed)));
  return [
    ...candidates.map((name): Option<Candidate> => ({
      name,
      describe: (add) => describeCandidate(add, item, name, candidates, printed, items),
    })),
    {
      name: undefined,
      describe(add) {
        favoured(add)('none');
        add(`${item.term} none`);
      },
    },
  ];
}
