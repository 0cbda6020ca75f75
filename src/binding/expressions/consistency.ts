import type { Period } from '../../period/period';
import type { Found } from '../figures/findFigures';
import { chanceOfSameRow, isWordedAlike, type Candidate } from './sameRow';

/** As much of a choice of figure as its score depends on. */
export interface Chosen extends Partial<Found>, Candidate {
  /** The same for one item in every period. */
  item: string;
  score: number;
  /** The period that the figure helps to work out, which is not its own. */
  derived?: { period: Period; approximate: boolean };
  /** What it was sought for, among a company's filings. */
  origin?: { period: Period };
  isLengthAsked?: boolean;
}

const SAME_LABEL_ELSEWHERE = -0.25;
const ANOTHER_ROW = -1.5;
const ANOTHER_DURATION = -3;

/** One item's periods should come from one row, or from rows that differ only in their dates. */
function drift(first: Chosen, other: Chosen): number {
  if (!first.line || !other.line || first.line === other.line) return 0;
  if (first.figure?.filing !== other.figure?.filing)
    return Math.max(ANOTHER_ROW, Math.log(chanceOfSameRow(first, other)));
  // The periods of one derivation are already known to be of one thing.
  if (first.derived && first.derived.period === other.derived?.period) return SAME_LABEL_ELSEWHERE;
  // The statement of equity carries the balance sheet's total back to dates that no balance sheet has.
  const statements = [first.line.statement, other.line.statement];
  if (statements.includes('equity') && statements.includes('balance')) return SAME_LABEL_ELSEWHERE;
  const [a, b] = [first.line.fact, other.line.fact];
  const isTogether = a === b || (a.row !== undefined && a.row.table === b.row?.table);
  if (isWordedAlike(first.line, other.line)) return isTogether ? 0 : SAME_LABEL_ELSEWHERE;
  return a === b && !a.row ? SAME_LABEL_ELSEWHERE : ANOTHER_ROW;
}

/** A quarter's share of its year is meant to mix two lengths. */
function isLengthAsked({ origin, isLengthAsked }: Chosen): boolean {
  if (isLengthAsked) return true;
  return origin !== undefined && (origin.period.months !== undefined || origin.period.quarter === undefined);
}

/** How well some choices suit their items, and one another. */
export function scoreOf(choices: Chosen[]): number {
  const byItem = new Map<string, Chosen[]>();
  for (const choice of choices) byItem.set(choice.item, [...(byItem.get(choice.item) ?? []), choice]);
  let score = 0;
  for (const same of byItem.values()) {
    const scores = same.map((choice) => choice.score);
    const mean = scores.reduce((sum, each) => sum + each) / scores.length;
    score += 0.8 * Math.min(...scores) + 0.2 * mean + Math.min(...same.map((choice) => drift(same[0]!, choice)));
  }
  const durations = new Set(choices.map(({ figure, derived }) => (derived ?? figure)?.period?.months).filter(Boolean));
  return durations.size > 1 && !choices.every(isLengthAsked) ? score + ANOTHER_DURATION : score;
}
