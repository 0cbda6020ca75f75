import { ABSENT, END, NOTHING, operationChoice, symbolOf } from '../../src/generation/neural/symbols';
import { figuresIn } from '../../src/program/operands';
import type { Operand, Program } from '../../src/program/program';
import type { TokenTable } from './tokenTable';

/** A symbol, or a pointer to any of the token rows that hold an operand's value, the labelled one first. */
export type Target = number | { places: number[]; form: number };

/** What the decoder should write for a program; empty when an operand is not among the tokens. */
export function targetsOf(program: Program | null, table: TokenTable): Target[] {
  if (program === null) return [ABSENT];
  const targets = program.flatMap(({ operation, operands }) => [
    operationChoice(operation),
    ...operands.map((operand) => symbolOf(operand) ?? pointerTo(operand, table)),
    ...(operands.length === 1 ? [NOTHING] : []),
  ]);
  return targets.every((target) => typeof target === 'number' || target.places.length > 0) ? [...targets, END] : [];
}

function pointerTo(operand: Operand, table: TokenTable): Target {
  const [figure] = figuresIn(operand);
  const labelled = table.rowsWhere(
    (other) => other.kind === operand.kind && figure !== undefined && figuresIn(other)[0]?.id === figure.id,
  );
  const alike = table.rowsWhere(
    (other) => printedValue(other) !== undefined && printedValue(other) === printedValue(operand),
  );
  const magnitude =
    operand.kind === 'figure' &&
    operand.magnitude === true &&
    (operand.figure.number < 0 || operand.figure.unit.kind === 'percent');
  // A question's number has no second form.
  const places = magnitude ? labelled : [...new Set([...labelled, ...alike])];
  return { places, form: Number(magnitude) };
}

function printedValue(operand: Operand): string | undefined {
  const source = operand.kind === 'figure' ? operand.figure : operand.kind === 'question' ? operand : undefined;
  return source && `${source.number}${source.printed.includes('%') ? '%' : ''}`;
}
