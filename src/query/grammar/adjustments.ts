import type { Terms } from '../../financials/terms';
import type { Expression, Option } from '../expression';
import { excluding, isAdjustable } from './excluding';
import type { Grammar } from './grammar';
import { readPhrase } from './phrases';
import { hasCue, hasSubject, positionsOf, type Token } from './tokens';

/** The filing may print the adjusted figure itself, which is then the one meant. */
const WORKED_OUT = -0.2;
/** "Restructuring and other" may be one row. */
const AS_ONE_NAME = -0.4;

function splitList(tokens: Token[]): Token[][] {
  const links = [-1, ...positionsOf(tokens, 'and', 'comma', 'add', 'without', 'before', 'addBack'), tokens.length];
  return links
    .slice(1)
    .map((end, at) => tokens.slice(links[at]! + 1, end))
    .filter(hasSubject);
}

/** "Ex-China revenue" and "excluding China, what was revenue?" are revenue ex China. */
export function withExclusionLast(tokens: Token[]): Token[] {
  const [comma = -1] = positionsOf(tokens, 'comma').slice(-1);
  const isLeadIn = hasCue(tokens.slice(0, 1), 'without', 'addBack') && hasSubject(tokens.slice(comma));
  if (comma > 1 && isLeadIn) return [...tokens.slice(comma + 1), ...tokens.slice(0, comma)];
  const at = tokens.findIndex(({ text }) => /^ex$/i.test(text));
  const isFirst = at >= 0 && !hasSubject(tokens.slice(0, at)) && hasSubject(tokens.slice(at + 2, at + 4));
  if (!isFirst) return tokens;
  const end = tokens.findIndex((token, index) => index > at + 2 && (token.cue ?? token.period));
  return tokens.toSpliced(end < 0 ? tokens.length : end, 0, ...tokens.slice(at, at + 2)).toSpliced(at, 2);
}

/** Where the profit that a clause adjusts ends, if it adjusts one. */
export function adjustmentAt(tokens: Token[], terms: Terms): number | undefined {
  const [at] = positionsOf(tokens, 'without', 'before', 'addBack');
  const named = tokens.slice(0, at).filter(({ term }) => term);
  const isOne = at !== undefined && named.length === 1 && isAdjustable(named[0]!.term, terms);
  return isOne && hasSubject(tokens.slice(at + 1)) ? at : undefined;
}

/** "Net income excluding stock compensation and the gain on sale", "operating margin before restructuring". */
export function readAdjustments(tokens: Token[], grammar: Grammar): Option[] {
  const at = adjustmentAt(tokens, grammar.terms);
  if (at === undefined || tokens.some(({ period }) => period)) return [];
  const [base, rest] = [tokens.slice(0, at), tokens.slice(at + 1)];
  // A change or a share is of the adjusted figure, and is read first.
  if (
    hasCue(base, 'growth', 'change', 'percentChange', 'rise', 'fall', 'compound', 'mean') ||
    hasCue(rest, 'part', 'divide')
  )
    return [];
  // The change in a balance is not its line of the cash flow statement, and has the other sign.
  const read = (each: Token[]): Expression =>
    hasCue(each, 'change')
      ? {
          kind: 'either',
          options: readPhrase(
            each.map((token) => ({ ...token, term: undefined })),
            grammar.terms,
          ),
        }
      : grammar.read(each);
  const adjusting = (list: Token[][], prior: number): Option => ({
    expression: excluding(grammar.read(base), list.map(read), grammar.terms, hasCue([tokens[at]!], 'addBack')),
    prior,
  });
  const list = splitList(rest);
  const isOfNames = list.length > 1 && !list.every((each) => each.some(({ term }) => term));
  return [adjusting(list, WORKED_OUT), ...(isOfNames ? [adjusting([rest], WORKED_OUT + AS_ONE_NAME)] : [])];
}
