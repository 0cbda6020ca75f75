import type { Place } from '../filing/filing';
import type { GeneratorName } from '../generation/generator';
import type { NamedFormula, Presentation, Value, WorkedStep, Working } from '../program/program';
import type { KeptQuery } from '../query/kept';
import type { RetrievedDefinition } from '../retrieval/retrieved';
import type { Passage } from './passage';

export type Status = 'answered' | 'unsure' | 'not-found';

/** How many answers a follow-up can reach back to. */
export const ANSWERS_REMEMBERED = 8;

export interface SupportingFact extends Place {
  /** The `Filing.id` of the filing that it is from. */
  filing: string;
  id: string;
  kind: 'sentence' | 'row';
  text: string;
  section: string;
  score: number;
  /** It supplied an operand. */
  used: boolean;
}

export interface Alternative extends Working {
  confidence: number;
  generator: GeneratorName;
  formula?: NamedFormula;
}

/** A result that is one value. Plain data. */
export interface Answer {
  kind: 'value';
  question: string;
  status: Status;
  /** In base units at full precision; null when not found. */
  value: Value | null;
  unit: string | null;
  display: string;
  period: string | null;
  /** The calibrated chance that `value` is right. */
  confidence: number;
  generator: GeneratorName | 'worksheet' | null;
  program: string | null;
  steps: WorkedStep[];
  presentation: Presentation;
  formula?: NamedFormula;
  /** Those that supplied an operand, then the others retrieved, best first. */
  facts: SupportingFact[];
  definitions: RetrievedDefinition[];
  alternatives: Alternative[];
  /** The sentences that its figures come from. */
  passages?: Passage[];
  /** What was missing, or anything else to weigh before trusting the value. */
  notes: string[];
  /** What it is the answer to, which a follow-up edits. Answers that 0.2.0 stored have none. */
  expression?: KeptQuery;
  /** Describes what a follow-up was taken to ask. */
  readAs?: string;
  /** The analyst changed an operand or took an alternative. */
  edited?: boolean;
}
