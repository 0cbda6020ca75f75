import type { Answer } from '../engine/answer';
import type { ChoiceResult, TableResult } from '../engine/result';
import { resultsOf } from '../program/work';
import { choosingOf, ranked } from '../worksheet/choosing';
import { columnName, programFormula, type CellsOf } from './formula';
import { resultFormat } from './numberFormat';
import { formulaCell, headingRow, noteRows, textCell, type Cell, type Tab } from './workbook';

/** The cell of a choice's tab that holds the name chosen. */
export const CHOSEN_CELL = 'B3';

const UNSURE = { backgroundColor: '#FCE4D6' };
const TOTAL = { fontWeight: 'bold', topBorderStyle: 'thin' } as const;

/** A value as one formula over its inputs, shown as Tickmark shows it. */
export function answerCell({ steps, presentation, status }: Answer, cellsOf: CellsOf, style = {}): Cell {
  const result = steps.length > 0 ? resultsOf(steps, presentation).at(-1) : undefined;
  if (!result || status === 'not-found') return null;
  const marks = { ...style, ...(status === 'unsure' && UNSURE), format: resultFormat(result) };
  return formulaCell(programFormula(steps, cellsOf), result.value, marks);
}

/** The name follows the values, so a changed input can change the choice. */
function chosenCell(choice: ChoiceResult, firstRow: number): Cell {
  const choosing = choosingOf(choice);
  const { ranking = [] } = choosing ? ranked(choice, choosing) : {};
  const areTogether = ranking.every((row) => choice.rows.indexOf(row) < ranking.length);
  if (!choosing || !areTogether) return textCell(choice.name, { fontWeight: 'bold' });
  const range = (column: string): string => `${column}${firstRow}:${column}${firstRow + ranking.length - 1}`;
  const values = range(columnName(choice.columns.indexOf(choosing.column) + 1));
  const best = `${choosing.end === 'highest' ? 'MAX' : 'MIN'}(${values})`;
  return formulaCell(`INDEX(${range('A')},MATCH(${best},${values},0))`, ranking[0]!.label, { fontWeight: 'bold' });
}

/** A table or a choice as it is shown, with a formula in every cell. */
export function gridTab(result: TableResult | ChoiceResult, name: string, whose: string, cellsOf: CellsOf): Tab {
  const top = [
    [textCell(result.readAs ?? result.question, { fontWeight: 'bold' })],
    [textCell(result.status === 'unsure' ? `${whose} (unsure)` : whose, { fontStyle: 'italic' })],
    [] as Cell[],
    headingRow(['', ...result.columns], 'right'),
  ];
  if (result.kind === 'choice')
    top[2] = [textCell('Answer', { fontWeight: 'bold' }), chosenCell(result, top.length + 1)];
  const body = result.rows.map(({ label, cells, total }) => {
    const style = total ? TOTAL : {};
    return [textCell(label, style), ...cells.map((cell) => cell && answerCell(cell, cellsOf, style))];
  });
  const onCells = result.rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, column) =>
      [...(cell?.edited ? ['Edited by hand.'] : cell?.status === 'unsure' ? ['Unsure.'] : []), ...(cell?.notes ?? [])]
        .filter((note) => !result.notes.includes(note))
        .map((note) => `${label}, ${result.columns[column]}: ${note}`),
    ),
  );
  const rows = [...top, ...body, [], ...noteRows([...result.notes, ...onCells])];
  return { name, rows, widths: [48, ...result.columns.map(() => 22)], frozenRows: top.length };
}
