import type { Statement } from '../filing/filing';
import { termsOf } from '../financials/terms';
import type { Glossary } from '../glossary/glossary';
import type { Term } from '../glossary/term';
import { figuresOf } from '../program/operands';
import type { Program } from '../program/program';
import { contentWords } from '../text/words';
import { notesOnInputs, type Inputs } from './clauses/inputs';
import { queryOf, selecting, withinPeriod } from './derive';
import type { AskedBasis, Expression, Item, Option } from './expression';
import type { Asking } from './grammar/grammar';
import { methodOf } from './grammar/method';
import type { Query } from './query';
import { oneReading } from './reading';
import { itemsIn, partsIn, withItems } from './rewrite';

/** The one reading of a query that an answer is to, as plain data. Each item has its term's name in place of the term. */
export interface KeptQuery {
  select: Expression;
  asking: Asking;
  basis?: AskedBasis;
  statements?: Statement[];
  /** How the question varied the glossary's formulas, if it did. */
  method?: {
    closingBalances: boolean;
    averaged: string[];
    substitutes: [string, string][];
    defined: [string, Expression][];
    inputs: Inputs;
  };
}

/** Without the fields that are undefined, so that it comes back from storage as it went in. */
function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

function plain(reading: Expression): Expression {
  const named = withItems(reading, ({ term, ...item }) => ({ ...item, termName: term?.term }));
  return asJson(named);
}

/** A change is since a year earlier, so one that is not must say so. */
function sinceYearEnd(reading: Expression, steps: Program = []): string[] {
  const balances = figuresOf(steps).flatMap(({ period }) => (period?.months === 0 ? period : []));
  const quarters = new Set(balances.map(({ quarter = 4 }) => quarter));
  const outer = withinPeriod(reading);
  const isUnsaid = outer.kind === 'series' && !outer.periods?.some(({ months }) => months !== undefined);
  return isUnsaid && quarters.size > 1 && balances.length === figuresOf(steps).length
    ? ['This is the change since the last year end. A 10-Q does not print the balance of a year earlier.']
    : [];
}

/** Where the grammar had no reading, and another generator answered, the words themselves are what was asked. */
function literally({ topic, periods }: Query): Expression {
  const of: Expression = { kind: 'item', item: { text: topic, words: contentWords(topic) } };
  return periods.length === 1 ? { kind: 'at', period: periods[0]!, of } : of;
}

/** What an answer keeps of its query, and what the analyst should be told about how it was read. */
export function keepQuery(
  query: Query,
  taken?: readonly Option[],
  steps?: Program,
): { expression: KeptQuery; notes: string[] } {
  const { asking, basis, clauses, method } = query;
  const reading = oneReading(query.select, taken, steps);
  const { closingBalances, averaged, substitutes, defined, inputs } = method;
  const isVaried =
    closingBalances || averaged.length + substitutes.size + defined.size + Object.keys(inputs).length > 0;
  const expression: KeptQuery = {
    select: plain(itemsIn(reading).length > 0 ? reading : literally(query)),
    asking: asJson(asking),
    ...(basis && { basis }),
    ...(clauses.statements.length > 0 && { statements: clauses.statements }),
    ...(isVaried && {
      method: {
        closingBalances,
        inputs: asJson(inputs),
        averaged: averaged.map(({ term }) => term),
        substitutes: [...substitutes].map(([usual, other]) => [usual.term, other.term]),
        defined: [...defined].map(([{ term }, formula]) => [term, plain(oneReading(formula, taken))]),
      },
    }),
  };
  // A reading that no figures were bound to is only a guess, and what it would have to say may not apply.
  const parts = taken ? partsIn(reading) : [];
  const isOwn = steps?.some(({ operands }) => operands.some(({ kind }) => kind === 'question'));
  const notes = parts.flatMap((part) => (part.kind === 'arithmetic' && part.note) || []);
  return {
    expression,
    notes: [
      ...new Set([...query.notes, ...notesOnInputs(isOwn ? inputs : {}), ...notes, ...sinceYearEnd(reading, steps)]),
    ],
  };
}

/** A kept query as one that can be edited and asked again. A term that has since left the glossary is only its words. */
export function reviveQuery({ select, asking, basis, statements = [], method }: KeptQuery, glossary: Glossary): Query {
  const terms = termsOf(glossary);
  const revived = (kept: Expression): Expression =>
    withItems(kept, ({ termName, ...item }): Item => {
      if (termName === undefined) return item;
      const term = terms.named(termName);
      return term ? { ...item, term } : { ...item, words: [...item.words, ...contentWords(termName)] };
    });
  const byTerm = <T>(entries: [string, T | undefined][]): Map<Term, T> =>
    new Map(
      entries.flatMap(([name, value]) => (terms.named(name) && value ? [[terms.named(name)!, value] as const] : [])),
    );
  const bare = queryOf(revived(select), '');
  return selecting(bare.select, {
    ...bare,
    asking,
    ...(basis && { basis }),
    clauses: { ...bare.clauses, statements },
    ...(method && {
      method: methodOf(
        {
          closingBalances: method.closingBalances,
          inputs: method.inputs,
          averaged: method.averaged.flatMap((name) => terms.named(name) ?? []),
          substitutes: byTerm(method.substitutes.map(([usual, other]) => [usual, terms.named(other)])),
          defined: byTerm(method.defined.map(([name, formula]) => [name, revived(formula)])),
        },
        terms,
      ),
    }),
  });
}
