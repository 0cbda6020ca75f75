import { element, list, shape } from '../elements';
import type { Cell } from './cells';
import { send } from './host';

export interface Series {
  label: string;
  cells: Cell[];
}

const HEIGHT = 132;
const PLOT = { top: 20, bottom: 104 };
/** As shares of the width, which is the panel's. */
const MARGIN = 12;
/** More periods than this are named only at the ends, and their amounts are left to the table. */
const MOST_LABELLED = 5;

const valueOf = ({ answer }: Cell): number => Number(answer.value);

/** A line for each series over the periods. The scale includes zero, so a small change looks small. */
export function lines(periods: string[], all: Series[], open?: number): HTMLElement {
  const values = all.flatMap(({ cells }) => cells.map(valueOf));
  const [lowest, highest] = [Math.min(0, ...values), Math.max(0, ...values)];
  const x = (column: number): string => `${MARGIN + ((100 - 2 * MARGIN) * column) / (periods.length - 1)}%`;
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - lowest)) / (highest - lowest || 1);
  const isLabelled = (column: number): boolean =>
    periods.length <= MOST_LABELLED || column === 0 || column === periods.length - 1;

  function point(cell: Cell, at: number, cells: Cell[]): SVGElement[] {
    const { column, index, name, answer, amount } = cell;
    const [cx, cy, before] = [x(column), y(valueOf(cell)), cells[at - 1]];
    const dot = shape(
      'circle',
      { cx, cy, r: index === open ? 5 : 3.5 },
      shape('title', {}, `${name}: ${answer.display}`),
    );
    dot.addEventListener('click', () => send({ type: 'openCell', cell: index }));
    // A period with no figure leaves a gap in the line.
    const stroke =
      before?.column === column - 1 && shape('line', { x1: x(before.column), y1: y(valueOf(before)), x2: cx, y2: cy });
    const label =
      all.length === 1 && isLabelled(column) && shape('text', { x: cx, y: cy - 9, class: 'amount' }, amount);
    return [stroke, dot, label].filter((part) => part !== false);
  }

  const drawing = shape(
    'svg',
    { width: '100%', height: HEIGHT, role: 'img', 'aria-label': 'The table, as lines over time' },
    shape('line', { class: 'axis', x1: 0, x2: '100%', y1: y(0), y2: y(0) }),
    shape('text', { class: 'zero', x: 0, y: y(0) - 3 }, '0'),
    ...periods.flatMap((period, column) =>
      isLabelled(column) ? shape('text', { x: x(column), y: HEIGHT - 10 }, period) : [],
    ),
    ...all.map(({ cells }, at) => shape('g', { class: `series-${at}` }, ...cells.flatMap(point))),
  );
  const legend = all.map(({ label }, at) => element('span', `key series-${at}`, label));
  return element('div', 'lines', drawing, list('legend', legend));
}
