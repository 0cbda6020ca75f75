import { basename } from 'node:path';
import type { Grid, Passage, Result } from '../../engine/result';
import { oneLine, printJson } from '../output';
import { block, citations, indent, placeOf, printAnswer, printBlocks, sureness, type NameOf } from './printAnswer';
import { resultJson, type PathOf } from './resultJson';

/** How a result is printed. Filings are named only when there are `several`. */
export interface Printing {
  json?: boolean;
  pathOf: PathOf;
  several: boolean;
}

function gridLines({ columns, rows }: Grid): string[] {
  const shown = rows.map(({ label, cells }) => [
    oneLine(label),
    ...cells.map((cell) => (cell ? cell.display + (cell.status === 'unsure' ? '?' : '') : '–')),
  ]);
  const lines = [['', ...columns.map(oneLine)], ...shown];
  const widths = lines[0]!.map((_, at) => Math.max(...lines.map((line) => line[at]!.length)));
  return lines.map((line) =>
    line.map((text, at) => (at === 0 ? text.padEnd(widths[at]!) : text.padStart(widths[at]!))).join('   '),
  );
}

function passageLines(passage: Passage, index: number, nameOf: NameOf): string[] {
  const { text, marked } = passage;
  const quoted = `${text.slice(0, marked.start)}»${text.slice(marked.start, marked.end)}«${text.slice(marked.end)}`;
  return [...quoted.split('\n'), `(${placeOf(passage, nameOf)})`].map(
    (line, at) => (at === 0 ? `[${index + 1}] ` : '    ') + line,
  );
}

/** Prints a result of any shape as one line of JSON, or for people. */
export function printResult(result: Result, { json, pathOf, several }: Printing): void {
  if (json) return printJson(resultJson(result, pathOf));
  const nameOf: NameOf = (filing) => (several ? basename(pathOf(filing) ?? filing) : undefined);
  if (result.kind === 'value') return printAnswer(result, false, nameOf);
  const { status, kind } = result;
  const grid = result.kind === 'passage' ? result.about : result;
  const name = kind === 'choice' ? [status === 'unsure' ? `Best guess: ${result.display}` : result.display] : [];
  const headline =
    status === 'not-found'
      ? ['Not found.']
      : [...name, `${status === 'unsure' ? 'Unsure. ' : ''}${sureness(result.confidence)}.`];
  const passages = result.kind === 'passage' ? result.passages : [];
  printBlocks([
    [oneLine(result.question), ...(result.readAs ? [`Read as: ${result.readAs}`] : [])],
    indent([...headline, ...result.notes]),
    indent(!grid || grid.status === 'not-found' ? [] : grid.kind === 'value' ? [grid.display] : gridLines(grid)),
    block(
      'Passages',
      passages.flatMap((passage, index) => passageLines(passage, index, nameOf)),
    ),
    block('Sources', citations(grid?.facts ?? [], nameOf)),
  ]);
}
