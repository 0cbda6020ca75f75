import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import { nameOf, topicOf } from '../describe';
import { arithmetic, type Expression, type Item, type Option } from '../expression';
import { oneReading } from '../reading';
import { itemsIn } from '../rewrite';
import vocabulary from './adjustments.json';
import type { Grammar } from './grammar';
import { readPhrase } from './phrases';
import { hasCue, hasSubject, positionsOf, type Token } from './tokens';

/** A cost lowered the profit and a gain raised it. A line such as "other income" may have done either, by its sign. */
type Effect = 'cost' | 'gain' | 'signed' | 'signed cost';

const [GAINS, LOSSES, SIGNED, TAXES] = [vocabulary.gains, vocabulary.losses, vocabulary.signed, vocabulary.taxes].map(
  stemsOf,
) as [Set<string>, Set<string>, Set<string>, Set<string>];
const SHARES_OF = new Map(Object.entries(vocabulary.perShare));
/** The filing may print the adjusted figure itself, which is then the one meant. */
const WORKED_OUT = -0.2;
/** "Restructuring and other" may be one row. */
const AS_ONE_NAME = -0.4;

function isProfit(term?: Term): boolean {
  return [...vocabulary.afterTax, ...vocabulary.beforeTax].includes(term?.term ?? '');
}

/** The profit over the line of a margin or a return, and what it is divided by. */
function splitRatio(term: Term | undefined, terms: Terms): [Term, Expression] | undefined {
  const shares = SHARES_OF.get(term?.term ?? '');
  if (shares) return [terms.named('net income')!, { kind: 'name', name: shares }];
  const [formula] = term ? terms.formulasOf(term) : [];
  if (formula?.kind !== 'arithmetic' || formula.operation !== 'divide' || formula.left.kind !== 'name')
    return undefined;
  const profit = terms.named(formula.left.name);
  return profit && isProfit(profit) ? [profit, formula.right] : undefined;
}

/** Whether leaving a cost out of it makes it larger. */
export function isAdjustable(term: Term | undefined, terms: Terms): boolean {
  return isProfit(term) || splitRatio(term, terms) !== undefined;
}

function effectOf(item: Item | undefined): Effect {
  const stems = [...stemsOf(item ? nameOf(item) : '')];
  const says = (words: Set<string>): boolean => stems.some((stem) => words.has(stem));
  const { spent, reversible } = item?.term?.lineItem ?? {};
  if (says(GAINS) && !says(LOSSES)) return 'gain';
  if (reversible) return 'signed cost';
  if (spent) return 'cost';
  if (says(SIGNED) && (!says(LOSSES) || item?.term)) return 'signed';
  return says(GAINS) ? 'signed' : 'cost';
}

function noteOn(profit: Term, left: Expression, raises: boolean): string | undefined {
  const name = topicOf(left);
  const isTaxed = vocabulary.afterTax.includes(profit.term) && ![...stemsOf(name)].some((stem) => TAXES.has(stem));
  return isTaxed ? `This ${raises ? 'adds back' : 'takes out'} ${name} as printed, before any tax effect.` : undefined;
}

/**
 * Something with other things left out of it. That is a plain subtraction, except for a profit or a cash flow, which a
 * cost left out raises. A margin or an amount per share is adjusted above the line.
 */
export function excluding(
  base: Expression,
  leftOut: Expression | Expression[],
  terms: Terms,
  addsBack = false,
): Expression {
  const reading = oneReading(base);
  const item = reading.kind === 'item' ? reading.item : undefined;
  const [over, divisor] = isProfit(item?.term) ? [] : (splitRatio(item?.term, terms) ?? []);
  // What has been adjusted once is still a profit.
  const first = reading.kind === 'arithmetic' && reading.operation !== 'divide' ? itemsIn(reading)[0] : item;
  const profit = over ?? (isProfit(first?.term) ? first?.term : undefined);
  if (!profit) return [leftOut].flat().reduce((rest, each) => arithmetic('subtract', rest, each), base);

  const start: Expression = over ? { kind: 'item', item: { term: over, words: item!.words } } : base;
  const adjusted = [leftOut].flat().reduce((rest, each): Expression => {
    const effect = addsBack ? 'cost' : effectOf(itemsIn(oneReading(each))[0]);
    const raises = effect === 'cost' || effect === 'signed cost';
    const right: Expression = effect === 'cost' || effect === 'gain' ? { kind: 'size', of: each } : each;
    return {
      kind: 'arithmetic',
      operation: raises ? 'add' : 'subtract',
      left: rest,
      right,
      note: noteOn(profit, each, raises),
    };
  }, start);
  if (!divisor) return adjusted;
  const whole: Expression = item!.words.length > 0 ? { kind: 'narrowed', words: item!.words, of: divisor } : divisor;
  return item!.term?.formula?.result === 'percent'
    ? { kind: 'share', part: adjusted, whole }
    : arithmetic('divide', adjusted, whole);
}

function splitList(tokens: Token[]): Token[][] {
  const links = [-1, ...positionsOf(tokens, 'and', 'comma', 'add', 'without', 'before', 'addBack'), tokens.length];
  return links
    .slice(1)
    .map((end, at) => tokens.slice(links[at]! + 1, end))
    .filter(hasSubject);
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
