import { centreOf, type Extent, extentOf } from '../layout/line';
import type { Run } from './runs';

/** Runs that are drawn one after another along a line, with no gap between them. */
interface Piece extends Extent {
  runs: Run[];
  y: number;
  size: number;
}

function piecesOf(runs: Run[]): Piece[] {
  const pieces: Piece[] = [];
  for (const run of runs) {
    const last = pieces.at(-1);
    const follows =
      last && Math.abs(run.y - last.y) < 0.6 * last.size && Math.abs(run.left - last.right) < 0.5 * last.size;
    if (follows) Object.assign(last, { right: run.right }).runs.push(run);
    else pieces.push({ runs: [run], left: run.left, right: run.right, y: run.y, size: run.size });
  }
  return pieces;
}

function hangsFrom(upper: Piece, lower: Piece): boolean {
  const { size } = upper;
  const drop = (lower.y - upper.y) / size;
  const offsets = [centreOf(lower) - centreOf(upper), lower.right - upper.right];
  // A much longer line has run into the next cell.
  if (lower.right - lower.left < 2 * (upper.right - upper.left)) offsets.push(lower.left - upper.left);
  return (
    drop > 0.7 &&
    drop < 1.6 &&
    Math.abs(lower.size - size) < 0.15 * size &&
    offsets.some((offset) => Math.abs(offset) < 0.5 * size)
  );
}

/**
 * Numbers the cells that have several lines. A page that was printed from a table draws each cell whole, so the pen
 * climbs back up between one such cell and its neighbour. Lines that only happen to be stacked never make it climb.
 */
export function markStacks(runs: Run[]): void {
  const stacks: Piece[][] = [];
  for (const piece of piecesOf(runs)) {
    const upper = stacks.at(-1)?.at(-1);
    if (upper && hangsFrom(upper, piece)) stacks.at(-1)?.push(piece);
    else stacks.push([piece]);
  }
  const climbs = (from: Piece[] = [], to: Piece[] = []): boolean => {
    const [last, first] = [from.at(-1), to[0]];
    return !!last && !!first && last.y - first.y > 0.4 * last.size && extentOf(to).left > last.right - last.size;
  };
  for (const [index, stack] of stacks.entries()) {
    if (stack.length > 1 && (climbs(stacks[index - 1], stack) || climbs(stack, stacks[index + 1])))
      for (const run of stack.flatMap((piece) => piece.runs)) run.stack = index;
  }
}
