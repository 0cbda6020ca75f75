import type { Comparison } from '../worksheet/comparison';
import type { FiledResult } from '../worksheet/filed';
import { leadingRows, resultsIn } from '../worksheet/results';
import { headingRow, tabNamer, textCell, type Cell, type Tab } from './workbook';
import { Workings } from './workings';

const SUMMARY = 'Summary';

interface Results {
  title: string;
  results: (FiledResult | null)[];
}

function summaryCells(result: FiledResult | null, workings: Workings): Cell[] {
  if (!result) return [null, null, null];
  const [period, isEdited] = result.kind === 'value' ? [result.period, result.edited] : [];
  return [workings.add(result), textCell(period ?? '', { indent: 1 }), textCell(isEdited ? 'edited' : result.status)];
}

function tabsOf(questions: string[], columns: Results[]): Tab[] {
  const nameTab = tabNamer([SUMMARY]);
  const workings = columns.map(({ title }) => new Workings(title, nameTab));
  const rows = questions.map((question, row) => [
    textCell(question, { wrap: true }),
    ...columns.flatMap(({ results }, column) => summaryCells(results[row] ?? null, workings[column]!)),
  ]);
  const headings = headingRow(['Question', ...columns.flatMap(({ title }) => [title, 'Period', 'Status'])]);
  const widths = [70, ...columns.flatMap(() => [32, 28, 11])];
  const summary = { name: SUMMARY, rows: [headings, ...rows], widths, frozenRows: 1 };
  const grids = workings.flatMap((each) => each.grids);
  const isOneTable = grids.length === 1 && questions.length === 1;
  return [...(isOneTable ? [] : [summary]), ...grids, ...workings.map(({ tab }) => tab)];
}

/**
 * A workbook of results: a summary, a tab for each table, and a tab of inputs and steps.
 * @param title Whose they are, such as a company and its period.
 */
export function resultTabs(results: FiledResult[], title: string): Tab[] {
  return tabsOf(
    results.map(({ readAs, question }) => readAs ?? question),
    [{ title, results }],
  );
}

/** The same for a worksheet, with its filings side by side in the summary. */
export function comparisonTabs({ rows, columns }: Comparison): Tab[] {
  const questions = leadingRows(rows).map((index) => {
    const { question, whose, cell } = rows[index]!;
    const asked = cell ? columns[0]!.tables[cell.table]!.question : question;
    return whose ? `${asked} (${whose})` : asked;
  });
  return tabsOf(
    questions,
    columns.map((column) => ({ title: column.title, results: resultsIn(column, rows) })),
  );
}
