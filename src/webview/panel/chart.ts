import type { ChoiceResult, TableResult } from '../../engine/result';
import type { Chart } from '../../server/answers/protocol';
import { capitalise } from '../../server/wording';
import { element, section, type Child } from '../elements';
import { bars, type Bar } from './bars';
import { cellsOf, type Cell } from './cells';
import { lines } from './lines';

/** The theme has this many chart colours. */
const MOST_LINES = 6;

const caption = (text = ''): Child => text && element('p', 'caption muted', capitalise(text));

/** A value beside the same steps for the filing's other years. */
export function overTime({ title, points }: Chart): HTMLElement {
  const rows = points.map(({ period, value, display, current, figure }): Bar => ({
    label: capitalise(period),
    display,
    from: 0,
    to: value,
    tone: current ? 'current' : 'faint',
    action: figure && { title: 'Show in the filing', message: { type: 'reveal', citation: figure } },
  }));
  return section({ title: 'Over time' }, caption(title), bars(rows));
}

function barOf({ answer, index, row }: Cell, { rows }: TableResult | ChoiceResult): Bar {
  const action = { title: 'Show the steps', message: { type: 'openCell', cell: index } } as const;
  return { label: rows[row]?.label ?? '', display: answer.display, from: 0, to: Number(answer.value), action };
}

/** Each step of a bridge starts where the one before it ended. A total stands on zero, and the first one opens it. */
function waterfall(grid: TableResult | ChoiceResult, cells: Cell[]): Bar[] {
  let level = 0;
  return cells.map((cell, at) => {
    const bar = barOf(cell, grid);
    if (grid.rows[cell.row]?.total) {
      if (at === 0) level = bar.to;
      return bar;
    }
    const from = level;
    level += bar.to;
    return { ...bar, from, to: level, tone: bar.to < 0 ? 'fall' : 'rise' };
  });
}

function drawn(grid: TableResult | ChoiceResult, open?: number): Child[] {
  const { chart, columns, rows } = grid;
  const all = cellsOf(grid).filter(({ answer }) => typeof answer.value === 'number');
  const opened = all.find(({ index }) => index === open);
  // A total would dwarf its parts, and two units cannot share a scale.
  const parts = all.filter(({ row }) => chart === 'waterfall' || rows.length === 1 || !rows[row]?.total);
  const alike = (cells: Cell[], like = cells[0]): Cell[] =>
    cells.filter(({ answer }) => answer.unit === like?.answer.unit);
  if (chart === 'lines' && columns.length > 1) {
    const charted = alike(
      parts,
      parts.find((cell) => cell === opened),
    );
    const series = rows
      .map(({ label }, at) => ({ label, cells: charted.filter(({ row }) => row === at) }))
      .filter(({ cells }) => cells.length > 1);
    if (series.length <= MOST_LINES) return series.length > 0 ? [lines(columns, series, open)] : [];
  }
  const isBridge = chart === 'waterfall';
  const column = (isBridge ? undefined : opened)?.column ?? columns.length - 1;
  const cells = alike(parts.filter((cell) => cell.column === column));
  const plain = cells.map((cell): Bar => ({
    ...barOf(cell, grid),
    tone: grid.kind === 'choice' && cell.row > 0 ? 'faint' : undefined,
  }));
  return cells.length > 1 ? [caption(columns[column]), bars(isBridge ? waterfall(grid, cells) : plain)] : [];
}

/** The chart that fits a table. Bars show its last column, or that of the open cell. */
export function tableChart(grid: TableResult | ChoiceResult, open?: number): HTMLElement | false {
  const parts = grid.chart ? drawn(grid, open) : [];
  return parts.length > 0 && section({ title: grid.chart === 'waterfall' ? 'Bridge' : 'Chart' }, ...parts);
}
