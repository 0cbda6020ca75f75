import type { Figure } from '../../filing/filing';
import type { Line } from '../../financials/lines/lines';
import { roundingOf, tellingDigits } from '../../financials/rounding';
import type { Descriptions } from './descriptions';
import type { Found } from './findFigures';
import type { ScoredLine } from './lineScore';
import { bestFirst, withFeature } from './tally';

/** An exact figure that suits the question this much worse than a rounded one may only happen to be near it. */
const FAR_BEHIND = -1.5;
/** This many equal digits are no coincidence. */
const TELLING = 3;

/** Whether one figure is another in full, as 9,012 million is "$9.0 billion". */
function isInFull(exact: Figure, rounded: Figure): boolean {
  const within = roundingOf(rounded);
  return (
    roundingOf(exact) * 5 < within &&
    exact.unit.kind === rounded.unit.kind &&
    Math.abs(Math.abs(exact.value) - Math.abs(rounded.value)) <= Math.min(within, Math.abs(exact.value) * 0.05)
  );
}

/** Whether a sentence repeats a table's amount, and leaves its "in millions" unsaid. */
function isWithScale(scaled: Figure, bare: Figure): boolean {
  const isBare = bare.column === undefined && bare.scale === 0 && bare.unit.kind === 'money' && !bare.xbrl;
  const isTelling = bare.number >= 1000 && bare.number % 100 !== 0;
  return isBare && isTelling && Boolean(scaled.scale) && scaled.unit.kind === 'money' && scaled.number === bare.number;
}

/** A rounded figure gives way to one that prints the same amount in full, which takes over its score. */
export function preferExact(found: Found[]): Found[] {
  return found.map((rounded) => {
    const exact = found.find(
      ({ figure, score }) =>
        isWithScale(figure, rounded.figure) ||
        ((score > rounded.score + FAR_BEHIND || tellingDigits(rounded.figure) >= TELLING) &&
          isInFull(figure, rounded.figure)),
    );
    return exact ? withFeature({ ...rounded, figure: exact.figure, line: exact.line }, 'byRepeat') : rounded;
  });
}

/** A row that repeats the best line's figures is the same thing, however it is worded, and may cover more years. */
export function withLongerRepeats(scored: ScoredLine[], { financials, lines }: Descriptions): ScoredLine[] {
  const [best] = scored;
  if (!best) return scored;
  const repeating = best.line.figures.flatMap((figure) => [
    ...new Set(financials.repeatsOf(figure).map((each) => lines.of(each))),
  ]);
  const isLonger = (line: Line | undefined, at: number): line is Line =>
    line !== undefined && line.figures.length > best.line.figures.length && repeating.indexOf(line) < at;
  const longer = [...new Set(repeating.filter(isLonger))].map((line) => withFeature({ ...best, line }, 'byRepeat'));
  const seen = new Set<Line>();
  return bestFirst([...scored, ...longer]).filter(({ line }) => !seen.has(line) && seen.add(line));
}
