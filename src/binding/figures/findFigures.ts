import type { Figure, Filing } from '../../filing/filing';
import { Tense } from '../../filing/prose/outlook';
import type { Financials } from '../../financials/financials';
import type { Line, Lines } from '../../financials/lines/lines';
import { inEachPeriod, periodFlaw } from '../../financials/periodFit';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import type { Item } from '../../query/expression';
import { absenceOf, type Absence } from './absence';
import { liabilityRows, rowsUnder } from './balanceRows';
import { FORWARD, isRuledOut } from './basis';
import { isInOtherCurrency } from './currency';
import { descriptionsOf, type Descriptions } from './descriptions';
import { scoreLines, type ScoredLine } from './lineScore';
import { isOtherEnd } from './ranges';
import { preferExact, withLongerRepeats } from './repeats';
import { isClosingRow, isSameRow } from './rollForwards';
import { asksAny, asksForCover, soughtFor, type Preferences, type Sought } from './sought';
import { isHeldForOwed } from './subsets';
import { bestFirst, Tally, withFeature, type Feature } from './tally';
import { linesAbout } from './termMatch';
import { isMonthAsked, isYearInName, namesYear, withYearAsWord } from './years';

export interface Found extends ScoredLine {
  figure: Figure;
}

/** The period to look in. It is `implied` when the question names none, and then an older figure may do. */
export type Wanted = Period & { implied?: boolean };

const MOST_FIGURES = 8;
const ANNUAL_REPORT = /^(?:10-K|[24]0-F)/;
const PART_OF_YEAR = /quarter|half|months/i;

export function keyOfItem(item: Item): string {
  const { term, words, typed = [], context = [], excluded = [], members = [], unit, perUnit, basis } = item;
  const lists = [words, typed, context, excluded].map((list) =>
    list.map(({ stem, weight }) => stem + weight).join(' '),
  );
  return [term?.term, unit, perUnit || '', basis, ...lists, ...members.map(({ name }) => name)].join('|');
}

/** A sentence that needs no date, or takes the day of writing, is less of a guess than a column that does. */
function flawInSentence(flaw: Feature, { line }: Found, wanted: Wanted | undefined): Feature {
  if (flaw === 'undated') return new Tense(line.fact.text, false).isPast ? flaw : 'undatedPresent';
  return flaw === 'otherDate' && wanted?.implied ? 'otherDateUnasked' : flaw;
}

/** An annual report's sentence that names no period tells of the year, and not of a quarter that was asked for. */
function isOfWholeYear({ fact, figures }: Line, wanted: Wanted | undefined, { form }: Filing): boolean {
  if (fact.row || figures[0]!.period || !wanted?.months || wanted.months >= 12) return false;
  return ANNUAL_REPORT.test(form ?? '') && !PART_OF_YEAR.test(fact.text);
}

/** What it costs that a figure is given only for another period than the filing's, where none was asked for. */
function flawOfOnly({ column, period }: Figure, sought: Sought): Feature {
  const isLater = (period?.fiscalYear ?? 0) > sought.descriptions.lines.latestYear;
  if (isLater) return asksAny(sought, FORWARD) ? 'onlyLater' : 'onlyEarlier';
  return column === undefined && period?.quarter && (period.months ?? 0) < 3 ? 'earlierEvent' : 'onlyEarlier';
}

function dated(found: Found, flaw: Feature | undefined, wanted: Wanted | undefined): Found {
  const { months } = found.figure.period ?? {};
  const tally = new Tally().addAll(found);
  const isClosing = wanted?.months === 0 && isClosingRow(found.line, found.figure);
  if (flaw && !(isClosing && (flaw === 'otherDuration' || flaw === 'unsureDuration')))
    tally.add(found.line.fact.row ? flaw : flawInSentence(flaw, found, wanted));
  if (found.figure.value === 0) tally.add(wanted?.implied ? 'nilForUndated' : 'nil');
  tally.add('flowAtDate', wanted?.months === 0 && Boolean(months) && !found.line.statement && !isClosing);
  return { ...found, ...tally.add('balanceForSpan', Boolean(wanted?.months) && months === 0 && !found.line.statement) };
}

/** Finds the figures that the items of one question stand for. */
export class FigureFinder {
  readonly lines: Lines;
  readonly financials: Financials;
  private readonly descriptions: Descriptions;
  private readonly searches = new Map<string, { sought: Sought; scored: ScoredLine[] }>();

  constructor(
    private readonly filing: Filing,
    private readonly glossary: Glossary,
    private readonly preferences: Preferences,
  ) {
    this.descriptions = descriptionsOf(filing, glossary);
    this.lines = this.descriptions.lines;
    this.financials = this.descriptions.financials;
  }

  /** The best figures for an item in a period, best first. */
  find(item: Item, period: Wanted | undefined): Found[] {
    const inPeriod = this.best(item, period);
    if (!period || period.implied) return inPeriod;
    const { latestYear } = this.lines;
    const isToCome = period.fiscalYear > latestYear;
    if (!isToCome && !isYearInName(item, period, this.lines)) return inPeriod;
    // A year to come is the name of a row in a schedule, which itself dates from the filing's own period.
    const named = this.best(withYearAsWord(item, period), { fiscalYear: latestYear, implied: !isToCome })
      .filter((found) => namesYear(found, period))
      .map((found) => withFeature(found, 'yearInName', !isToCome));
    return bestFirst([...named, ...inPeriod]);
  }

  /** The line that suits an item best, whatever periods it covers. */
  nearest(item: Item): ScoredLine | undefined {
    return this.search(item).scored[0];
  }

  /** The chance that the filing has no figure for an item in a period, on the same scale as those `found` for it. */
  absence(item: Item, period: Period | undefined, found: Found[]): Absence {
    const isScheduled = !period || (period.fiscalYear > this.lines.latestYear && found.length > 0);
    return absenceOf(this.search(item).sought, found, isScheduled ? undefined : this.nearest(item));
  }

  /** Every row of the balance sheet below total assets that has one of a term's labels, totals aside. */
  liabilities(term: Term, period: Period | undefined): Found[] {
    return this.balances(liabilityRows(linesAbout(term, this.descriptions), this.lines), period);
  }

  /** The rows under a heading that names a term, where its statement prints no total for them. */
  components(term: Term, period: Period | undefined): Found[] {
    return this.balances(rowsUnder(term, this.lines, termsOf(this.glossary)), period);
  }

  private balances(rows: Line[], period: Period | undefined): Found[] {
    return rows.flatMap((line) => {
      const figure = line.figures.find((each) => each.value > 0 && !periodFlaw(each, period, this.filing));
      return figure ? { figure, line, score: 0, features: [] } : [];
    });
  }

  private best(item: Item, period: Wanted | undefined): Found[] {
    const { sought, scored } = this.search(item);
    const isActual = (period?.fiscalYear ?? 0) <= this.lines.latestYear;
    const mayBeEarlier = period?.implied && item.words.some(({ weight }) => weight >= 1);
    const [found, earlier]: [Found[], Found[]] = [[], []];
    const isCovered = scored[0]?.line.figures.some(
      (figure) => periodFlaw(figure, period, this.filing) !== 'otherPeriod',
    );
    for (const each of isCovered ? scored : withLongerRepeats(scored, this.descriptions)) {
      if (found.length >= MOST_FIGURES * 3) break;
      if (isActual && isRuledOut(each.line, sought)) continue;
      if (isInOtherCurrency(each.line, sought) || isHeldForOwed(each.line, sought)) continue;
      if (isOfWholeYear(each.line, period, this.filing)) continue;
      const { figures } = each.line;
      for (const figure of figures.flatMap(inEachPeriod)) {
        const flaw =
          (asksForCover(sought) && each.line.fact.section.length === 0) || isMonthAsked(each.line, figure, item, period)
            ? undefined
            : periodFlaw(figure, period, this.filing);
        const one = withFeature({ ...each, figure }, 'otherEndOfRange', isOtherEnd(figure, item));
        if (flaw !== 'otherPeriod') found.push(dated(one, flaw, period));
        else if (mayBeEarlier && figures.length === 1 && figure === figures[0] && figure.value !== 0)
          earlier.push(withFeature(one, flawOfOnly(figure, sought)));
      }
    }
    const seen = new Set<Figure>();
    const isNews = ({ line }: Found): boolean => !found.some((later) => isSameRow(line, later.line));
    return bestFirst(preferExact([...found, ...earlier.filter(isNews)]))
      .filter(({ figure }) => !seen.has(figure) && seen.add(figure))
      .slice(0, MOST_FIGURES);
  }

  private search(item: Item): { sought: Sought; scored: ScoredLine[] } {
    const key = keyOfItem(item);
    let search = this.searches.get(key);
    if (!search) {
      const sought = soughtFor(item, this.descriptions, this.preferences);
      this.searches.set(key, (search = { sought, scored: scoreLines(sought) }));
    }
    return search;
  }
}
