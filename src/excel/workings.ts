import { basename } from 'node:path';
import type { Answer } from '../engine/answer';
import { valuesIn, type Passage, type Result } from '../engine/result';
import type { Figure } from '../filing/filing';
import { describePeriod } from '../period/period';
import { resultsOf } from '../program/work';
import { pathIn, type FiledResult, type Whereabouts } from '../worksheet/filed';
import { isInput, onTab, stepFormula, type CellsOf } from './formula';
import { CHOSEN_CELL, gridTab } from './grid';
import { INPUT_HEADINGS, INPUT_WIDTHS, inputsIn, VALUE_COLUMN } from './inputs';
import { resultFormat } from './numberFormat';
import { formulaCell, headingRow, linkCell, noteRows, textCell, type Cell, type Tab } from './workbook';

function citation(where: Whereabouts, { filing, page }: Figure | Passage, section?: string): string {
  return [basename(pathIn(where, filing)), section, page && `page ${page}`].filter(Boolean).join(', ');
}

/** One filing's tab of inputs and steps, and a tab for each of its tables. */
export class Workings {
  readonly tab: Tab;
  readonly grids: Tab[] = [];

  /** @param nameTab Gives a tab a name that no other has. */
  constructor(
    private readonly title: string,
    private readonly nameTab: (title: string) => string,
  ) {
    this.tab = { name: nameTab(title), rows: [headingRow(INPUT_HEADINGS)], widths: INPUT_WIDTHS, frozenRows: 1 };
  }

  /** Gives the cell that stands for the result on another tab. */
  add(result: FiledResult): Cell {
    this.tab.rows.push([], [textCell(result.readAs ?? result.question, { fontWeight: 'bold' })]);
    const facts = [result, ...valuesIn(result)].flatMap((each) => each.facts);
    const placeOf = (figure: Figure): string =>
      citation(result, figure, facts.find(({ id }) => id === figure.factId)?.section);
    return this.addResult(result, result, inputsIn(this.tab.rows, placeOf));
  }

  private addResult(result: Result, where: Whereabouts, cellsOf: CellsOf): Cell {
    const { rows, name } = this.tab;
    if (result.status === 'not-found') {
      rows.push(...noteRows(['Not found.', ...result.notes]));
      return textCell('Not found', { align: 'right' });
    }
    if (result.kind === 'value') return this.addSteps(result, cellsOf);
    if (result.kind === 'passage') {
      if (result.about) this.addResult(result.about, where, cellsOf);
      for (const passage of result.passages) {
        const gap = INPUT_HEADINGS.slice(2).map(() => null);
        rows.push([
          textCell(passage.text, { wrap: true, indent: 1 }),
          ...gap,
          textCell(citation(where, passage, passage.section)),
        ]);
      }
      rows.push(...noteRows(result.notes));
      return linkCell(name);
    }
    const inputs: CellsOf = (operand) => cellsOf(operand).map((cell) => onTab(name, cell));
    const grid = gridTab(result, this.nameTab(result.readAs ?? result.question), this.title, inputs);
    this.grids.push(grid);
    return result.kind === 'choice' ? formulaCell(onTab(grid.name, CHOSEN_CELL), result.name, {}) : linkCell(grid.name);
  }

  private addSteps(answer: Answer, cellsOf: CellsOf): Cell {
    const { rows, name } = this.tab;
    const results: string[] = [];
    // Every input comes before the first step.
    for (const operand of answer.steps.flatMap(({ operands }) => operands)) {
      if (isInput(operand)) cellsOf(operand);
    }
    let summary: Cell = null;
    for (const [index, result] of resultsOf(answer.steps, answer.presentation).entries()) {
      const step = answer.steps[index]!;
      const isLast = index === answer.steps.length - 1;
      const weight = isLast ? ({ fontWeight: 'bold' } as const) : {};
      const format = resultFormat(result);
      const title = isLast && answer.status === 'unsure' ? 'Best guess' : isLast ? 'Answer' : `Step ${index + 1}`;
      const cell = formulaCell(stepFormula(step, cellsOf, results), result.value, { ...weight, format });
      const period = textCell(isLast ? (answer.period ?? '') : step.period ? describePeriod(step.period) : '');
      const label = textCell(`${title}: ${step.operation}`, { ...weight, indent: 1 });
      results.push(
        VALUE_COLUMN + rows.push([label, period, null, null, cell, textCell(step.unit ?? '', { indent: 1 })]),
      );
      summary = formulaCell(onTab(name, results[index]!), result.value, { format });
    }
    rows.push(...noteRows([...(answer.edited ? ['Edited by hand.'] : []), ...answer.notes]));
    return summary;
  }
}
