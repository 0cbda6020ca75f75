import type { RetrievedDefinition } from '../retrieval/retrieved';
import type { Answer, Status, SupportingFact } from './answer';
import type { Passage } from './passage';

export type { Passage };

/** Values in rows and columns. Each cell is an answer in its own right, with its steps and its figures. */
export interface Grid {
  columns: string[];
  rows: GridRow[];
  /** Lines for periods across the columns, bars for members down the rows, a waterfall for a bridge. */
  chart?: 'lines' | 'bars' | 'waterfall';
}

export interface GridRow {
  label: string;
  /** One for each column; null where the filings have nothing. */
  cells: (Answer | null)[];
  /** It sums the rows above it, or opens or closes a bridge. */
  total?: boolean;
}

/** What every result has, whatever its shape. */
interface Common {
  question: string;
  status: Status;
  confidence: number;
  /** One line that stands for the result in a list: `5 rows by 2 columns`, or the name chosen. */
  display: string;
  facts: SupportingFact[];
  definitions: RetrievedDefinition[];
  notes: string[];
  readAs?: string;
  /** The questions that led to it, from the last one that stood alone. Absent if it stands alone itself. */
  thread?: string[];
  /** The sentences that its figures come from. */
  passages?: Passage[];
}

export interface TableResult extends Common, Grid {
  kind: 'table';
}

/** The rows are ranked, with the one chosen first. */
export interface ChoiceResult extends Common, Grid {
  kind: 'choice';
  name: string;
}

export interface PassageResult extends Common {
  kind: 'passage';
  /** Best first. Empty when not found. */
  passages: Passage[];
  /** The change that a "why" is about, or the metric that a judgement names. */
  about?: Answer | TableResult;
}

/** What a question comes to. Plain data. */
export type Result = Answer | TableResult | ChoiceResult | PassageResult;

/** Every value in a result, in reading order. */
export function valuesIn(result: Result): Answer[] {
  if (result.kind === 'value') return [result];
  if (result.kind === 'passage') return result.about ? valuesIn(result.about) : [];
  return result.rows.flatMap(({ cells }) => cells.filter((cell) => cell !== null));
}
