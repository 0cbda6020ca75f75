import type { ShownCell } from '../../statements/shown';
import { shape } from '../elements';

const [WIDTH, HEIGHT] = [64, 14];
const FEWEST = 3;

/** A row's values as small bars, from zero. */
export function trend(cells: (ShownCell | null)[]): SVGElement | false {
  const values = cells.flatMap((cell) => cell?.value ?? []);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  if (values.length < FEWEST || low === high) return false;
  const step = Math.min(9, WIDTH / cells.length);
  const heightOf = (value: number): number => ((high - value) / (high - low)) * HEIGHT;
  const bars = cells.flatMap((cell, at) =>
    cell
      ? shape('rect', {
          x: WIDTH - (cells.length - at) * step,
          y: Math.min(HEIGHT - 0.5, heightOf(Math.max(0, cell.value))),
          width: step * 0.72,
          height: Math.max(0.5, Math.abs(heightOf(cell.value) - heightOf(0))),
          class: cell.value < 0 ? 'below' : '',
        })
      : [],
  );
  return shape('svg', { width: WIDTH, height: HEIGHT, 'aria-hidden': 'true' }, ...bars);
}
