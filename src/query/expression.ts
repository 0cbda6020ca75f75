import type { UnitKind } from '../filing/amounts/unit';
import type { Member } from '../financials/meaning';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';
import type { Arithmetic, ConstantOperand, QuestionOperand } from '../program/program';
import type { Word } from '../text/words';

/**
 * Which printing of a figure is wanted. `original` is the first, before any restatement or split. `as-reported` leaves
 * per-share amounts on the share basis on which they were printed. The other two ask aloud for what happens anyway.
 */
export type AskedBasis = 'original' | 'as-reported' | 'latest' | 'split-adjusted';

/** Something to find in the filing: a glossary term, the words that narrow it, or words alone. */
export interface Item {
  term?: Term;
  /** Stands for `term` while an answer keeps the item. */
  termName?: string;
  /** What the question called it, to describe it by. */
  text?: string;
  /** The words in which the question named the term. */
  typed?: Word[];
  /** Each must be accounted for by the figure's row, column or surroundings. */
  words: Word[];
  /** Exactly the part of the company that it is for, outermost first. Their names are among `words` too. */
  members?: Member[];
  /** Overrides the query's basis, where one figure is set against its own restatement. */
  basis?: AskedBasis;
  /** Runs of `words` that make one name, and so should be found in one place. */
  names?: Word[][];
  /** Words from elsewhere in the question that may describe the figure too. */
  context?: Word[];
  /** What it must leave out: "fuel" from "excluding fuel". */
  excluded?: Word[];
  /** It is tried in case the filing prints it, and can be worked out if not. */
  tentative?: boolean;
  /** It is an amount for each of something: "revenue per car". */
  perUnit?: boolean;
  /** What the figure should measure, where the question says and there is no term to. */
  unit?: UnitKind;
}

/** What a question or a formula asks for, before any figure is chosen. */
export type Expression =
  | { kind: 'item'; item: Item }
  /** A glossary formula's reference to another term. */
  | { kind: 'name'; name: string }
  | { kind: 'number'; operand: ConstantOperand | QuestionOperand }
  /** The number of days in the period. */
  | { kind: 'days' }
  /** `note` goes with any answer that is worked this way. */
  | { kind: 'arithmetic'; operation: Arithmetic; left: Expression; right: Expression; note?: string }
  /** `average` is the mean of the opening and closing balances; `optional` drops out of a sum when not reported. */
  | { kind: 'average' | 'previous' | 'optional'; of: Expression }
  /** The sum of every liability on the balance sheet that has one of a line item's labels. */
  | { kind: 'all'; of: Expression }
  /** A loss without its sign, for saying which of two is the wider. */
  | { kind: 'size'; of: Expression }
  | { kind: 'at'; period: Period; of: Expression }
  /** A spelled-out formula for one part of the company, which `words` name. */
  | { kind: 'narrowed'; words: Word[]; members?: Member[]; of: Expression }
  /** A part over its whole. Without `whole`, over the total of the part's own table that `within` describes. */
  | { kind: 'share'; part: Expression; whole?: Expression; within?: Word[] }
  /** The same thing in several periods, oldest first. Without `periods`, the period in force and the one before. */
  | { kind: 'series'; measure: SeriesMeasure; periods?: Period[]; of: Expression }
  /** Readings of the same words, each with the logarithm of how likely it is. `text` is those words. */
  | { kind: 'either'; options: Option[]; text?: string };

/** `growth` is relative, but for a percentage, whose growth is a difference in points; `relative` always is. */
export type SeriesMeasure =
  'difference' | 'growth' | 'relative' | 'compound' | 'rose' | 'fell' | 'sum' | 'mean' | 'highest' | 'lowest';

export const CHANGE_MEASURES: SeriesMeasure[] = ['difference', 'growth', 'relative', 'compound', 'rose', 'fell'];

export interface Option {
  expression: Expression;
  prior: number;
}

export function arithmetic(operation: Arithmetic, left: Expression, right: Expression): Expression {
  return { kind: 'arithmetic', operation, left, right };
}

export function constant(value: number): Expression {
  return { kind: 'number', operand: { kind: 'constant', value } };
}

export function dated(of: Expression, period: Period | undefined): Expression {
  return period ? { kind: 'at', period, of } : of;
}
