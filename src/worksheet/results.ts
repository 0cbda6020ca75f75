import type { Status } from '../engine/answer';
import type { ChoiceResult, GridRow, TableResult } from '../engine/result';
import { ranked } from './choosing';
import type { Column, Layout, Row } from './comparison';
import { filed, filingsCited, pathIn, type FiledAnswer, type FiledResult } from './filed';

function statusOf({ status }: Layout, cells: FiledAnswer[]): Status {
  if (cells.every((cell) => cell.status === 'not-found')) return 'not-found';
  return cells.every((cell) => cell.status === 'answered') ? status : 'unsure';
}

function gridOf(layout: Layout, rows: GridRow[], cells: FiledAnswer[]): TableResult | ChoiceResult {
  const { question, columns, chart, choose } = layout;
  const status = statusOf(layout, cells);
  const doubts = cells.flatMap((cell) => (cell.status === 'answered' ? [] : cell.notes));
  const common = {
    question,
    status,
    confidence: Math.min(layout.confidence, ...cells.map(({ confidence }) => confidence)),
    facts: [...new Map(cells.flatMap(({ facts }) => facts).map((fact) => [fact.id, fact])).values()],
    definitions: [],
    notes: [...new Set([...doubts, ...layout.notes])],
    columns,
    ...(chart && { chart }),
  };
  const { ranking: [chosen, ...rest] = [], others = [] } = choose ? ranked({ columns, rows }, choose) : {};
  if (chosen)
    return { kind: 'choice', ...common, name: chosen.label, display: chosen.label, rows: [chosen, ...rest, ...others] };
  const counted = (count: number, name: string): string => `${count} ${name}${count === 1 ? '' : 's'}`;
  return {
    kind: 'table',
    ...common,
    display: `${counted(rows.length, 'row')} by ${counted(columns.length, 'column')}`,
    rows,
  };
}

function tableIn({ answers, tables }: Column, rows: Row[], table: number): FiledResult | null {
  const layout = tables[table]!;
  const grid = layout.rows.map(({ label, total }): GridRow => ({
    label,
    cells: layout.columns.map(() => null),
    ...(total && { total }),
  }));
  const cells = rows.flatMap(({ cell }, index) => {
    const answer = answers[index];
    if (cell?.table !== table || !answer) return [];
    if (answer.status !== 'not-found') grid[cell.row]!.cells[cell.column] = answer;
    return answer;
  });
  if (!cells[0]) return null;
  const paths = new Map(cells.flatMap((cell) => filingsCited(cell).map((id) => [id, pathIn(cell, id)] as const)));
  return filed(gridOf(layout, grid, cells), cells[0].filing, (id) => paths.get(id));
}

/** The rows that start a result: each question's, and the first cell of each table. */
export function leadingRows(rows: Row[]): number[] {
  return rows.flatMap(({ cell }, index) => (cell && rows[index - 1]?.cell?.table === cell.table ? [] : index));
}

/** A column's answers with its tables put together again and its choices made again, one for each leading row. */
export function resultsIn(column: Column, rows: Row[]): (FiledResult | null)[] {
  return leadingRows(rows).map((index) => {
    const { cell } = rows[index]!;
    return cell ? tableIn(column, rows, cell.table) : (column.answers[index] ?? null);
  });
}
