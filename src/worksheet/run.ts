import type { Answer } from '../engine/answer';
import type { Figure, Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import { periodName } from '../period/name';
import { isTableOperation } from '../program/operands';
import type { Operand, Program, Step } from '../program/program';
import { attempt } from '../program/work';
import { amountText, readAmount } from './format/amount';
import { isInput } from './format/parseDefinition';
import { locate } from './locate';
import { answerOf, type Outcome } from './outcome';
import type { Argument, Entry, Input, SheetStep } from './worksheet';

/** An input as the filing has it now. */
export interface Binding {
  input: Input;
  /** Absent when it has gone. */
  figure?: Figure;
  /** Says that it has gone or changed. */
  flag?: string;
}

export interface EntryRun extends Outcome {
  bindings: Binding[];
  /** The entry's steps, up to the first that lacks a figure. */
  program: Program;
}

function nameOf({ name, reference: { label, period } }: Input): string {
  return `"${label || name}"${period ? ` for ${periodName(period)}` : ''}`;
}

/** Says so when a figure is not the one that was seen. */
export function changeOf(input: Input, figure: Figure): string | undefined {
  const now = amountText(figure);
  if (input.seen === undefined || input.seen.value === readAmount(now)?.value) return undefined;
  return `${nameOf(input)} has changed: it was ${input.seen.text} and is now ${now}.`;
}

function bind(input: Input, filing: Filing, glossary: Glossary): Binding {
  const located = locate(input, filing, glossary);
  if ('figure' in located) return { input, figure: located.figure, flag: changeOf(input, located.figure) };
  return { input, flag: `${nameOf(input)} ${located.missing}.${input.seen ? ` It was ${input.seen.text}.` : ''}` };
}

function compile({ steps }: Entry, bindings: Binding[]): Program {
  const figureOf = (input: Argument['target']): Figure | undefined =>
    bindings.find((each) => each.input === input)?.figure;

  function operandOf({ target }: Argument): Operand | undefined {
    if ('kind' in target) return target;
    if (!isInput(target)) return { kind: 'step', index: steps.indexOf(target) };
    const figure = figureOf(target);
    return figure && { kind: 'figure', figure, ...(target.magnitude && { magnitude: true }) };
  }

  function stepOf({ operation, arguments: written }: SheetStep): Step | undefined {
    const operands = written.map(operandOf);
    if (!operands.every((operand) => operand !== undefined)) return undefined;
    const [first] = operands;
    if (!isTableOperation(operation) || first?.kind !== 'figure') return { operation, operands };
    const { figure, ...signing } = first;
    const figures = written.flatMap(({ target }) => figureOf(target) ?? []);
    return { operation, operands: [{ ...signing, kind: 'row', label: figure.label, figures }] };
  }

  const compiled = steps.map(stepOf);
  const gap = compiled.indexOf(undefined);
  return compiled.slice(0, gap < 0 ? undefined : gap).filter((step) => step !== undefined);
}

/** Runs an entry on the filing that it is about. A changed figure is used as it stands now, and flagged. */
export function runEntry(entry: Entry, filing: Filing, glossary: Glossary): EntryRun {
  const bindings = entry.inputs.map((input) => bind(input, filing, glossary));
  const program = compile(entry, bindings);
  const flags = bindings.flatMap(({ flag }) => flag ?? []);
  const remarks = entry.notes;
  if (entry.broken) return { bindings, program, remarks, flags: ['A line under this question has a mistake.'] };
  if (entry.steps.length === 0 && entry.status !== 'not-found') flags.push('This question has no steps.');
  const isWhole = program.length > 0 && program.length === entry.steps.length;
  return { bindings, program, flags, remarks, ...(isWhole && attempt(program, entry.presentation)) };
}

export function answerEntry(entry: Entry, filing: Filing, glossary: Glossary): Answer {
  return answerOf(entry, runEntry(entry, filing, glossary), filing);
}
