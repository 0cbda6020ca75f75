import { periodName } from '../../period/name';
import { atPeriod } from '../../query/derive';
import type { Query } from '../../query/query';
import { itemsIn } from '../../query/rewrite';
import type { TableShape } from '../../query/shapes/shape';
import type { Answer } from '../answer';
import type { TableResult } from '../result';
import { sentenceCase, tableOf, type DraftRow } from './grid';
import { periodsOf } from './periods';
import type { Setting } from './setting';

const NO_VERDICT = 'Tickmark gives the figures and their trend, and leaves the verdict to you.';
const LEADING_WORDS = /^(?:(?:what|how|is|was|were|are|has|have|did|does|the|its|their|['’]s|of|in|for)\b\W*)+/i;
const TRAILING_WORDS = /(?:\W+(?:and|been|look|looked|like|in|for|of|the))*[\s,?.]*$/i;

export function titleOf({ topic, select }: Query): string {
  const words = topic.replace(LEADING_WORDS, '').replace(TRAILING_WORDS, '');
  return sentenceCase(words || (itemsIn(select)[0]?.term?.term ?? 'Value'));
}

/** Items down the rows, and periods across. */
export async function seriesTable(
  shape: TableShape,
  { question, subject, signal, value, cell }: Setting,
): Promise<TableResult> {
  const { queries } = shape;
  const { periods, open } = periodsOf(queries[0], shape, subject);
  const rows: DraftRow[] = [];
  for (const query of queries) {
    const cells: Answer[] = [];
    for (const period of periods) {
      signal?.throwIfAborted();
      cells.push(await (open ? cell : value)(atPeriod(query, period), subject));
    }
    // Where the question left the periods open, a guess at one is no part of the answer.
    const bar = cells.some(({ status }) => status === 'answered') ? 'answered' : 'unsure';
    rows.push({ label: titleOf(query), cells: cells.map((each) => (!open || each.status === bar ? each : null)) });
  }
  const kept = periods.flatMap((_, at) => (rows.some(({ cells }) => cells[at]) ? at : []));
  const grid = {
    columns: kept.map((at) => periodName(periods[at]!)),
    rows: rows.map((row) => ({ ...row, cells: kept.map((at) => row.cells[at]) })),
    chart: kept.length > 1 ? ('lines' as const) : ('bars' as const),
  };
  return tableOf(question, grid, { notes: shape.judgement ? [NO_VERDICT] : [], expected: open });
}
