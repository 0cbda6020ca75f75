import type { Cell } from '../../blocks';
import { STARTS_MID_SENTENCE } from './bodies';
import { assignColumns } from './columns';
import { type Extent, extentOf, overlapOf, textOf, type Word } from './line';
import type { Phrase, PhrasedLine } from './phrases';

/** A line of a table, parted into the words of its label and the cells to their right. */
export interface TableLine {
  line: PhrasedLine;
  label: Word[];
  cells: Phrase[];
}

const ENDS_MID_SENTENCE = /(?:[,;&/]|[a-z]-|\b(?:and|or|of|to|for|in|on|at|by|from|with|before|after|the|under|per))$/i;
const STARTS_WITH_DETAIL = /^\([$\d]|^\((?:see )?notes? /i;

/** `valuesLeft` is where the leftmost value column starts. */
export function partLine(line: PhrasedLine, valuesLeft: number): TableLine {
  const label: Word[] = [];
  const cells: Phrase[] = [];
  for (const phrase of line.phrases) {
    const inValues = phrase.kind === 'text' ? phrase.left >= valuesLeft - line.size : phrase.right > valuesLeft;
    const setOff = label.length > 0 && phrase.apart;
    if (cells.length > 0 || setOff || (inValues && (label.length === 0 || phrase.kind !== 'text'))) cells.push(phrase);
    else for (const word of phrase.words) label.push(word);
  }
  return { line, label, cells };
}

/** A long label can run up to its first figure, with one space or none between them. */
export function releaseTail(row: TableLine, columns: Extent[]): void {
  const { line, label, cells } = row;
  const tail = line.phrases[line.phrases.length - cells.length - 1]?.tail;
  const column = tail && columns.find(({ right }) => Math.abs(right - tail.right) <= line.size);
  if (!column || cells.some((cell) => overlapOf(cell, column) > 0)) return;
  if (cells.length === 0 && columns.length > 1) return;
  label.length -= tail.words.length;
  cells.unshift(tail);
}

function isOpen(text: string): boolean {
  return ENDS_MID_SENTENCE.test(text) || text.lastIndexOf('(') > text.lastIndexOf(')');
}

/** Whether the label on `lower` carries on the one on `upper`. */
function wraps(upper: TableLine, lower: TableLine, labelsRight: number): boolean {
  const [first] = lower.label;
  const above = textOf(upper.label);
  const below = textOf(lower.label);
  const { size, space } = lower.line;
  const gap = lower.line.y - upper.line.y;
  // Figures centred on a label of two lines fall between them.
  if (gap < 0.85 * size) return true;
  if (above.text === '' || above.text.endsWith(':') || gap > 1.9 * size) return false;
  if (!first) return upper.cells.length === 0;
  if (isOpen(above.text) || STARTS_MID_SENTENCE.test(below.text) || STARTS_WITH_DETAIL.test(below.text)) return true;
  const full = extentOf(upper.label).right + space + first.right - first.left > labelsRight;
  return full && upper.cells.length === 0 && above.bold === below.bold && first.left >= upper.line.left - space;
}

/** Gathers the lines of each row. A row has figures on one line only, which may be any of them. */
function joinWrapped(lines: TableLine[], labelsRight: number): TableLine[][] {
  const rows: TableLine[][] = [];
  const hasAmounts = ({ cells }: TableLine): boolean => cells.some((cell) => cell.kind === 'amount');
  for (const [index, line] of lines.entries()) {
    const row = rows.at(-1);
    const upper = lines[index - 1];
    const twoRows = hasAmounts(line) && row?.some(hasAmounts);
    const banner = line.label.length === 0 && !hasAmounts(line);
    const wrapsCell = banner && upper?.cells.some((cell) => cell.kind === 'text');
    if (row && upper && !twoRows && (banner ? wrapsCell : wraps(upper, line, labelsRight))) row.push(line);
    else rows.push([line]);
  }
  return rows;
}

function cellsOf(row: TableLine[], columns: Extent[]): Cell[] {
  const label = row.flatMap((line) => line.label);
  const words = columns.map((): Word[] => []);
  const [only, ...others] = row.flatMap((line) => line.cells);
  // A lone text among the figures, such as "Year ended 2023", heads the rows below it across every column.
  if (only?.kind === 'text' && others.length === 0 && label.length === 0) {
    return [{ text: '' }, { ...textOf(only.words), colSpan: columns.length }];
  }
  for (const { cells } of row) {
    for (const [index, column] of assignColumns(cells, columns).entries()) {
      words[Math.min(column, columns.length - 1)]?.push(...(cells[index]?.words ?? []));
    }
  }
  return [label, ...words].map(textOf);
}

/** The body of a grid: a label cell and one cell for each column. */
export function bodyRows(lines: TableLine[], columns: Extent[], size: number): Cell[][] {
  const valuesLeft = extentOf(lines.flatMap((line) => line.cells)).left;
  const widest = extentOf(lines.flatMap((line) => (line.cells.length > 0 ? line.label : []))).right;
  const labelsRight = Math.max(widest, valuesLeft - 2 * size);
  const margin = extentOf(lines.flatMap((line) => line.label)).left;
  return joinWrapped(lines, labelsRight).map((row) => {
    const [label = { text: '' }, ...cells] = cellsOf(row, columns);
    const left = row.find((line) => line.label.length > 0)?.label[0]?.left ?? margin;
    // Rounding keeps the side bearings of different first letters from passing for indents.
    return [{ ...label, indent: Math.round(((left - margin) / size) * 2.5) }, ...cells];
  });
}
