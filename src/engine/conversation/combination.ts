import type { Operator } from './calculation';
import { isSame, latestFirst, valueOf, type Quantity } from './quantity';
import { isOverTime, type Conversation } from './recall';

/** An operator with what it works on, in the order of its operands. */
export interface Combination {
  operator: Operator;
  quantities: Quantity[];
  /** They are one thing in different periods. */
  overTime: boolean;
  /** The chance that this is what the follow-up meant. */
  certainty: number;
}

const CLEAR = 0.97;

/** Undefined unless there are different numbers to combine. A change runs from the earlier period to the later. */
export function combinationOf(
  operator: Operator,
  quantities: Quantity[],
  conversation: Conversation,
): Combination | undefined {
  if (quantities.length < 2 || !quantities.every(({ operand }) => operand)) return undefined;
  if (quantities.length === 2 && isSame(quantities[0]!, quantities[1]!)) return undefined;
  const overTime = isOverTime(quantities, conversation);
  const runsForward = operator === 'change' || operator === 'percentChange' || operator === 'difference';
  const ordered = overTime && runsForward ? latestFirst(quantities) : quantities;
  // A percentage of a loss, or of nothing, needs the care that the generators take over it.
  if (operator === 'percentChange' && !(valueOf(ordered[1]!)! > 0)) return undefined;
  return { operator, quantities: ordered, overTime, certainty: CLEAR };
}
