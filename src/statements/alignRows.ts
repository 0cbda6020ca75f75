import { financialsOf } from '../financials/financials';
import { groupBy } from '../financials/groupBy';
import type { Glossary } from '../glossary/glossary';
import type { PrintedRow, PrintedStatement } from './printedStatement';

/** One row of a statement as each filing prints it, by `Filing.id`. The first gives it its label. */
export type AlignedRow = Map<string, PrintedRow>;

/** What two rows that are one row have in common. */
type Marks = (row: PrintedRow, statement: PrintedStatement) => string[];

const byPath: Marks = ({ path }) => [path];
const byName: Marks = ({ name, isHeading }) => (name && !isHeading ? [name] : []);
const byAmounts: Marks = ({ figures }) =>
  [...figures].flatMap(([title, { value }]) => (value === 0 ? [] : `${title} ${value}`));

/** A 10-Q and a 10-K have no period in common, so a row that one of them rewords is known only by its meaning. */
function byMeaning(glossary: Glossary): Marks {
  return ({ figures }, { filing }) => {
    const [figure] = figures.values();
    const meaning = figure && financialsOf(filing, glossary).meaningOf(figure);
    const what = meaning?.item?.term ?? meaning?.concept;
    return what && meaning?.members.length === 0 ? [what] : [];
  };
}

/**
 * Sets the rows of one statement in several filings side by side. The first filing gives the order, and a row that it
 * lacks goes under the one that it followed in its own filing.
 */
export function alignRows(statements: PrintedStatement[], glossary: Glossary): AlignedRow[] {
  const aligned: AlignedRow[] = [];
  const statementOf = new Map(statements.map((statement) => [statement.filing.id, statement]));
  for (const statement of statements) {
    const { id } = statement.filing;
    const matches = new Map<PrintedRow, AlignedRow>();
    for (const marksOf of [byPath, byAmounts, byName, byMeaning(glossary)]) {
      const loose = statement.rows.filter((row) => !matches.has(row));
      const marked = (loose.length > 0 ? aligned : [])
        .filter((each) => !each.has(id))
        .flatMap((each) => {
          const marks = [...each].flatMap(([filing, row]) => marksOf(row, statementOf.get(filing)!));
          return [...new Set(marks)].map((mark) => ({ mark, each }));
        });
      const byMark = groupBy(marked, ({ mark }) => mark);
      for (const row of marked.length > 0 ? loose : []) {
        const alike = marksOf(row, statement).flatMap((mark) => byMark.get(mark) ?? []);
        const [match, ...others] = new Set(alike.map(({ each }) => each).filter((each) => !each.has(id)));
        // Rows with one path come in the same order. Any other likeness counts only if it leaves no choice.
        if (match && (marksOf === byPath || others.length === 0)) matches.set(row, match.set(id, row));
      }
    }
    let last = -1;
    for (const row of statement.rows) {
      const match = matches.get(row);
      if (match) last = aligned.indexOf(match);
      else if (!row.isHeading || statement === statements[0]) aligned.splice(++last, 0, new Map([[id, row]]));
    }
  }
  return aligned;
}
