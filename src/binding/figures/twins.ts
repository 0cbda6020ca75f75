import type { Figure } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import type { Found, ScoredLine } from './findFigures';

const DECIMALS = /\.(\d+)/;
const AS_TWIN = -0.2;

/** Half of a figure's last printed digit, in base units: "$9.0 billion" stands for anything within $50 million. */
export function roundingOf({ printed, scale }: Figure): number {
  return 0.5 * 10 ** ((scale ?? 0) - (DECIMALS.exec(printed)?.[1]?.length ?? 0));
}

/** A rounded figure gives way to one that prints the same amount in full, which takes over its score. */
export function preferExact(found: Found[]): Found[] {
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
export function withTwinsRaised(scored: ScoredLine[]): ScoredLine[] {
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
