import type { Answer, SupportingFact } from '../engine/answer';
import type { Filing } from '../filing/filing';
import { figuresOf } from '../program/operands';
import type { Presentation, Program, Working } from '../program/program';
import { ProgramError } from '../program/programError';
import { work } from '../program/work';
import type { Entry } from './worksheet';

export interface Attempt {
  working?: Working;
  error?: ProgramError;
}

export function attempt(program: Program, presentation: Presentation): Attempt {
  try {
    return { working: work(program, presentation) };
  } catch (error) {
    if (error instanceof ProgramError) return { error };
    throw error;
  }
}

/** What came of running an entry. */
export interface Outcome extends Attempt {
  /** What stopped it, or what makes its result unsure. */
  flags: string[];
  /** What is worth knowing but casts no doubt. */
  remarks: string[];
}

function factsUsed(program: Program, filing: Filing): SupportingFact[] {
  const used = new Set(figuresOf(program).map(({ factId }) => factId));
  return filing.facts
    .filter(({ id }) => used.has(id))
    .map(({ id, kind, text, section, span, sourceSpan, page }) => {
      return { id, kind, text, section: section.join(' > '), span, sourceSpan, page, score: 1, used: true };
    });
}

/** An entry is never surer than when it was saved, and any flag makes it unsure. */
export function answerOf(entry: Entry, { working, error, flags, remarks }: Outcome, filing: Filing): Answer {
  const { question, presentation, formula } = entry;
  const notes = [...flags, ...(error ? [error.message] : []), ...remarks];
  const common = {
    presentation,
    definitions: [],
    alternatives: [],
    notes,
    generator: 'worksheet',
  } satisfies Partial<Answer>;
  if (working === undefined || entry.status === 'not-found') {
    const nothing = { value: null, unit: null, display: 'Not found', period: null, program: null, steps: [] };
    return { question, status: 'not-found', ...nothing, confidence: 0, facts: [], ...common };
  }
  const status = flags.length > 0 ? 'unsure' : entry.status;
  // Nothing was calibrated on flagged figures, so all that can be said is that it is no better than even.
  const confidence = flags.length > 0 ? Math.min(entry.confidence, 0.5) : entry.confidence;
  return { question, status, ...working, confidence, formula, facts: factsUsed(working.steps, filing), ...common };
}
