import type { Answer } from '../answer';
import { distinct } from '../derived';
import type { Grid, GridRow, TableResult } from '../result';
import { found } from './cells';

const IMPLIED_PERIOD = /^No period was named/;
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A row that may still hold answers that were not found, which say why. */
export type DraftRow = Omit<GridRow, 'cells'> & { cells: (Answer | null | undefined)[] };

export function rowsOf(rows: DraftRow[]): GridRow[] {
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => found(cell ?? undefined)) }));
}

/** A grid as a result. It is as sure as its weakest cell, and unsure with a gap in it unless gaps are `expected`. */
export function tableOf(
  question: string,
  grid: Omit<Grid, 'rows'> & { rows: DraftRow[] },
  { notes = [], expected = false }: { notes?: string[]; expected?: boolean } = {},
): TableResult {
  const drafts = grid.rows.flatMap(({ cells }) => cells);
  const cells = drafts.flatMap((cell) => found(cell ?? undefined) ?? []);
  const rows = rowsOf(grid.rows).filter((row) => row.cells.some(Boolean));
  const hasGap = !expected && cells.length < drafts.length;
  const isSure = !hasGap && cells.every(({ status }) => status === 'answered');
  const said = (expected ? cells : drafts)
    .flatMap((cell) => cell?.notes ?? [])
    .filter((note) => !IMPLIED_PERIOD.test(note));
  return {
    kind: 'table',
    question,
    status: cells.length === 0 ? 'not-found' : isSure ? 'answered' : 'unsure',
    confidence: cells.length === 0 ? 0 : Math.min(...cells.map(({ confidence }) => confidence)),
    display:
      cells.length === 0 ? 'Not found' : `${counted(rows.length, 'row')} by ${counted(grid.columns.length, 'column')}`,
    ...grid,
    rows,
    facts: distinct(
      cells.flatMap(({ facts }) => facts.filter(({ used }) => used)),
      ({ id }) => id,
    ),
    definitions: distinct(
      cells.flatMap(({ definitions }) => definitions),
      ({ term }) => term,
    ),
    notes: distinct([...notes, ...said]),
  };
}

export function noTable(question: string, why: string): TableResult {
  return tableOf(question, { columns: [], rows: [] }, { notes: [why] });
}

/** The same table with a doubt on it. */
export function doubted<Shaped extends Pick<TableResult, 'status' | 'notes'>>(result: Shaped, why: string): Shaped {
  return result.status === 'not-found' ? result : { ...result, status: 'unsure', notes: [...result.notes, why] };
}

export function sentenceCase(text: string): string {
  return /^\p{Ll}+(?!\p{Lu}|\p{Ll})/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
