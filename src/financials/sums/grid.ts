import type { Figure, Table } from '../../filing/filing';
import { stepOf } from '../rounding';

/** A row of a table or, to add across it, a column. */
export interface Entry {
  /** Its place in the grid. */
  index: number;
  label: string;
  /** How far its wording marks it as the result of others: "Total costs" plainly, "Operating income" perhaps. */
  wording: 'total' | 'result' | 'plain';
  /** It is the first under a heading, where sums tend to start. */
  opens: boolean;
  depth: number;
  cells: (Cell | undefined)[];
}

/** Sums are worked as printed, so a misread scale cannot break one. */
export interface Cell {
  figure: Figure;
  number: number;
  step: number;
  isRate: boolean;
}

export const ASSETS = /^total assets$/i;
const TOTAL =
  /\b(?:sub-?)?totals?\b|^$|^consolidated$|^worldwide$|\bcash\b.*\bactivities|^net cash\b.*\b(?:operat|invest|financ)/i;
const RESULT =
  /\b(?:net|income|earnings|loss|profit|margin|gross|balance|equity|assets|liabilities|end|ending|adjusted|ebitda?|free|non-gaap)\b|\d{4}$/i;
const TOTAL_COLUMN = /\b(?:totals?|consolidated|net|fair value|carrying|restated|revised|adjusted|balance)\b/i;

function cellOf(figure: Figure | undefined): Cell | undefined {
  if (!figure) return undefined;
  const { kind } = figure.unit;
  return { figure, number: figure.number, step: stepOf(figure), isRate: kind === 'percent' || kind === 'points' };
}

/** The rows that have figures, of one table or of several that continue one another. */
export function rowsOf(tables: Table[]): Entry[] {
  const entries: Entry[] = [];
  let opens = true;
  for (const { label, depth, cells } of tables.flatMap(({ rows }) => rows)) {
    const hasFigures = cells.some(({ figure }) => figure);
    if (hasFigures) {
      const wording = TOTAL.test(label) ? 'total' : RESULT.test(label) ? 'result' : 'plain';
      entries.push({
        index: entries.length,
        label,
        wording,
        opens,
        depth,
        cells: cells.map(({ figure }) => cellOf(figure)),
      });
    }
    opens = !hasFigures;
  }
  return entries;
}

/** The same cells by column. Empty where no column could be a total. */
export function columnsOf(rows: Entry[], headers: string[]): Entry[] {
  if (headers.length < 3 || !headers.some((header) => TOTAL_COLUMN.test(header))) return [];
  return headers.map((label, index) => ({
    index,
    label,
    wording: TOTAL_COLUMN.test(label) ? 'total' : 'plain',
    opens: index === 0,
    depth: 0,
    cells: rows.map(({ cells }) => (cells[index]?.figure.change ? undefined : cells[index])),
  }));
}

/** A part's cell in one place, unless it is of another kind than the total's, as a margin among amounts is. */
export function cellLike(total: Cell, part: Entry, place: number): Cell | undefined {
  const cell = part.cells[place];
  return cell?.isRate === total.isRate ? cell : undefined;
}
