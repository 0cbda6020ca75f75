import { periodName } from '../../period/name';
import { yearsBefore } from '../../period/shift';
import { atPeriod } from '../../query/derive';
import type { Query } from '../../query/query';
import { levelOf } from '../../query/shapes/level';
import type { Answer } from '../answer';
import { difference, growth } from '../derived';
import type { TableResult } from '../result';
import { tableOf } from './grid';
import { currentPeriod } from './periods';
import { titleOf } from './series';
import type { Setting } from './setting';

/** How something moved between two periods. */
export interface Change {
  table: TableResult;
  direction: number;
  /** "rose, from $8 to $10". */
  words: string;
}

/** The move in what a query is about, if it can be told for sure. */
export async function changeIn(about: Query, setting: Setting): Promise<Change | undefined> {
  const { subject } = setting;
  const query = levelOf(about);
  const last = query.periods.at(-1) ?? currentPeriod(subject);
  const periods = [query.periods.length > 1 ? query.periods[0]! : yearsBefore(last, 1), last];
  const [earlier, later] = (await Promise.all(
    periods.map((period) => setting.cell(atPeriod(query, period), subject)),
  )) as [Answer, Answer];
  if (typeof earlier.value !== 'number' || typeof later.value !== 'number') return undefined;
  const moves = [difference, ...(later.unit === 'percent' ? [] : [growth])].map((move) =>
    move(`Change in ${later.question}`, earlier, later),
  );
  const columns = [...periods.map(periodName), ...['Change', 'Growth'].slice(0, moves.length)];
  const table = tableOf(setting.question, {
    columns,
    rows: [{ label: titleOf(query), cells: [earlier, later, ...moves] }],
  });
  const direction = Math.sign(later.value - earlier.value);
  const words =
    direction === 0
      ? `stayed at ${later.display}`
      : `${direction > 0 ? 'rose' : 'fell'}, from ${earlier.display} to ${later.display}`;
  return table.status === 'answered' ? { table, direction, words } : undefined;
}
