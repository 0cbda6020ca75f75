/** What a result is made of, whatever its kind. */
import type { Answer } from '../../engine/answer';
import { valuesIn, type ChoiceResult, type Passage, type Result, type TableResult } from '../../engine/result';
import type { Figure } from '../../filing/filing';
import { figuresOf } from '../../program/operands';
import type { Operand, Step } from '../../program/program';
import { Refusal } from '../../refusal';
import type { Citation, Excerpt } from '../protocol';
import type { OperandAddress } from './protocol';

export function passagesIn(result: Result): Passage[] {
  return result.passages ?? [];
}

/** The table that a result shows, if any. */
export function gridOf(result: Result): TableResult | ChoiceResult | undefined {
  const shown = result.kind === 'passage' ? result.about : result;
  return shown?.kind === 'value' ? undefined : shown;
}

/** The sentence of a passage that answers. */
export function markedIn({ text, span, marked, section, ...place }: Passage): Excerpt {
  return {
    ...place,
    text: text.slice(marked.start, marked.end),
    span: { start: span.start + marked.start, end: span.start + marked.end },
  };
}

export function figuresUsed(result: Result): Figure[] {
  return figuresOf(valuesIn(result).flatMap(({ steps }) => steps));
}

/** What a result rests on, with what answers the question first. */
export function evidenceOf(result: Result): Citation[] {
  const [figures, sentences] = [figuresUsed(result), passagesIn(result).map(markedIn)];
  return result.kind === 'passage' ? [...sentences, ...figures] : [...figures, ...sentences];
}

/** The `Filing.id` of every filing that anything in a result leads to. */
export function filingsNamed(result: Result): Set<string> {
  const values = valuesIn(result);
  const alternatives = values.flatMap((value) => value.alternatives).flatMap(({ steps }) => figuresOf(steps));
  const facts = [result, ...values].flatMap((each) => each.facts);
  return new Set([...evidenceOf(result), ...alternatives, ...facts].map(({ filing }) => filing));
}

/** The result with each of its values changed. */
export function mapValues<Kind extends Result>(result: Kind, change: (value: Answer) => Answer): Kind;
export function mapValues(result: Result, change: (value: Answer) => Answer): Result {
  if (result.kind === 'value') return change(result);
  if (result.kind === 'passage') return { ...result, about: result.about && mapValues(result.about, change) };
  const rows = result.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell && change(cell)) }));
  return { ...result, rows };
}

/** The steps with each of their figures changed. */
export function mapFigures<Kind extends Step>(steps: Kind[], change: (figure: Figure) => Figure): Kind[] {
  const changed = (operand: Operand): Operand => {
    if (operand.kind === 'figure') return { ...operand, figure: change(operand.figure) };
    return operand.kind === 'row' ? { ...operand, figures: operand.figures.map(change) } : operand;
  };
  return steps.map((step) => ({ ...step, operands: step.operands.map(changed) }));
}

export function operandAt(result: Result, { cell, step, operand }: OperandAddress): Figure {
  const found = valuesIn(result)[cell]?.steps[step]?.operands[operand];
  if (found?.kind !== 'figure') throw new Refusal('Only a figure from the filing can be swapped.');
  return found.figure;
}
