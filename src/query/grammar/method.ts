import type { Terms } from '../../financials/terms';
import { type Term, expectedUnit } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import type { Clauses } from '../clauses/clauses';
import type { Inputs } from '../clauses/inputs';
import type { Expression } from '../expression';

/** How a question wants a glossary formula varied: "on ending balances", "using total liabilities". */
export interface Method {
  closingBalances: boolean;
  /** Balances to take as the mean of opening and closing. */
  averaged: Term[];
  /** Line items of the formula, and what to use in their place. */
  substitutes: ReadonlyMap<Term, Term>;
  /** Terms for which it gives a formula of its own. */
  defined: ReadonlyMap<Term, Expression>;
  inputs: Inputs;
  /** A formula's text with these changes made. */
  reword(expression: string): string;
}

export const NO_METHOD: Method = {
  closingBalances: false,
  averaged: [],
  substitutes: new Map(),
  defined: new Map(),
  inputs: {},
  reword: (expression) => expression,
};

const CLOSING = /\b(?:ending|closing|(?:year|period)[ -]end|end[ -]of[ -](?:year|period))\b/i;
const ON_AVERAGE = /\bon average\b/i;
const INSTEAD_OF = /\b(?:instead of|rather than|in place of|not) .*/i;
const AVERAGED = /average\((\[[^\]]+\])\)/g;
const NAMED_TERM = /\[([^\]]+)\]/g;

export function statementOf(term: Term, terms: Terms): string | undefined {
  return [term, ...terms.partsOf(term)].find((each) => each.lineItem?.statement)?.lineItem?.statement;
}

/** A hinted item that the formula lacks replaces the one most like it from the same statement. */
function substitutesFor(metric: Term, hinted: Term[], terms: Terms): [Term, Term][] {
  const parts = [...terms.partsOf(metric)];
  const spare = parts.filter((part) => !hinted.includes(part));
  return hinted
    .filter((term) => term !== metric && !parts.includes(term))
    .flatMap((term): [Term, Term][] => {
      const words = stemsOf(term.term);
      const likeness = (part: Term): number => [...stemsOf(part.term)].filter((stem) => words.has(stem)).length;
      const [replaced] = spare
        .filter((part) => statementOf(part, terms) === statementOf(term, terms) || expectedUnit(term) === 'percent')
        .filter((part) => expectedUnit(part) === expectedUnit(term))
        .sort((a, b) => likeness(b) - likeness(a));
      return replaced ? [[replaced, term]] : [];
    });
}

export function readMethod({ ask, hints, inputs = {} }: Clauses, defined: Method['defined'], terms: Terms): Method {
  const closingBalances = hints.some(
    (hint) => CLOSING.test(hint) && !/\baverage\b/i.test(hint.replace(/(?:not|than|instead of) (?:the )?average/i, '')),
  );
  const hinted = hints.flatMap((hint) =>
    terms
      .foundIn(hint.replace(/\bcash[ -]flows?\b(?! from)(?<!(?:operating|free) cash.flows?)/gi, ''))
      .map(({ term }) => term),
  );
  const metrics = terms.foundIn(ask).filter(({ term }) => term.formula && !term.lineItem?.statement);
  const onAverages = [
    ...(hints.some((hint) => /\baverage\b/i.test(hint)) ? hinted : []),
    ...metrics.flatMap(({ term, span }) =>
      ON_AVERAGE.test(ask.slice(span.start, span.end)) ? [...terms.partsOf(term)] : [],
    ),
  ];
  const averaged = closingBalances ? [] : onAverages.filter((term) => statementOf(term, terms) === 'balance');
  const refused = hints.flatMap((hint) => terms.foundIn(INSTEAD_OF.exec(hint)?.[0] ?? '').map(({ term }) => term));
  const wanted = hinted.filter((term) => !refused.includes(term));
  const substitutes = new Map(metrics.flatMap(({ term }) => substitutesFor(term, wanted, terms)));
  return methodOf({ closingBalances, averaged, substitutes, defined, inputs }, terms);
}

export function methodOf(changes: Omit<Method, 'reword'>, terms: Terms): Method {
  const { closingBalances, averaged, substitutes } = changes;
  return {
    ...changes,
    reword: (expression) =>
      (closingBalances ? expression.replace(AVERAGED, '$1') : expression).replace(
        NAMED_TERM,
        (written, name: string) => {
          const term = terms.named(name);
          const substitute = term && substitutes.get(term);
          const item = substitute ? `[${substitute.term}]` : written;
          return term && averaged.includes(substitute ?? term) && !expression.includes('average(')
            ? `average(${item})`
            : item;
        },
      ),
  };
}
