import { groupBy } from '../../src/financials/groupBy';
import type { Items } from '../../src/financials/items';
import type { Describe } from '../../src/financials/model/linear';
import type { Predictions } from '../../src/financials/model/predictions';
import { statementOf } from '../../src/financials/printed';
import type { Series } from '../../src/financials/series';
import type { Glossary } from '../../src/glossary/glossary';
import type { Term } from '../../src/glossary/term';
import type { Truth } from './truth';

/** A filing to learn from. Its predictions come from a model that has not seen its company. */
export interface Lesson {
  company: string;
  /** Less for each of a company's many filings. */
  weight: number;
  truth: Truth;
  predictions: Predictions;
}

export interface Syllabus {
  glossary: Glossary;
  items: Items;
  lineItems: Term[];
  /** The concepts that the model tells apart. */
  concepts: Set<string>;
}

export interface ClassCase {
  describe: Describe;
  answer: string;
  weight: number;
}

export interface ChoiceCase {
  options: { describe: Describe; right: boolean }[];
  weight: number;
}

const MOST_IN_A_ROW = 3;
const USUAL_CELLS = 20;
const ON_A_STATEMENT = 2;

/** A wide table says much the same in each of its columns, so a few of each row's will do. */
export function sample({ predictions }: Lesson): Series[] {
  return [...groupBy(predictions.printed.series, ({ fact }) => fact).values()].flatMap((row, turn) =>
    row.length <= MOST_IN_A_ROW
      ? row
      : row.filter((_, at) => at === row.length - 1 || (at + turn) % (row.length - 1) < MOST_IN_A_ROW - 1),
  );
}

/** The rows of a long table are much alike, and count for less each. */
export function weightOf(series: Series): number {
  const { table } = series;
  return statementOf(series)
    ? ON_A_STATEMENT
    : table
      ? Math.min(1, Math.sqrt(USUAL_CELLS / (table.rows.length * table.headers.length)))
      : 1;
}
