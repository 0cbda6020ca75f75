import type { Extent, Line } from '../layout/line';

/** A rectangle on a page, by two opposite corners. */
export type Box = [x1: number, y1: number, x2: number, y2: number];

/** A line drawn across the page. */
export interface Rule extends Extent {
  y: number;
}

/** What PDF.js would draw, as its codes for operators and their arguments. */
interface Drawing {
  fnArray: number[];
  argsArray: unknown[];
}

type Operators = Record<
  'save' | 'restore' | 'transform' | 'constructPath' | 'endPath' | 'paintFormXObjectBegin' | 'paintFormXObjectEnd',
  number
>;
type Matrix = readonly number[];

/** In points. Anything thicker is a row's shading. */
const THICKEST = 2.5;
/** Each cell draws its own stretch of a rule, and they meet to within this. */
const SEAM = 0.8;

function placed([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix, x = 0, y = 0): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

function product(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const linear = outer.slice(0, 4);
  return [...placed(linear, a, b), ...placed(linear, c, d), ...placed(outer, e, f)];
}

/** The thin shapes that a page paints. */
export function strokesOf({ fnArray, argsArray }: Drawing, operators: Operators): Box[] {
  const boxes: Box[] = [];
  const saved: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  fnArray.forEach((operator, index) => {
    if (operator === operators.save || operator === operators.paintFormXObjectBegin) saved.push(matrix);
    if (operator === operators.restore || operator === operators.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    else if (operator === operators.transform) matrix = product(matrix, argsArray[index] as Matrix);
    else if (operator === operators.paintFormXObjectBegin) {
      const [inner] = argsArray[index] as [Matrix | null];
      if (inner) matrix = product(matrix, inner);
    } else if (operator === operators.constructPath) {
      const [paint, , bounds] = argsArray[index] as [number, unknown, Matrix | null];
      if (!bounds || paint === operators.endPath) return;
      const box: Box = [...placed(matrix, bounds[0], bounds[1]), ...placed(matrix, bounds[2], bounds[3])];
      if (Math.min(Math.abs(box[2] - box[0]), Math.abs(box[3] - box[1])) <= THICKEST) boxes.push(box);
    }
  });
  return boxes;
}

/** Gives each line the rules that run directly below it. */
export function underline(lines: Line[], rules: Rule[]): Line[] {
  const fromLeft = rules.toSorted((a, b) => a.left - b.left);
  return lines.map((line, index) => {
    const floor = Math.min(line.y + line.size, lines[index + 1]?.y ?? Infinity);
    const drawn: Extent[] = [];
    for (const { left, right, y } of fromLeft) {
      if (y < line.y || y > floor) continue;
      const last = drawn.at(-1);
      if (last && left < last.right + SEAM) last.right = Math.max(last.right, right);
      else drawn.push({ left, right });
    }
    return drawn.length > 0 ? { ...line, borders: drawn } : line;
  });
}
