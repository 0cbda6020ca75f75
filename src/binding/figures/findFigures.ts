import type { Figure, Filing } from '../../filing/filing';
import labelWords from '../../financials/lines/labelWords.json';
import { linesOf, type Line, type Lines } from '../../financials/lines/lines';
import { periodFit } from '../../financials/periodFit';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import type { Item } from '../../query/expression';
import { contentWords, stemsOf, synonymsOf } from '../../text/words';
import { liabilityRows, rowsUnder } from './balanceRows';
import { Coverages } from './coverage';
import { HOPELESS, LineScorer } from './lineScore';
import type { Preferences } from './placeScore';
import { linesAbout } from './termMatch';
import { preferExact, withTwinsRaised } from './twins';

export interface Found {
  figure: Figure;
  line: Line;
  /** The logarithm of a chance: 0 for a perfect match. */
  score: number;
}

/** The period to look in. It is `implied` when the question names none, and then an older figure may do. */
export type Wanted = Period & { implied?: boolean };

export interface ScoredLine {
  line: Line;
  score: number;
}

const FALLING_DUE = stemsOf(labelWords.falling);
/** A line that trails the best by this much never wins. */
const FAR_BEHIND = -3.5;
const MOST_FIGURES = 8;
/** A fact that is given once, such as the price of an acquisition, answers a question that names no period. */
const ONLY_EARLIER = -1.8;
/** Below this, a worksheet is better off with a gap than with a guess. */
const SURE_ENOUGH = -1.3;

export function keyOfItem({ term, words, typed = [], context = [], excluded = [], unit, perUnit }: Item): string {
  const lists = [words, typed, context, excluded].map((list) =>
    list.map(({ stem, weight }) => stem + weight).join(' '),
  );
  return [term?.term, unit, perUnit || '', ...lists].join('|');
}

/** A year that ends in February 2025 has "2025" over its column, and is no schedule for fiscal 2025. */
export function endsIn({ period, header }: Figure, { fiscalYear }: Period): boolean {
  return period?.end !== undefined && period.end.startsWith(String(fiscalYear)) && header.includes(`, ${fiscalYear}`);
}

/** Finds the figures that the items of one question stand for. */
export class FigureFinder {
  readonly lines: Lines;
  private readonly coverages = new Coverages();
  private readonly scored = new Map<string, ScoredLine[]>();

  constructor(
    private readonly filing: Filing,
    private readonly glossary: Glossary,
    private readonly preferences: Preferences,
  ) {
    this.lines = linesOf(filing);
  }

  /** The best figures for an item in a period, best first. */
  find(item: Item, period: Wanted | undefined): Found[] {
    if (!period || period.fiscalYear <= this.lines.latestYear) return this.best(item, period);
    // A year to come is the name of a row in a schedule, which itself dates from the filing's own period.
    const year = contentWords(String(period.fiscalYear));
    const words = item.words.map((word) =>
      FALLING_DUE.has(word.stem) ? { ...word, weight: Math.min(word.weight, 0.3) } : word,
    );
    const scheduled = this.best({ ...item, words: [...words, ...year] }, { fiscalYear: this.lines.latestYear });
    const named = scheduled.filter(
      ({ line, figure }) =>
        !endsIn(figure, period) &&
        [line.label, line.header, ...line.parents, ...(line.fact.row ? [] : [line.caption])].some((field) =>
          field.stems.has(year[0]!.stem),
        ),
    );
    return [...named, ...this.best(item, period)].sort((a, b) => b.score - a.score);
  }

  /** The line that suits an item best, whatever periods it covers. */
  nearest(item: Item): ScoredLine | undefined {
    return this.linesFor(item)[0];
  }

  /** Every row of the balance sheet below total assets that has one of a term's labels, totals aside. */
  liabilities(term: Term, period: Period | undefined): Found[] {
    return this.balances(liabilityRows(linesAbout(term, this.lines, this.glossary), this.lines), period);
  }

  /** The rows under a heading that names a term, where the balance sheet prints no total for them. */
  components(term: Term, period: Period | undefined): Found[] {
    return this.balances(rowsUnder(term, this.lines, termsOf(this.glossary)), period);
  }

  private balances(rows: Line[], period: Period | undefined): Found[] {
    return rows.flatMap((line) => {
      const figure = line.figures.find((each) => each.value > 0 && periodFit(each, period, this.filing) === 0);
      return figure ? { figure, line, score: 0 } : [];
    });
  }

  private best(item: Item, period: Wanted | undefined): Found[] {
    const found: Found[] = [];
    for (const { line, score } of this.linesFor(item)) {
      if (found.length >= MOST_FIGURES * 3) break;
      const fitting = line.figures
        .map((figure) => ({ figure, line, score: score + periodFit(figure, period, this.filing) }))
        .filter((each) => each.score > -Infinity);
      const [only, ...others] = line.figures;
      const isOneOff = period?.implied && only && others.length === 0 && item.words.some(({ weight }) => weight >= 1);
      found.push(
        ...(fitting.length === 0 && isOneOff ? [{ figure: only, line, score: score + ONLY_EARLIER }] : fitting),
      );
    }
    return preferExact(found)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_FIGURES);
  }

  private linesFor(item: Item): ScoredLine[] {
    const key = keyOfItem(item);
    const scored = this.scored.get(key) ?? withTwinsRaised(this.scoreLines(item));
    this.scored.set(key, scored);
    return scored;
  }

  private scoreLines(item: Item): ScoredLine[] {
    const scorer = new LineScorer(item, this.lines, this.preferences, this.coverages);
    const matches = item.term && linesAbout(item.term, this.lines, this.glossary);
    const scored: ScoredLine[] = [];
    let floor = HOPELESS;
    for (const line of matches?.keys() ?? this.sharingWords(item)) {
      const score = scorer.score(line, matches?.get(line), floor);
      if (score > floor) scored.push({ line, score });
      floor = Math.max(floor, score + FAR_BEHIND);
    }
    return scored.filter(({ score }) => score > floor).sort((a, b) => b.score - a.score);
  }

  /** A line that lacks both of an item's two rarest words cannot score well enough to matter, unless it was retrieved. */
  private sharingWords({ words }: Item): Set<Line> {
    const heaviest = Math.min(0.5, Math.max(...words.map((word) => word.weight)));
    const lists = words
      .filter((word) => word.weight >= heaviest)
      .map(({ stem, shortFor = [] }) =>
        [stem, ...synonymsOf(stem), ...shortFor].flatMap((each) => this.lines.withStem(each)),
      )
      .filter((list) => list.length > 0)
      .sort((a, b) => a.length - b.length);
    const retrieved = [...(this.preferences.retrieved?.keys() ?? [])].flatMap((id) => this.lines.ofFact(id));
    return new Set([...lists.slice(0, 2).flat(), ...retrieved]);
  }
}

/** The consolidated figure for a line item in a period, or nothing rather than a guess. */
export function findLineItem(term: Term, filing: Filing, period: Period, glossary: Glossary): Figure | undefined {
  const [best] = new FigureFinder(filing, glossary, { statements: [] }).find({ term, words: [] }, period);
  return best && best.score > SURE_ENOUGH ? best.figure : undefined;
}

/** The line item of which a figure is the consolidated amount, if there is one. */
export function lineItemOf(figure: Figure, filing: Filing, glossary: Glossary): Term | undefined {
  const terms = termsOf(glossary);
  const { period } = figure;
  return [terms.ofFigure(figure), ...terms.labelled(figure.label)].find((term) => {
    const consolidated = term?.lineItem && period && findLineItem(term, filing, period, glossary);
    return consolidated && Math.abs(consolidated.value) === Math.abs(figure.value);
  });
}
