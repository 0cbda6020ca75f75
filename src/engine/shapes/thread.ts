import type { Filing } from '../../filing/filing';
import { reviveQuery } from '../../query/kept';
import { withPeriods } from '../../query/periods/spell';
import { readFollowUp, type Earlier } from '../../query/shapes/followUp';
import { readShape } from '../../query/shapes/readShape';
import type { Reader } from '../../query/shapes/readTable';
import type { Shape } from '../../query/shapes/shape';
import type { Result } from '../result';
import { titleOf } from './series';

function earlierOf(shape: Shape): Earlier {
  if (shape.kind === 'table') return { table: shape };
  const query = (shape.kind === 'passage' && shape.change?.query) || shape.query;
  return { table: { kind: 'table', queries: [query], measure: 'level' }, isValue: true };
}

/** A question's shape. If it follows up the result before, `thread` has the questions that it builds on, and itself. */
export function shapeInThread(
  question: string,
  previous: Result | undefined,
  filing: Filing,
  reader: Reader,
): { shape: Shape; thread?: string[] } {
  const alone = readShape(question, filing, reader);
  if (!previous) return { shape: alone };
  const before = (previous.kind !== 'value' && previous.thread) || [previous.readAs ?? previous.question];
  const [first = '', ...later] = before;
  const kept = previous.kind === 'value' ? previous.expression : undefined;
  const start: Shape = kept
    ? { kind: 'value', query: reviveQuery(kept, reader.glossary) }
    : readShape(first, filing, reader);
  const last = later.reduce<Shape>((shape, text) => readFollowUp(text, earlierOf(shape), reader) ?? shape, start);
  const earlier = { ...earlierOf(last), ...(previous.kind === 'choice' && { chosen: previous.name }) };
  const shape = readFollowUp(question, earlier, reader);
  return shape ? { shape, thread: [...before, question] } : { shape: alone };
}

const MEASURES = {
  level: '',
  share: ', as shares of the total',
  difference: ', and its change',
  growth: ', and its growth',
};

/** What a follow-up was read as, for people. */
export function describeShape(shape: Shape): string {
  if (shape.kind !== 'table') return shape.kind === 'passage' ? shape.asked : shape.query.text;
  const { queries, split, measure, ranking } = shape;
  const items = queries.map(titleOf).join(', ') + (split ? ` by ${split.words || 'part'}` : '');
  return withPeriods(items, queries[0].periods) + MEASURES[measure] + (ranking ? ', ranked' : '');
}
