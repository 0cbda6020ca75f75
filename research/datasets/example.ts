import type { Filing } from '../../src/filing/filing';
import type { Program } from '../../src/program/program';

export type Source = 'finqa' | 'tatqa' | 'convfinqa' | 'generated' | 'metric' | 'augmented';

/** A question on a filing, for training or scoring. Examples of one page share one `Filing` object. */
export interface Example {
  id: string;
  source: Source;
  /** The same for all examples on one page or filing, across sources, so that folds can keep a page whole. */
  page: string;
  filing: Filing;
  question: string;
  gold?: Gold;
}

export interface Gold {
  /** Its figures and rows are the filing's own objects. Null when the filing cannot answer the question. */
  program: Program | null;
  /** Ids of the facts that the answer needs. */
  facts: string[];
  /** People listed the facts, so they include those that hold no operand. */
  listed?: boolean;
}
