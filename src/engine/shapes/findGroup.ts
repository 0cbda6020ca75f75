import { FigureFinder } from '../../binding/figures/findFigures';
import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import { linesOf } from '../../financials/lines/lines';
import { filingOf, type Subject } from '../../library/subject';
import type { Period } from '../../period/period';
import { figuresOf } from '../../program/operands';
import { atPeriod, queryFor } from '../../query/derive';
import type { Query } from '../../query/query';
import { itemsIn } from '../../query/rewrite';
import type { Split } from '../../query/shapes/shape';
import { contentWords } from '../../text/words';
import type { Answer } from '../answer';
import { mentions, chooseGroup, seenAs, type Chosen } from './chooseGroup';
import { groupOfTerms, groupsOf, membersOf, neighboursOf, type Group } from './groups';
import type { Setting } from './setting';

const NEAREST_FIGURES = 4;

function isSum({ steps }: Answer): boolean {
  return steps.every(({ operation }) => operation === 'add' || operation === 'lookup');
}

/** The figures nearest to a query's words, for a group that has no total of the name asked for. */
function nearestFigures(query: Query, period: Period, { filing }: Subject, { glossary }: Setting): Figure[] {
  const finder = new FigureFinder(filing, glossary, { statements: query.clauses.statements });
  const found = itemsIn(query.select).flatMap((item) => finder.find(item, period));
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, NEAREST_FIGURES)
    .map(({ figure }) => figure);
}

function groupsFor(whole: Answer, subject: Subject, { glossary }: Setting): Group[] {
  const figures = figuresOf(whole.steps);
  const ofEach = figures.toReversed().flatMap((figure) => groupsOf(figure, filingOf(subject, figure.filing), glossary));
  if (figures.length < 2 || !isSum(whole)) return ofEach;
  const ofOneTerm = ofEach.map((group) => ({ ...group, foots: false, ofWhole: false }));
  return [groupOfTerms(figures, filingOf(subject, figures[0]!.filing)), ...ofOneTerm];
}

/** The company's segments or regions as its revenue has them, for a measure whose own table does not say what they are. */
async function asRevenueHasThem(split: Split, periods: Period[], setting: Setting): Promise<Chosen | undefined> {
  const { subject, glossary } = setting;
  const revenue = await setting.cell(atPeriod(queryFor(glossary.lookup('revenue')!), periods.at(-1)!), subject);
  const filing = filingOf(subject, figuresOf(revenue.steps)[0]?.filing ?? '');
  const chosen = chooseGroup(groupsFor(revenue, subject, setting), split, periods, filing);
  return chosen?.fits ? { ...chosen, group: { ...chosen.group, lines: membersOf(chosen.group) } } : undefined;
}

/** Whether a value is a metric such as a margin, which no table's rows add up to. */
export function isWorkedOut(whole: Answer): boolean {
  return figuresOf(whole.steps).length > 1 && !isSum(whole);
}

/** The split that a question means, given the value of the whole. It is `borrowed` when only its names are the right ones. */
export async function findGroup(
  query: Query,
  whole: Answer,
  split: Split,
  periods: Period[],
  setting: Setting,
): Promise<(Chosen & { borrowed?: boolean }) | undefined> {
  const { subject } = setting;
  const period = periods.at(-1)!;
  const figures = figuresOf(whole.steps);
  const filing = filingOf(subject, figures[0]?.filing ?? '');
  const nearest = isWorkedOut(whole) ? [] : [...figures, ...nearestFigures(query, period, { filing }, setting)];
  const financials = financialsOf(filing, setting.glossary);
  const isSame = (figure: Figure, other: Figure): boolean =>
    Math.abs(figure.value) === Math.abs(other.value) &&
    financials.meaningOf(figure).item === financials.meaningOf(other).item;
  const otherTotals = nearest.flatMap((figure) => {
    const ofWhole = figures.length === 1 && isSame(figure, figures[0]!);
    const groups = ofWhole || whole.status !== 'answered' ? groupsOf(figure, filing, setting.glossary) : [];
    return groups.map((group) => ({ ...group, ofWhole: ofWhole && group.ofWhole }));
  });
  const neighbours = nearest.flatMap((figure) => neighboursOf(figure, filing));
  const words = contentWords(query.topic).filter(({ weight }) => weight === 1);
  const isAbout = (group: Group): boolean =>
    group.ofWhole ||
    membersOf(group).some(({ figures: [first] }) =>
      words.some((word) => first && mentions(linesOf(filing).of(first), word)),
    );
  const found = [...groupsFor(whole, subject, setting), ...otherTotals, ...neighbours].filter(isAbout);
  const known =
    split.axis === 'segment' || (split.axis && !found.some(({ axis }) => axis === split.axis))
      ? await asRevenueHasThem(split, periods, setting)
      : undefined;
  const own = chooseGroup(
    found.map((group) => (known ? seenAs(group, known.group, split.axis) : group)),
    split,
    periods,
    filing,
  );
  return known && (!own?.fits || (split.axis === 'segment' && own.group.axis !== 'segment'))
    ? { ...known, borrowed: true }
    : own;
}
