import { valuesIn } from '../../engine/result';
import { gridOf, passagesIn } from '../../server/answers/parts';
import { element, list, type Child } from '../elements';
import { cellsOf, type Cell } from './cells';
import { overTime, tableChart } from './chart';
import { alternatives, definitions, facts } from './evidence';
import type { PanelResult, PanelSubject } from './messages';
import { passages } from './passages';
import { resultCard } from './result';
import { steps } from './steps';
import { notice } from './subject';

function cellHeading({ name, answer }: Cell, said: string[]): Child[] {
  const notes = answer.notes.filter((note) => !said.includes(note));
  return [
    element('p', 'cell-name', element('strong', '', name)),
    answer.status === 'unsure' && notice('warning', 'This cell is a best guess.'),
    notes.length > 0 && list('notes', notes),
  ];
}

/** A result, and under it all that it rests on. */
export function shownResult(shown: PanelResult, subject: PanelSubject): Child[] {
  const { result, review, cell: open, titles } = shown;
  const grid = gridOf(result);
  const cell = grid && open !== undefined ? cellsOf(grid)[open] : undefined;
  const answer = grid ? cell?.answer : valuesIn(result)[0];
  const hint =
    grid === result &&
    grid.rows.length > 0 &&
    element('p', 'caption hint muted', 'Click a value for its steps and its figures.');
  const working = answer ? steps(answer, shown, ...(cell ? cellHeading(cell, result.notes) : [])) : hint;
  const quoted = passages(passagesIn(result), shown);
  return [
    resultCard(shown, subject),
    ...(result.kind === 'passage' && !cell ? [quoted, working] : [working, quoted]),
    result.kind === 'value' && alternatives(result),
    grid ? tableChart(grid, open) : review?.chart && overTime(review.chart),
    ...facts(result, titles),
    definitions(result),
  ];
}
