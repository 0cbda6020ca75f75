import { sentenceCase } from '../engine/shapes/grid';
import type { Figure } from '../filing/filing';
import { financialsOf } from '../financials/financials';
import { groupBy } from '../financials/groupBy';
import type { Term } from '../glossary/term';
import { filingOf } from '../library/subject';
import { figuresOf } from '../program/operands';
import type { Task } from '../task';
import { frequencyOf } from './periods';
import { isDerived, STATEMENT_NAMES, type Cell, type Column, type StatementName } from './statement';
import { pause, type Statements } from './statements';

export interface ListedCell {
  statement: StatementName;
  label: string;
  item?: Term;
  column: Column;
  cell: Cell;
  /** With the sign that an answer gives it. */
  value: number;
}

const figuresIn = ({ answer }: Cell): Figure[] => figuresOf(answer.steps);
const sourcesOf = ({ cell, column }: Pick<ListedCell, 'cell' | 'column'>): string =>
  [column.title, ...figuresIn(cell).map(({ value, label }) => `${label} ${value}`)].join();

/** An item that only notes print goes with the balance sheet if they date it, and else with the income statement. */
function homeOf(term: Term, { subject, glossary }: Statements): StatementName {
  const { statement } = term.lineItem!;
  if (statement) return statement === 'balance' || statement === 'cash-flow' ? statement : 'income';
  const figures = financialsOf(subject.filing, glossary).figuresOf(term);
  const count = (isBalance: boolean): number =>
    figures.filter(({ period }) => period?.months !== undefined && (period.months === 0) === isBalance).length;
  return count(true) > count(false) ? 'balance' : 'income';
}

/** A year-end balance is the year's, and not also the fourth quarter's. */
function suits(name: StatementName, { period }: Column): boolean {
  return name !== 'balance' || (frequencyOf(period) !== 'to-date' && period.quarter !== 4);
}

async function itemCells(statements: Statements, columns: Column[], task: Task): Promise<ListedCell[]> {
  const items = statements.glossary.terms.filter(({ lineItem }) => lineItem);
  const listed: ListedCell[] = [];
  for (const [index, item] of items.entries()) {
    await pause(task, `${statements.company.shortName}: ${item.term}`, index / items.length);
    const statement = homeOf(item, statements);
    for (const column of columns.filter((each) => suits(statement, each))) {
      const cell = statements.cell(item, column.period, statement === 'balance');
      if (!cell) continue;
      const [first] = figuresIn(cell);
      const isRow =
        !cell.answer.formula && first?.column !== undefined && (!isDerived(cell) || cell.choices[0]?.derived);
      // A ratio that the filer does not print is no line of its statements.
      if (cell.answer.formula && item.formula?.result !== 'money') continue;
      listed.push({
        statement,
        label: (isRow && first.label) || sentenceCase(item.term),
        item,
        column,
        cell,
        value: cell.value,
      });
    }
  }
  return listed;
}

/** Every printed row in every period, and every line item once for each period, whether or not a statement prints it. */
export async function listCells(statements: Statements, task: Task = {}): Promise<ListedCell[]> {
  const { subject, glossary } = statements;
  const columns = (['years', 'quarters', 'to-date'] as const).flatMap((frequency) => statements.columns(frequency));
  const items = await itemCells(statements, columns, task);
  return STATEMENT_NAMES.flatMap((statement) => {
    const unplaced = groupBy(
      items.filter((each) => each.statement === statement),
      sourcesOf,
    );
    const sheet = statements.printedSheet(
      statement,
      columns.filter((column) => suits(statement, column)),
    );
    const printed = sheet.rows.flatMap(({ label, cells }) =>
      sheet.columns.flatMap((column, at): ListedCell[] => {
        const cell = cells[at];
        if (!cell) return [];
        const same = unplaced.get(sourcesOf({ cell, column }));
        if (unplaced.delete(sourcesOf({ cell, column }))) return same!;
        const first = figuresIn(cell)[0]!;
        const { sign } = financialsOf(filingOf(subject, first.filing), glossary).meaningOf(first);
        return [{ statement, label, column, cell, value: sign * cell.value + 0 }];
      }),
    );
    return [...printed, ...[...unplaced.values()].flat()];
  });
}
