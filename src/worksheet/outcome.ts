import type { Answer } from '../engine/answer';
import { notFound } from '../engine/notFound';
import { factsUsed } from '../engine/supportingFacts';
import type { Filing } from '../filing/filing';
import type { NamedFormula, Presentation } from '../program/program';
import type { Attempt } from '../program/work';
import type { Entry } from './worksheet';

/** What came of running an entry. */
export interface Outcome extends Attempt {
  /** What stopped it, or what makes its result unsure. */
  flags: string[];
  /** What is worth knowing but casts no doubt. */
  remarks: string[];
  /** Those that its figures may be from. */
  filings: Filing[];
  presentation?: Presentation;
  formula?: NamedFormula;
}

/** An entry is never surer than when it was saved, and any flag makes it unsure. */
export function answerOf(entry: Entry, outcome: Outcome): Answer {
  const { working, error, flags, remarks, filings, presentation = entry.presentation, formula } = outcome;
  const notes = [...new Set([...flags, ...(error ? [error.message] : []), ...remarks])];
  const base: Answer = { ...notFound(entry.question, notes), presentation, generator: 'worksheet' };
  if (working === undefined || entry.status === 'not-found') return base;
  const status = flags.length > 0 ? 'unsure' : entry.status;
  // Nothing was calibrated on flagged figures, so all that can be said is that it is no better than even.
  const confidence = flags.length > 0 ? Math.min(entry.confidence, 0.5) : entry.confidence;
  const facts = filings.flatMap((filing) => factsUsed(working.steps, filing));
  return { ...base, status, ...working, confidence, formula, facts };
}
