import type { Operand } from '../../program/program';

/** The structure that each token carries beside its word, as small integers; 0 means that it does not apply. */
export const TOKEN_FEATURES = [
  'role',
  'match',
  'year',
  'recency',
  'labelAsked',
  'headerAsked',
  'labelPlace',
  'headerPlace',
  'factOverlap',
  'column',
  'rowPlace',
  'magnitude',
  'unit',
  'scale',
  'trend',
  'duration',
  'statement',
] as const;

/** Every feature is below this. */
export const FEATURE_VALUES = 16;

export type Features = Partial<Record<(typeof TOKEN_FEATURES)[number], number>>;

/** The order matters to the models: from `definition` on is the second text of the pair. */
export const ROLE = {
  question: 1,
  questionNumber: 2,
  definition: 3,
  context: 4,
  sentence: 5,
  parent: 6,
  label: 7,
  header: 8,
  row: 9,
  figure: 10,
  /** A figure that may also be taken without its sign or percent sign. */
  signedFigure: 11,
} as const;

export interface Token {
  id: number;
  features: Features;
  /** What a program gets by pointing here. */
  operand?: Operand;
}

/** A run of tokens that is kept or dropped whole: the question, a definition, a table's context or a fact. */
export type Segment = Token[];

/** A share from 0 to 1 as a feature: none, four steps of some, all. */
export function bucket(share: number): number {
  if (share <= 0) return 1;
  return share > 0.999 ? 6 : 1 + Math.ceil(share * 4);
}
