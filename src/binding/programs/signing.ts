import type { Figure } from '../../filing/filing';
import { figuresIn } from '../../program/operands';
import type { FigureOperand, RowOperand } from '../../program/program';
import type { Match } from './match';

/** The value that the program needs from a new figure, for it to play the part that the old one did. */
function valueNeeded(original: Figure, { figure, turned, reversible }: Match, magnitude = false): number {
  if (magnitude && !reversible) return Math.abs(figure.value);
  const wasNegated = magnitude && original.value < 0;
  return wasNegated === turned ? figure.value : -figure.value;
}

/** An operand over its figures' matches. `turned` when neither their printed signs nor their sizes are what it needs. */
export function signed(
  operand: FigureOperand | RowOperand,
  matches: Match[],
): { operand: FigureOperand | RowOperand; turned?: boolean } {
  const { magnitude, ...unsigned } = operand;
  const originals = figuresIn(operand);
  const figures = matches.map(({ figure }) => figure);
  const plain = unsigned.kind === 'row' ? { ...unsigned, figures } : { ...unsigned, figure: figures[0]! };
  const needs = (value: (figure: Figure) => number): boolean =>
    matches.every((each, at) => valueNeeded(originals[at]!, each, magnitude) === value(each.figure));
  const needsMagnitude = needs(({ value }) => Math.abs(value));
  if (needs(({ value }) => value) && !(magnitude && needsMagnitude)) return { operand: plain };
  return needsMagnitude ? { operand: { ...plain, magnitude: true } } : { operand: plain, turned: true };
}
