import { FigureFinder } from '../../binding/figures/findFigures';
import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { BreakdownLine } from '../../financials/meaning';
import { filingOf, type Subject } from '../../library/subject';
import type { Period } from '../../period/period';
import { figuresOf } from '../../program/operands';
import { queryFor, atPeriod, narrowedTo } from '../../query/derive';
import type { Query } from '../../query/query';
import { itemsIn, rewrite } from '../../query/rewrite';
import type { Split } from '../../query/shapes/shape';
import type { Answer } from '../answer';
import { SURE } from '../judge/judge';
import { cellOf, figureProgram } from './cells';
import { seenAs, chooseGroup, lineNamed, type Chosen } from './chooseGroup';
import { membersOf, figureIn, groupOfTerms, groupsOf, neighboursOf, type Group } from './groups';
import type { Setting } from './setting';

/** A query's value for each part of the company, or of a total. */
export interface Parts {
  lines: BreakdownLine[];
  /** The filing prints each part's value, under the name that its line has. */
  isPrinted: boolean;
  /** Why they may not be the parts that were asked for. */
  doubt?: string;
  valueOf(line: BreakdownLine, period: Period): Promise<Answer>;
  whole(period: Period): Promise<Answer>;
}

const NEAREST_FIGURES = 4;

/** What a query is about, without any change over time that its words implied. */
export function levelOf(query: Query): Query {
  const select = rewrite(query.select, (part, inner) => (part.kind === 'series' ? inner(part.of) : undefined));
  return { ...query, select, isChange: false };
}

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

function doubtAbout({ group, fits }: Chosen, whole: Answer, { words }: Split): string | undefined {
  if (!fits) return `No split by ${words || 'those parts'} was found, so this is the nearest that the filing prints.`;
  if (!group.ofWhole) return 'These rows were found by their wording, and add up to no total of that name.';
  return whole.status === 'answered' ? undefined : 'It is not sure that this is the total that was asked about.';
}

/** Finds the parts that a question means. A printed part is read off its row, and a metric is worked out for each. */
export async function partsOf(
  asked: Query,
  split: Split,
  periods: Period[],
  setting: Setting,
): Promise<Parts | undefined> {
  const { subject } = setting;
  const period = periods.at(-1)!;
  const query = levelOf(asked);
  const whole = await setting.cell(atPeriod(query, period), subject);
  const figures = figuresOf(whole.steps);
  const filing = filingOf(subject, figures[0]?.filing ?? '');
  const isMetric = figures.length > 1 && !isSum(whole);
  const nearest = isMetric ? [] : [...figures, ...nearestFigures(query, period, { filing }, setting)];
  const financials = financialsOf(filing, setting.glossary);
  const isSame = (figure: Figure, other: Figure): boolean =>
    Math.abs(figure.value) === Math.abs(other.value) &&
    financials.meaningOf(figure).item === financials.meaningOf(other).item;
  const mayBeWhole = (figure: Figure): boolean => whole.status !== 'answered' || isSame(figure, figures[0]!);
  const otherTotals = nearest.filter(mayBeWhole).flatMap((figure) => groupsOf(figure, filing, setting.glossary));
  const neighbours = nearest.flatMap((figure) => neighboursOf(figure, filing));
  const found = [...groupsFor(whole, subject, setting), ...otherTotals, ...neighbours];
  const known =
    split.axis && !found.some(({ axis }) => axis === split.axis)
      ? await asRevenueHasThem(split, periods, setting)
      : undefined;
  const own = chooseGroup(
    found.map((group) => (known ? seenAs(group, known.group, split.axis) : group)),
    split,
    periods,
    filing,
  );
  const borrowed = own && own.group.axis === split.axis ? undefined : known;
  const chosen = borrowed ?? own;
  if (!chosen) return undefined;

  const { lines, foots, axis = 'other' } = chosen.group;
  const total = lines.find(({ role }) => role === 'total');
  const totalFigure = total && figureIn(total, period, filing);
  // A table that prints costs in brackets prints their parts so too.
  const isReversed = totalFigure !== undefined && totalFigure.value * Number(whole.value) < 0;
  const doubt = borrowed ? undefined : doubtAbout(chosen, whole, split);
  const named = split.names.flatMap((name) => lineNamed(name, lines) ?? []);
  return {
    lines:
      named.length > 1
        ? named.map((line) => ({ ...line, role: 'member' }))
        : [...lines, ...(total || !foots ? [] : [{ name: 'Total', role: 'total' as const, figures: [] }])],
    isPrinted: !isMetric,
    doubt,
    whole: (when) => setting.cell(atPeriod(query, when), subject),
    async valueOf(line, when) {
      const part = atPeriod(line.role === 'total' ? query : narrowedTo(query, { axis, name: line.name }), when);
      const figure = figureIn(line, when, filing);
      if (isMetric || borrowed || !figure) return setting.cell(part, subject);
      const sign = totalFigure ? (isReversed ? -1 : 1) : financials.meaningOf(figure).sign;
      return cellOf(
        part.text,
        figureProgram(figure, sign),
        doubt ? Math.min(whole.confidence, SURE / 2) : whole.confidence,
        subject,
      );
    },
  };
}
