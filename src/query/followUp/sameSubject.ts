import { latestPeriod } from '../../filing/reportedPeriod';
import { termsOf } from '../../financials/terms';
import type { Period } from '../../period/period';
import { inOrder, yearsBefore } from '../../period/shift';
import { stemsOf } from '../../text/words';
import { isYesOrNo } from '../clauses/clauses';
import { withinPeriod } from '../derive';
import { topicOf } from '../describe';
import { arithmetic, constant, dated, type Expression, type SeriesMeasure } from '../expression';
import { CHANGES, hasCue, type Cue } from '../grammar/tokens';
import type { Query } from '../query';
import { oneReading } from '../reading';
import { measured, shareOfTotal, subjectOf } from './edits';
import { namesSubject, stemsIn, type Context } from './phrase';
import type { Said } from './said';
import { moved } from './when';

/** What the conversation knows besides the query just before. */
export interface FollowUpContext extends Context {
  /** The periods for which the same thing has just been asked, one after another. */
  discussed?: Period[];
  /** Whatever the follow-up names is known to be what the earlier query was about. */
  isSameSubject?: boolean;
}

/** How to ask for each measure over time, the most particular first. */
const MEASURES: [Cue[], SeriesMeasure][] = [
  [['compound'], 'compound'],
  [['percentChange'], 'relative'],
  [['growth'], 'growth'],
  [[...CHANGES, 'versus', 'than'], 'difference'],
  [['mean'], 'mean'],
  [['highest'], 'highest'],
  [['lowest'], 'lowest'],
];
const ASKS_FOR_SUM = /\b(?:sum|combined|together|cumulative|in total)\b/i;
export const ASKS_FOR_LEVEL = /\b(?:value|amount|balance|number|figure|level|specific)\b/i;
const OF_TWO_VALUES = /\b(?:difference|represents?|these|those)\b/i;

function measureAsked({ text, tokens, unit, presentation }: Said, wasChange: boolean): SeriesMeasure | undefined {
  if (isYesOrNo(text) && hasCue(tokens, 'growth', 'rise', 'fall')) return hasCue(tokens, 'fall') ? 'fell' : 'rose';
  const measure =
    MEASURES.find(([cues]) => hasCue(tokens, ...cues))?.[1] ?? (ASKS_FOR_SUM.test(text) ? 'sum' : undefined);
  if (measure === undefined ? !wasChange : measure !== 'difference' && measure !== 'growth') return measure;
  if (unit === 'dollars' || hasCue(tokens, 'points', 'dollars')) return 'difference';
  return unit === 'percent' || presentation.as === 'percent' || hasCue(tokens, 'percent') ? 'relative' : measure;
}

/** A change after a single period runs up to it, or on from it where the analyst speaks of two values and has named the older. */
function span(said: Said, named: Period[], earlier: Period[], { filing, discussed = [] }: FollowUpContext): Period[] {
  if (named.length > 1) return named;
  if (named.length === 0 && earlier.length < 2 && discussed.length > 1) return discussed;
  const spanned =
    earlier.length > 1 && named.length === 1 && !/\b(?:since|vs|versus|from)\b/i.test(said.text)
      ? named
      : inOrder([...earlier.slice(named.length > 0 ? -1 : 0), ...named]);
  const [only] = spanned;
  if (!only || spanned.length > 1) return spanned;
  const isPast = only.fiscalYear < (latestPeriod(filing)?.fiscalYear ?? 0);
  return isPast && OF_TWO_VALUES.test(said.text) ? [only, yearsBefore(only, -1)] : [yearsBefore(only, 1), only];
}

/** The follow-up names nothing new: "and in 2023?", "what was the change?", "in billions?". */
export function aboutTheSame(
  earlier: Query,
  said: Said,
  named: Period[],
  context: FollowUpContext,
): Expression | undefined {
  const { select, periods, isChange } = earlier;
  const own = stemsOf(topicOf(subjectOf(select)));
  // In "that average price", the average is part of the name.
  const tokens = said.tokens.filter(
    (token) => !(token.cue && token.words.length > 0 && stemsIn([token]).every((stem) => own.has(stem))),
  );
  const measure = measureAsked({ ...said, tokens }, isChange);
  if (measure) {
    // "That change over the total" asks for more than the change.
    const divides = said.calculation && ['share', 'divide', 'ratio'].includes(said.calculation.operator);
    if (divides && measure === 'difference') return undefined;
    return measured(measure, subjectOf(select), span(said, named, periods, context));
  }
  const now = named.length > 0 ? moved(select, named) : select;
  if (hasCue(tokens, 'positive', 'negative'))
    return hasCue(tokens, 'positive')
      ? arithmetic('greater', now, constant(0))
      : arithmetic('greater', constant(0), now);
  if (hasCue(tokens, 'part', 'mix'))
    return dated(shareOfTotal(subjectOf(select), termsOf(context.glossary)), named.at(-1) ?? periods.at(-1));
  if (named.length === 0) {
    const wishes = [
      said.unit,
      said.basis,
      ...said.statements,
      ...Object.keys({ ...said.presentation, ...said.inputs }),
    ];
    return wishes.some(Boolean) ? select : undefined;
  }
  const outer = withinPeriod(oneReading(select));
  const wantsLevel = isChange
    ? said.isSentence || namesSubject(said) || ASKS_FOR_LEVEL.test(said.text)
    : outer.kind === 'series' && outer.measure === 'sum';
  if (named.length === 1 && wantsLevel) return dated(subjectOf(select), named[0]);
  return named.length > 1 && periods.length < 2
    ? measured(/\d/.test(said.text) ? 'difference' : 'growth', subjectOf(select), named)
    : now;
}
