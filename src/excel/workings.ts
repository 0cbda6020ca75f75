import { basename } from 'node:path';
import { applyScale } from '../filing/amounts/notation';
import { unitName } from '../filing/amounts/unit';
import type { Figure } from '../filing/filing';
import { describePeriod } from '../period/period';
import type { Operand, Operation, QuestionOperand } from '../program/program';
import { resultsOf } from '../program/work';
import type { Column, FiledAnswer } from '../worksheet/comparison';
import { printedFormat, resultFormat } from './numberFormat';
import { formulaCell, headingRow, tabName, textCell, type Cell, type Tab } from './workbook';

const SUMMARY = 'Summary';
const HEADINGS = ['Line item or step', 'Period', 'As printed', 'Scale', 'Value', 'Unit', 'Source'];
const WIDTHS = [56, 26, 14, 15, 24, 11, 80];
const [PRINTED, SCALE, VALUE] = ['C', 'D', 'E'];
/** Analysts set what is typed in apart from what is calculated by making it blue. */
const TYPED_IN = { type: Number, textColor: '#0000FF' };

const FORMULAS: Record<Operation, (cells: string[]) => string> = {
  add: (cells) => cells.join('+'),
  subtract: (cells) => cells.join('-'),
  multiply: (cells) => cells.join('*'),
  divide: (cells) => cells.join('/'),
  exp: (cells) => cells.join('^'),
  greater: (cells) => `IF(${cells.join('>')},"yes","no")`,
  table_sum: (cells) => `SUM(${cells.join()})`,
  table_average: (cells) => `AVERAGE(${cells.join()})`,
  table_max: (cells) => `MAX(${cells.join()})`,
  table_min: (cells) => `MIN(${cells.join()})`,
  lookup: (cells) => cells.join(),
};

interface InputRow {
  source: Figure | QuestionOperand;
  label: string;
  period: string;
  place: string;
  magnitude?: boolean;
}

function inputCells({ source, label, period, place, magnitude }: InputRow, row: number): Cell[] {
  const { number, unit } = source;
  const printedScale = number === 0 ? 0 : Math.round(Math.log10(source.value / number));
  const scale = 'scale' in source ? (source.scale ?? 0) : printedScale;
  const value = magnitude ? Math.abs(source.value) : source.value;
  const format = resultFormat({ value, unit, presentation: {}, printedScale: scale });
  return [
    textCell(label, { indent: 1 }),
    textCell(period),
    { ...TYPED_IN, value: number, format: printedFormat(number) },
    { ...TYPED_IN, value: applyScale(1, scale), format: scale < 0 ? 'General' : '#,##0' },
    formulaCell(`${magnitude ? `ABS(${PRINTED}${row})` : `${PRINTED}${row}`}*${SCALE}${row}`, value, { format }),
    textCell(unitName(unit), { indent: 1 }),
    textCell(place),
  ];
}

/** Adds an answer's inputs and steps to `rows`, and gives the cell of its result for another tab to show. */
function addAnswer(answer: FiledAnswer, tab: string, rows: Cell[][]): Cell {
  const inputs = new Map<string, string>();
  const results: string[] = [];

  function inputCell(key: string, input: InputRow): string {
    const cell = inputs.get(key) ?? VALUE + rows.push(inputCells(input, rows.length + 1));
    inputs.set(key, cell);
    return cell;
  }

  function figureCell(figure: Figure, magnitude = false): string {
    const section = answer.facts.find(({ id }) => id === figure.factId)?.section;
    return inputCell(`${figure.id} ${magnitude}`, {
      source: figure,
      label: [...figure.parents, figure.label].join(' > '),
      period: figure.period ? describePeriod(figure.period) : figure.header,
      place: [basename(answer.filing), section, figure.page && `page ${figure.page}`].filter(Boolean).join(', '),
      magnitude,
    });
  }

  function cellsOf(operand: Operand): string[] {
    switch (operand.kind) {
      case 'figure':
        return [figureCell(operand.figure, operand.magnitude)];
      case 'row':
        return operand.figures.map((figure) => figureCell(figure, operand.magnitude));
      case 'question':
        return [
          inputCell(operand.printed, { source: operand, label: operand.printed, period: '', place: 'The question' }),
        ];
      case 'constant':
        return [operand.value < 0 ? `(${operand.value})` : String(operand.value)];
      case 'step':
        return [results[operand.index] ?? ''];
    }
  }

  rows.push([], [textCell(answer.readAs ?? answer.question, { fontWeight: 'bold' })]);
  // Every input comes before the first step.
  for (const { operands } of answer.steps) operands.forEach(cellsOf);
  let summary = textCell('Not found', { align: 'right' });
  const stepResults = answer.steps.length > 0 ? resultsOf(answer.steps, answer.presentation) : [];
  for (const [index, result] of stepResults.entries()) {
    const { operation = 'lookup', operands = [], unit } = answer.steps[index] ?? {};
    const isLast = index === stepResults.length - 1;
    const weight = isLast ? ({ fontWeight: 'bold' } as const) : {};
    const format = resultFormat(result);
    const title = isLast && answer.status === 'unsure' ? 'Best guess' : isLast ? 'Answer' : `Step ${index + 1}`;
    const cell = formulaCell(FORMULAS[operation](operands.flatMap(cellsOf)), result.value, { ...weight, format });
    const period = textCell(isLast ? (answer.period ?? '') : '');
    const label = textCell(`${title}: ${operation}`, { ...weight, indent: 1 });
    results.push(VALUE + rows.push([label, period, null, null, cell, textCell(unit ?? '', { indent: 1 })]));
    summary = formulaCell(`'${tab}'!${results[index]}`, result.value, { format });
  }
  const notes = [...(answer.status === 'not-found' ? ['Not found.'] : []), ...answer.notes];
  rows.push(...notes.map((note) => [textCell(note, { fontStyle: 'italic', indent: 1 })]));
  return summary;
}

/** A summary with the filings side by side, then a tab of inputs and live formulas for each. */
export function workingTabs(columns: Column[]): Tab[] {
  const tabs: Tab[] = [];
  const summary = (columns[0]?.answers ?? []).map(({ question }) => [textCell(question, { wrap: true })]);
  for (const { title, answers } of columns) {
    const name = tabName(title, [SUMMARY, ...tabs.map((tab) => tab.name)]);
    const rows = [headingRow(HEADINGS)];
    answers.forEach((answer, index) => {
      const result = addAnswer(answer, name, rows);
      summary[index]?.push(result, textCell(answer.period ?? '', { indent: 1 }), textCell(answer.status));
    });
    tabs.push({ name, rows, widths: WIDTHS, frozenRows: 1 });
  }
  const headings = headingRow(['Question', ...columns.flatMap(({ title }) => [title, 'Period', 'Status'])]);
  const widths = [70, ...columns.flatMap(() => [26, 28, 11])];
  return [{ name: SUMMARY, rows: [headings, ...summary], widths, frozenRows: 1 }, ...tabs];
}
