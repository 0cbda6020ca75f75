import { catalogueOf } from '../binding/programs/catalogue';
import type { Filings } from '../binding/programs/counterpart';
import { dividesByNegative, rebind, type Rebinding } from '../binding/programs/rebind';
import type { Answer } from '../engine/answer';
import type { Filing } from '../filing/filing';
import { latestPeriod } from '../filing/reportedPeriod';
import type { Glossary } from '../glossary/glossary';
import { shiftPeriod, shiftYears, type Shift } from '../period/shift';
import { byEnding } from '../program/wording';
import { attempt } from '../program/work';
import { keyOf } from '../text/nameWords';
import { answerOf, type Outcome } from './outcome';
import { changeOf, runEntry, type Binding } from './run';
import type { Entry } from './worksheet';

const endTogether = ({ from, to }: Shift): boolean => byEnding(from, to) === 0;

/** An amended filing, or the same one in another format: its figures should be the ones that were seen. */
function isRevision({ source, target }: Filings, shift: Shift): boolean {
  if (!endTogether(shift)) return false;
  if (source.company !== undefined && keyOf(source.company) === keyOf(target.company ?? '')) return true;
  const rows = catalogueOf(source).all.filter(({ fact }) => fact.kind === 'row');
  const repeated = rows.filter(({ figure: { label, value } }) =>
    catalogueOf(target)
      .labelled(label)
      .some(({ figure }) => figure.value === value),
  );
  return repeated.length * 2 >= rows.length && rows.length > 0;
}

function flagOf({ sought, figure, doubt }: Rebinding): string[] {
  if (figure === undefined) return [`Could not bind "${sought}" in this filing.`];
  return doubt === undefined ? [] : [`"${sought}" ${doubt}.`];
}

function remarksOn({ original, figure }: Rebinding): string[] {
  const renamed = figure && keyOf(figure.label) !== keyOf(original.label);
  return renamed ? [`"${original.label}" is "${figure.label}" in this filing.`] : [];
}

function changesSince(bindings: Binding[], rebindings: Rebinding[]): string[] {
  return bindings.flatMap(({ input, figure: original }) => {
    const figure = rebindings.find((rebinding) => rebinding.original === original)?.figure;
    return (figure && changeOf(input, figure)) ?? [];
  });
}

function byFigures(entry: Entry, shift: Shift, filings: Filings): Outcome {
  const own = runEntry(entry, filings.source, filings.glossary);
  const ownFlags = own.flags.map((flag) => `In the worksheet's own filing: ${flag}`);
  if (own.working === undefined) return { error: own.error, flags: ownFlags, remarks: [] };
  const { program, rebindings } = rebind(own.program, shift, filings);
  const changes = isRevision(filings, shift) ? changesSince(own.bindings, rebindings) : [];
  const flags = [...ownFlags, ...rebindings.flatMap(flagOf), ...changes];
  const remarks = [...new Set(rebindings.flatMap(remarksOn))];
  if (program === undefined) return { flags, remarks };
  const { working, error } = attempt(program, entry.presentation);
  if (working && dividesByNegative(program) && !dividesByNegative(own.program)) {
    flags.push('This divides by an amount that is negative in this filing, so its sign may mislead.');
  }
  return { working, error, flags, remarks };
}

/** Without the worksheet's own filing there are no concepts to go by, only what its lines say. */
function byReferences(entry: Entry, shift: Shift, target: Filing, glossary: Glossary): Outcome {
  const unmoved = endTogether(shift);
  // A clone keeps its steps pointing at its own inputs.
  const moved = structuredClone(entry);
  for (const input of unmoved ? [] : moved.inputs) {
    const { period } = input.reference;
    input.reference = { ...input.reference, period: period && shiftPeriod(period, shift), match: undefined };
    input.seen = undefined;
  }
  const run = runEntry(moved, target, glossary);
  const caution = "The worksheet's own filing cannot be read, so figures were found by their labels alone.";
  const onStatements = run.bindings.every(({ figure }) => figure && catalogueOf(target).byId.get(figure.id)?.statement);
  return onStatements ? { ...run, remarks: [caution] } : { ...run, flags: [...run.flags, caution], remarks: [] };
}

/**
 * Runs an entry on another filing, with its periods taken relative to that filing's latest.
 * @param source The entry's own filing, if it can still be read.
 */
export function rollForward(entry: Entry, source: Filing | undefined, target: Filing, glossary: Glossary): Answer {
  if (entry.status === 'not-found') {
    const flags = ["This had no answer in the worksheet's own filing, so it has no steps to carry over."];
    return answerOf(entry, { flags, remarks: [] }, target);
  }
  const from = source ? latestPeriod(source) : entry.source.period;
  const to = latestPeriod(target);
  if (from === undefined || to === undefined) {
    const flags = [`It is not clear what period ${to ? "the worksheet's own" : 'this'} filing reports on.`];
    return answerOf(entry, { flags, remarks: [] }, target);
  }
  const outcome = source
    ? byFigures(entry, { from, to }, { source, target, glossary })
    : byReferences(entry, { from, to }, target, glossary);
  const readAs = shiftYears(entry.question, to.fiscalYear - from.fiscalYear);
  return { ...answerOf(entry, outcome, target), ...(readAs !== entry.question && { readAs }) };
}
