import { dividesByNegative } from '../binding/programs/divisors';
import type { Rebound } from '../binding/programs/rebind';
import type { Filing } from '../filing/filing';
import { figuresOf } from '../program/operands';
import type { Program } from '../program/program';
import { amountText } from './format/amount';
import { changeOf, type EntryRun } from './run';

/** An amended filing, or the same one in another format, should have the figures that were seen. */
export function revisions({ bindings }: EntryRun, { matches }: Rebound): string[] {
  return bindings.flatMap(({ input, figure: original }) => {
    const found = original && matches.get(original.id);
    return (found && !found.turned && changeOf(input, amountText(found.figure))) || [];
  });
}

/** A share price that the analyst gave, as it is written. */
export function priceIn(program: Program): string | undefined {
  const given = program.flatMap(({ operands }) => operands).filter((each) => each.kind === 'question');
  return given.find(({ unit }) => unit.kind === 'per-share')?.printed;
}

/** What was right for the old figures, and may not be for the new. */
export function carriedOver(before: Program, after: Program, target: Filing, peer: boolean): string[] {
  const operands = after.flatMap((step) => step.operands);
  const isAdjusted = operands.some((each) => each.kind === 'constant' && each.label);
  const spansShares =
    isAdjusted || figuresOf(after).some(({ filing, unit }) => filing !== target.id && /share/.test(unit.kind));
  const price = priceIn(after);
  return [
    dividesByNegative(after) &&
      !dividesByNegative(before) &&
      'This divides by an amount that is negative in this filing, so its sign may mislead.',
    spansShares && 'This has share figures from earlier filings. Ask again to have them checked for a split.',
    peer && price !== undefined && `${price} was given for another company.`,
  ].filter((flag) => flag !== false);
}
