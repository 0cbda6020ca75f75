import { programOf } from '../binding/expressions/bound';
import type { Answer } from '../engine/answer';
import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import { periodName } from '../period/name';
import type { Presentation } from '../program/program';
import { attempt } from '../program/work';
import { compile, type Compiled } from './compile';
import { amountText, readAmount } from './format/amount';
import { locate, type Located } from './locate';
import { answerOf, type Outcome } from './outcome';
import type { Entry, Input } from './worksheet';

/** The filings after an entry's `from`s, by their paths as written. One that cannot be read is absent. */
export type OtherFilings = ReadonlyMap<string, Filing>;

/** An input as its filing has it now. */
export interface Binding extends Located {
  input: Input;
  filing?: Filing;
  /** Its amount now, when that is not the one that was seen. */
  changedTo?: string;
  /** Says that it has gone, has changed or may be something else. */
  flag?: string;
}

export interface EntryRun extends Outcome, Compiled {
  bindings: Binding[];
}

function nameOf({ name, reference: { label, period } }: Input): string {
  return `"${label || name}"${period ? ` for ${periodName(period)}` : ''}`;
}

function presentationOf({ worked }: Located): Presentation {
  const unit = worked?.unit;
  return unit === 'percent' || unit === 'ratio' || unit === 'days' ? { as: unit } : {};
}

/** An input's amount as `was` would give it. */
export function amountOf(located: Located): string | undefined {
  if (!located.worked) return located.figure && amountText(located.figure);
  return attempt(programOf(located.worked.tree), presentationOf(located)).working?.display;
}

/** Says so when an amount is not the one that was seen. */
export function changeOf(input: Input, now: string | undefined): string | undefined {
  if (!input.seen || now === undefined || input.seen.value === readAmount(now)?.value) return undefined;
  return `${nameOf(input)} has changed: it was ${input.seen.text} and is now ${now}.`;
}

function bind(input: Input, filing: Filing | undefined, glossary: Glossary): Binding {
  const located = filing
    ? locate(input, filing, glossary)
    : { doubt: `is in ${input.from?.path}, which cannot be read` };
  const now = amountOf(located);
  const change = changeOf(input, now);
  if (change) return { input, filing, ...located, changedTo: now, flag: change };
  const seen = input.seen && now === undefined ? ` It was ${input.seen.text}.` : '';
  const isConfirmed = input.seen !== undefined && now !== undefined;
  return {
    input,
    filing,
    ...located,
    flag: located.doubt && !isConfirmed ? `${nameOf(input)} ${located.doubt}.${seen}` : undefined,
  };
}

/** Runs an entry on the filings that it is about. A changed figure is used as it stands now, and flagged. */
export function runEntry(entry: Entry, filing: Filing, glossary: Glossary, others?: OtherFilings): EntryRun {
  const bindings = entry.inputs.map((input) =>
    bind(input, input.from ? others?.get(input.from.path) : filing, glossary),
  );
  const bindingOf = (input: unknown): Located => bindings.find((each) => each.input === input) ?? {};
  const compiled = compile(entry, bindingOf);
  const flags = [...bindings.flatMap(({ flag }) => flag ?? []), ...(compiled.obstacle ? [compiled.obstacle] : [])];
  const last = entry.steps.at(-1);
  const whole = last?.operation === 'lookup' ? bindingOf(last.arguments[0]?.target) : {};
  const presentation = { ...presentationOf(whole), ...entry.presentation };
  const filings = [...new Set([filing, ...bindings.flatMap((each) => each.filing ?? [])])];
  const run = {
    ...compiled,
    bindings,
    filings,
    presentation,
    formula: entry.formula ?? whole.worked?.formula,
    remarks: entry.notes,
  };

  if (entry.broken) return { ...run, flags: ['A line under this question has a mistake.'] };
  if (!last && entry.status !== 'not-found') flags.push('This question has no steps.');
  const isWhole = last !== undefined && compiled.indexes.length === entry.steps.length;
  return { ...run, flags, ...(isWhole && attempt(compiled.program, presentation)) };
}

export function answerEntry(entry: Entry, filing: Filing, glossary: Glossary, others?: OtherFilings): Answer {
  return answerOf(entry, runEntry(entry, filing, glossary, others));
}
