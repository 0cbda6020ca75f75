import type { Figure, Filing, Period } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { periodFit } from '../../question/periodFit';
import { contentWords, synonymsOf } from '../../question/words';
import type { Item } from './expression';
import { linesOf, type Line, type Lines } from './lines';
import { HOPELESS, LineScorer } from './lineScore';
import type { Preferences } from './placeScore';
import { linesAbout } from './termMatch';
import { termsOf } from './terms';

export interface Found {
  figure: Figure;
  line: Line;
  /** The logarithm of a chance: 0 for a perfect match. */
  score: number;
}

/** The period to look in. It is `implied` when the question names none, and then an older figure may do. */
export type Wanted = Period & { implied?: boolean };

interface ScoredLine {
  line: Line;
  score: number;
}

const DECIMALS = /\.(\d+)/;
const MOST_FIGURES = 8;
/** A fact that is given once, such as the price of an acquisition, answers a question that names no period. */
const ONLY_EARLIER = -1.8;
const AS_TWIN = -0.2;
/** Below this, a worksheet is better off with a gap than with a guess. */
const SURE_ENOUGH = -1.3;

export function keyOfItem({ term, words, typed = [], context = [], excluded = [], unit, perUnit }: Item): string {
  const lists = [words, typed, context, excluded].map((list) =>
    list.map(({ stem, weight }) => stem + weight).join(' '),
  );
  return [term?.term, unit, perUnit || '', ...lists].join('|');
}

/** Half of a figure's last printed digit, in base units: "$9.0 billion" stands for anything within $50 million. */
export function roundingOf({ printed, scale }: Figure): number {
  return 0.5 * 10 ** ((scale ?? 0) - (DECIMALS.exec(printed)?.[1]?.length ?? 0));
}

/** A rounded figure gives way to one that prints the same amount in full, which takes over its score. */
function preferExact(found: Found[]): Found[] {
  return found.filter((rounded) => {
    const within = roundingOf(rounded.figure);
    const exact = found.filter(
      ({ figure, score }) =>
        roundingOf(figure) * 5 < within &&
        figure.unit.kind === rounded.figure.unit.kind &&
        Math.abs(Math.abs(figure.value) - Math.abs(rounded.figure.value)) <=
          Math.min(within, Math.abs(figure.value) * 0.05) &&
        score > rounded.score - 1.5,
    );
    for (const each of exact) each.score = Math.max(each.score, rounded.score - 0.1);
    return exact.length === 0;
  });
}

/** A row that repeats the best line's figures is the same thing, however it is worded, and may cover more years. */
function withTwinsRaised(scored: ScoredLine[]): ScoredLine[] {
  const [best] = scored;
  const repeats = (line: Line): number =>
    line.figures.filter(({ value, period }) =>
      best?.line.figures.some(
        (other) => value && other.value === value && other.period?.fiscalYear === period?.fiscalYear,
      ),
    ).length;
  return scored
    .map(({ line, score }) => {
      const isTwin = best && line.figures.length > best.line.figures.length && repeats(line) > 1;
      return { line, score: isTwin ? Math.max(score, best.score + AS_TWIN) : score };
    })
    .sort((a, b) => b.score - a.score);
}

/** Finds the figures that the items of one question stand for. */
export class FigureFinder {
  readonly lines: Lines;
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
    const scheduled = this.best({ ...item, words: [...item.words, ...year] }, { fiscalYear: this.lines.latestYear });
    const named = scheduled.filter(({ line }) =>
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
    let scored = this.scored.get(key);
    if (!scored) {
      const scorer = new LineScorer(item, this.lines, this.preferences);
      const matches = item.term && linesAbout(item.term, this.lines, this.glossary);
      scored = [...(matches?.keys() ?? this.sharingWords(item))]
        .map((line) => ({ line, score: scorer.score(line, matches?.get(line)) }))
        .filter(({ score }) => score > HOPELESS)
        .sort((a, b) => b.score - a.score);
      scored = withTwinsRaised(scored);
      this.scored.set(key, scored);
    }
    return scored;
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
