import type { Cell } from '../../blocks/blocks';

import { opensCellOf } from './bodies';
import { assignColumns } from './columns';
import { centreOf, type Extent, extentOf, joinLines, overlapOf, textOf, type Word } from './line';
import type { Phrase, PhrasedLine } from './phrases';
import { joinWrapped, type TableLine } from './wrapping';

/** Text cells that are tried as the start of a column. */
const COLUMN_SAMPLE = 50;

/** Where the leftmost value column starts. A gap or a number inside one label does not start a column. */
export function startOfValues(lines: PhrasedLine[]): number {
  const margin = extentOf(lines).left;
  const amounts = lines.flatMap(({ phrases, size }) =>
    phrases.filter((phrase, index) => {
      const next = phrases[index + 1];
      const inLabel =
        index === 0 ? phrase.left < margin + 4 * size : next?.kind === 'text' && !(phrase.apart && next.apart);
      return phrase.kind === 'amount' && !inLabel;
    }),
  );
  const others = lines.flatMap(({ phrases }) =>
    phrases.filter((phrase, index) => index > 0 && phrase.apart && phrase.kind !== 'amount'),
  );
  const labels = lines.flatMap((line, index) => {
    const [label] = line.phrases;
    return label?.kind === 'text' && !opensCellOf(line, lines[index + 1]) ? label : [];
  });
  const sharing = (cell: Phrase, phrases: Phrase[]): number =>
    phrases.filter((other) => overlapOf(cell, other) > 0).length;
  // A label that wraps before an amount of its own leaves that amount among the other labels.
  const endsLabel = (cell: Phrase): boolean =>
    lines.some(({ phrases }) => phrases[0] === cell) && sharing(cell, labels) > sharing(cell, amounts);
  const leftmost = amounts.toSorted((a, b) => a.left - b.left).slice(0, COLUMN_SAMPLE);
  const { left } = leftmost.find((cell) => !endsLabel(cell)) ?? extentOf(amounts);
  const isColumn = (cell: Phrase): boolean =>
    sharing(cell, others) > Math.max(sharing(cell, labels), 0.2 * lines.length);
  return Math.min(
    left,
    extentOf(others.slice(0, COLUMN_SAMPLE).filter((cell) => cell.left < left && isColumn(cell))).left,
  );
}

export function partLine(line: PhrasedLine, valuesLeft: number): TableLine {
  const label: Word[] = [];
  const cells: Phrase[] = [];
  for (const phrase of line.phrases) {
    const inValues = phrase.kind === 'text' ? phrase.left >= valuesLeft - line.size : phrase.right > valuesLeft;
    const setOff = label.length > 0 && phrase.apart && centreOf(phrase) > valuesLeft;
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

function cellsOf(row: TableLine[], columns: Extent[]): Cell[] {
  const label = joinLines(row.map((line) => line.label));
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
  const margin = extentOf(lines.flatMap((line) => line.label)).left;
  return joinWrapped(lines).map((row) => {
    const [label = { text: '' }, ...cells] = cellsOf(row, columns);
    const left = row.find((line) => line.label.length > 0)?.label[0]?.left ?? margin;
    // Rounding keeps the side bearings of different first letters from passing for indents.
    return [{ ...label, indent: Math.round(((left - margin) / size) * 2.5) }, ...cells];
  });
}
