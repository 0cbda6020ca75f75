import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';
import { samePeriod } from '../period/name';
import { shiftPeriod, type Shift } from '../period/shift';
import { byEnding } from '../program/wording';
import type { Outcome } from './outcome';
import { runEntry, type Binding } from './run';
import type { Entry, Input } from './worksheet';

const CAUTION = "The worksheet's own filing cannot be read, so figures were found by their labels alone.";

/** A statement's row is what its label says, and so is any row that repeats the amount that was seen. */
function isConfirmed({ figure, worked }: Binding, { reference, seen }: Input, { facts, tables }: Filing): boolean {
  const fact = facts.find(({ id }) => id === figure?.factId);
  if (!fact?.row) return worked !== undefined;
  const repeats = fact.figures.some(
    ({ value, period }) => value === seen?.value && samePeriod(period, reference.period),
  );
  return repeats || tables[fact.row.table]?.statement !== undefined;
}

/** Rolls an entry whose own filings have gone, by nothing but what its lines say. */
export function withoutSource(entry: Entry, shift: Shift, target: Filing, glossary: Glossary): Outcome {
  // A clone keeps its steps pointing at its own inputs.
  const moved = structuredClone(entry);
  for (const input of moved.inputs) {
    input.from = undefined;
    if (byEnding(shift.from, shift.to) === 0) continue;
    const { period } = input.reference;
    input.reference = { ...input.reference, period: period && shiftPeriod(period, shift), match: undefined };
    input.seen = undefined;
  }
  const run = runEntry(moved, target, glossary);
  const isSafe = run.bindings.every((binding, index) => {
    const input = entry.inputs[index]!;
    // Nothing says that a figure from another filing was this company's.
    return !input.from && isConfirmed(binding, input, target);
  });
  return isSafe ? { ...run, remarks: [CAUTION] } : { ...run, flags: [...run.flags, CAUTION], remarks: [] };
}
