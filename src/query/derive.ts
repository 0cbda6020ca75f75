import type { Member } from '../financials/meaning';
import type { Term } from '../glossary/term';
import { positionOf, type Period } from '../period/period';
import { quarterBefore, yearsBefore } from '../period/shift';
import { contentWords } from '../text/words';
import { describe, nameOf, periodsOf, topicOf } from './describe';
import { CHANGE_MEASURES, type Expression } from './expression';
import { PLAINLY } from './grammar/grammar';
import { NO_METHOD } from './grammar/method';
import { withPeriods } from './periods/spell';
import type { Query } from './query';
import { oneReading } from './reading';
import { itemsIn, rewrite } from './rewrite';

function described(query: Query): Query {
  const text = withPeriods(query.topic, query.periods);
  return { ...query, text, core: text, clauses: { ...query.clauses, ask: text } };
}

/** A query for the latest period, built from an expression and not from words. `topic` says what it is. */
export function queryOf(select: Expression, topic: string): Query {
  return described({
    text: topic,
    core: topic,
    topic,
    select,
    isChange: false,
    asking: PLAINLY,
    method: NO_METHOD,
    periods: [],
    presentation: {},
    notes: [],
    clauses: { ask: topic, definitions: [], hints: [], statements: [], presentation: {} },
  });
}

/** An expression without the period that holds for all of it. */
export function withinPeriod(select: Expression): Expression {
  return select.kind === 'at' ? withinPeriod(select.of) : select;
}

/** A query like another in its basis, method and wishes, that selects something else. Its words follow from that. */
export function selecting(select: Expression, like: Query): Query {
  const text = describe(select);
  const outer = withinPeriod(oneReading(select));
  const periods = periodsOf(select);
  const isChange = outer.kind === 'series' && CHANGE_MEASURES.includes(outer.measure);
  const [first, last] = periods;
  return {
    ...like,
    text,
    core: text,
    topic: topicOf(select),
    select,
    periods,
    isChange,
    isSequential: isChange && first?.months === 3 && last !== undefined && positionOf(last) - positionOf(first) === 1,
    notes: [],
    clauses: { ...like.clauses, ask: text, definitions: [], hints: [] },
  };
}

/** The query for a line item or a metric. */
export function queryFor(term: Term): Query {
  return queryOf({ kind: 'item', item: { term, words: [] } }, term.term);
}

/** An expression for whichever period is in force. A change stays a change; a sum over years becomes one year's. */
export function undated(select: Expression): Expression {
  return rewrite(select, (part, inner) => {
    if (part.kind === 'at') return inner(part.of);
    if (part.kind !== 'series') return undefined;
    return CHANGE_MEASURES.includes(part.measure)
      ? { kind: 'series', measure: part.measure, of: inner(part.of) }
      : inner(part.of);
  });
}

/** The same query for one period, in place of all that it named. A change runs from a year before, or a quarter for QoQ. */
export function atPeriod(query: Query, period: Period): Query {
  const [first, last] = query.periods.slice(-2);
  const isSequential = query.isSequential && first?.months === 3 && last !== undefined;
  const periods = query.isChange ? [isSequential ? quarterBefore(period) : yearsBefore(period, 1), period] : [period];
  const of = rewrite(undated(query.select), (part) =>
    part.kind === 'series' && isSequential ? { ...part, periods } : undefined,
  );
  return described({ ...query, select: { kind: 'at', period, of }, periods });
}

function termsIn(expression: Expression): Set<Term | undefined> {
  return new Set(itemsIn(expression).map(({ term }) => term));
}

/**
 * The same query for a part of the company. Both sides of a margin are the member's, but its share of a line item is
 * of the whole company's.
 */
export function narrowedTo(query: Query, ...members: Member[]): Query {
  const names = members.map(({ name }) => name).join(' ');
  const words = contentWords(names);
  const select = rewrite(query.select, (part, inner) => {
    if (part.kind === 'name') return { kind: 'narrowed', words, members, of: part };
    if (part.kind === 'item') {
      const { item } = part;
      return {
        kind: 'item',
        item: {
          ...item,
          text: `${names} ${nameOf(item)}`,
          words: [...item.words, ...words],
          members: [...(item.members ?? []), ...members],
        },
      };
    }
    if (part.kind !== 'share' || !part.whole) return undefined;
    const own = termsIn(part.part);
    const isOfItself = [...termsIn(part.whole)].some((term) => term && own.has(term));
    return isOfItself ? { ...part, part: inner(part.part) } : undefined;
  });
  return described({ ...query, select, topic: `${names} ${query.topic}` });
}
