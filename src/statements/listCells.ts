import { sentenceCase } from '../engine/shapes/grid';
import type { Figure } from '../filing/filing';
import { financialsOf } from '../financials/financials';
import { groupBy } from '../financials/groupBy';
import type { Term } from '../glossary/term';

import { figuresOf } from '../program/operands';
import type { Task } from '../task';
import { entriesOf, SHEET_NAMES } from './layout';
import { pause } from './pause';
import { closing, FREQUENCIES, frequencyOf } from './periods';
import { isDerived, STATEMENT_NAMES, type Cell, type Column, type StatementName } from './statement';
import type { Statements } from './statements';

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
  const entries = SHEET_NAMES.flatMap((name) => entriesOf(statements.layout, name));
  const standard = new Set(entries.flatMap(({ item, estimate, printed }) => ((estimate ?? printed) ? [] : item)));
  const listed: ListedCell[] = [];
  for (const [index, item] of items.entries()) {
    await pause(task, `${statements.company.shortName}: ${item.term}`, index / items.length);
    const statement = homeOf(item, statements);
    // Only the lines of the standardised statements are worked out where they are not printed.
    const mayBeWorked = standard.has(item.term) && item.formula?.result === 'money';
    for (const column of columns.filter((each) => suits(statement, each))) {
      if (!mayBeWorked && !statements.mayHave(item, statement === 'balance' ? closing(column.period) : column.period))
        continue;
      const cell = statements.cell(item, column.period, statement === 'balance');
      if (!cell || (cell.answer.formula && !mayBeWorked)) continue;
      const [first] = figuresIn(cell);
      const isRow =
        !cell.answer.formula && first?.column !== undefined && (!isDerived(cell) || cell.choices[0]?.derived);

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
  const columns = FREQUENCIES.flatMap((frequency) => statements.columns(frequency));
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
    const printed = sheet.rows.flatMap(({ label, cells, reversed }) =>
      sheet.columns.flatMap((column, at): ListedCell[] => {
        const cell = cells[at];
        if (!cell) return [];
        const same = unplaced.get(sourcesOf({ cell, column }));
        if (unplaced.delete(sourcesOf({ cell, column }))) return same!;
        return [{ statement, label, column, cell, value: reversed ? 0 - cell.value : cell.value }];
      }),
    );
    return [...printed, ...[...unplaced.values()].flat()];
  });
}
