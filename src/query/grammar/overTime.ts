import { positionOf } from '../../period/period';
import { inOrder } from '../../period/shift';
import type { Option, SeriesMeasure } from '../expression';
import { everyPeriod } from '../periods/periods';
import { adjustmentAt } from './adjustments';
import type { Asking, Grammar } from './grammar';
import { growthThatMoves } from './pace';
import { readQuotient } from './quotient';
import { isShareOfChange } from './readShares';
import {
  ALONG_WITH_CHANGE,
  CHANGES,
  hasCue,
  hasSubject,
  mentionsIn,
  positionsOf,
  type Cue,
  type Token,
} from './tokens';

/** Some filings print organic sales as amounts, whose growth is then worked out. */
const FROM_AMOUNTS = -1.2;
const OPERATORS: Cue[] = ['add', 'subtract', 'multiply', 'divide', 'part'];

/** Whether a change is wanted as an amount or as a percentage, with the prior of each. */
function changeMeasures(tokens: Token[], asking: Asking): [SeriesMeasure, number][] {
  if (hasCue(tokens, 'compound')) return [['compound', 0]];
  if (asking.points)
    return hasCue(tokens, 'growth')
      ? [
          ['growth', 0],
          ['difference', -0.3],
        ]
      : [['difference', 0]];
  if (hasCue(tokens, 'percentChange'))
    return [
      ['relative', 0],
      ['growth', -0.5],
    ];
  if (asking.formula) return [[hasCue(tokens, 'growth') ? 'growth' : 'difference', 0]];
  if (asking.percent) return [['growth', 0]];
  if (asking.unit) return [['difference', 0]];
  const isGrowth = hasCue(tokens, 'growth') || !hasCue(tokens, ...CHANGES, 'more', 'less');
  return isGrowth
    ? [
        ['growth', 0],
        // "How much did it grow?" may want the amount, which "growth" hardly ever does.
        ['difference', tokens.some(({ text }) => /^growth/i.test(text)) ? -2.5 : -1.5],
      ]
    : [
        ['difference', 0],
        ['growth', -1.5],
      ];
}

/** Only a balance has an opening and a closing amount. A share count is an average already. */
function mayBeAveraged({ term }: Token): boolean {
  const { statement } = term?.lineItem ?? {};
  return statement === undefined || statement === 'balance';
}

/** Periods on both sides of an operator belong to its operands, not to the whole. */
function isDatedApart(tokens: Token[]): boolean {
  const dated = (side: Token[]): boolean => mentionsIn(side).some(({ periods }) => periods.length > 0);
  return positionsOf(tokens, ...OPERATORS).some((index) => dated(tokens.slice(0, index)) && dated(tokens.slice(index)));
}

function isChangeIn(tokens: Token[]): boolean {
  return positionsOf(tokens, 'change', 'rise', 'fall').some((at) => tokens[at + 1]?.text === 'in');
}

/** "The growth in sales minus the growth in costs" is no growth of one thing. */
function isMeasuredApart(tokens: Token[]): boolean {
  const moves = (side: Token[]): boolean =>
    hasSubject(side) && (positionsOf(side, 'growth', 'percentChange').length > 0 || isChangeIn(side));
  return positionsOf(tokens, ...OPERATORS, 'than', ...(hasCue(tokens, 'difference') ? (['and'] as const) : [])).some(
    (index) => moves(tokens.slice(0, index)) && moves(tokens.slice(index)),
  );
}

/** "The gap between cost and fair value" names both of its ends. */
function isBetweenTwo(tokens: Token[]): boolean {
  const at = tokens.findIndex(({ cue }, index) => cue === 'difference' && tokens[index + 1]?.text === 'between');
  return at >= 0 && hasCue(tokens.slice(at), 'and') && positionsOf(tokens, ...CHANGES).length === 1;
}

function isCompound(tokens: Token[]): boolean {
  const divides = positionsOf(tokens, 'over').some(
    (at) => hasSubject(tokens.slice(0, at)) && hasSubject(tokens.slice(at)),
  );
  return divides || positionsOf(tokens, ...OPERATORS).length > 0;
}

/** Changes, growth rates, sums, averages and extremes of one thing over several periods. */
export function readOverTime(tokens: Token[], grammar: Grammar): Option[] {
  // In "cash flow before changes in working capital", the change is what is left out.
  const leavesOutChange = tokens[(adjustmentAt(tokens, grammar.terms) ?? -2) + 1]?.cue === 'change';
  if (!hasSubject(tokens) || leavesOutChange || isShareOfChange(tokens)) return [];
  const quotient = readQuotient(tokens, grammar);
  if (quotient.length > 0 || isDatedApart(tokens) || isMeasuredApart(tokens)) return quotient;
  const mentions = mentionsIn(tokens);
  const ends = inOrder(mentions.flatMap((mention) => mention.periods));
  const every = inOrder(mentions.flatMap(everyPeriod));
  const undated = tokens.filter((token) => !token.period);
  const without = (...cues: Cue[]): Token[] => undated.filter((token) => !hasCue([token], ...cues));
  const series = (measure: SeriesMeasure, periods: typeof ends, rest: Token[], prior: number): Option => ({
    expression: { kind: 'series', measure, of: grammar.read(rest), ...(periods.length > 1 && { periods }) },
    prior,
  });
  const options: Option[] = [];

  const changes = positionsOf(tokens, ...CHANGES);
  const growth = positionsOf(tokens, ...OPERATORS).length === 0 && growthThatMoves(tokens);
  if (growth) return [series('difference', ends, [...without(...ALONG_WITH_CHANGE), growth], 0)];
  // "Total capex since 2022" adds the years up, where "capex since 2022" compares two of them.
  const addsUp = changes.length === 0 && hasCue(tokens, 'sum', 'mean') && mentions.some(({ run }) => run);
  const compares =
    ends.length > 1 &&
    !addsUp &&
    (mentions.some((mention) => mention.compares) || hasCue(tokens, 'versus', 'than', 'more', 'less'));
  // In a formula, "change in inventory + COGS" changes only the inventory.
  const isLoose = grammar.asking.formula && isCompound(tokens) ? -3 : 0;
  const isOneYear = ends.length < 2 || (ends.length === 2 && positionOf(ends[1]!) - positionOf(ends[0]!) === 4);
  if (grammar.asking.rate && isOneYear && (changes.length > 0 || compares) && !hasCue(tokens, 'difference', 'than')) {
    const of = grammar.read(without(...ALONG_WITH_CHANGE));
    const printed: Option = { expression: ends[1] ? { kind: 'at', period: ends[1], of } : of, prior: 0 };
    return [printed, series('growth', ends, without(...ALONG_WITH_CHANGE), FROM_AMOUNTS)];
  }
  if ((changes.length > 0 || compares) && (ends.length > 1 || !isBetweenTwo(tokens))) {
    const isBetweenThings = ends.length < 2 && hasCue(tokens, 'than', 'difference');
    for (const [measure, prior] of changeMeasures(tokens, grammar.asking)) {
      const rests = [without(...ALONG_WITH_CHANGE)];
      // One of two such words may belong to the row: "how did the net increase in deposits change".
      if (changes.length > 1)
        rests.push(
          ...changes.map((index) =>
            undated.filter((token) => token === tokens[index] || !hasCue([token], ...ALONG_WITH_CHANGE)),
          ),
        );
      options.push(
        ...rests.map((rest, index) =>
          series(measure, ends, rest, prior + isLoose + (isBetweenThings ? -2 : 0) - Math.sign(index)),
        ),
      );
    }
  }

  const [mean] = positionsOf(tokens, 'mean');
  if (mean !== undefined) {
    const rest = undated.filter((token) => token !== tokens[mean] && token.cue !== 'percent');
    if (every.length > 1)
      options.push(
        series(
          'mean',
          hasCue(rest, ...CHANGES) && mentions.some(({ run }) => run) ? every.slice(1) : every,
          rest,
          isLoose,
        ),
      );
    else if (positionsOf(tokens, ...OPERATORS, 'over', 'per').length === 0 && rest.every(mayBeAveraged))
      options.push({
        expression: { kind: 'average', of: grammar.read(rest) },
        prior: grammar.asking.formula ? 0 : -0.9,
      });
  }
  if (every.length > 1) {
    for (const measure of ['highest', 'lowest'] as const) {
      if (hasCue(tokens, measure)) options.push(series(measure, every, without(measure), 0));
    }
    const isRun = mentions.some((mention) => mention.run);
    const prior = hasCue(tokens, 'sum') ? 0 : isRun ? -0.6 : -1.5;
    const isOnlyAveraged = hasCue(tokens, 'mean') && !hasCue(tokens, 'sum');
    if (!compares && !isOnlyAveraged && !hasCue(tokens, 'compound', 'percentChange', 'growth')) {
      options.push(series('sum', every, without('sum'), prior + isLoose + (changes.length > 0 ? -2 : 0)));
    }
  }
  return options;
}
