import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { stemsOf } from '../../text/words';
import { nameOf, topicOf } from '../describe';
import { arithmetic, type Expression, type Item } from '../expression';
import { oneReading } from '../reading';
import { itemsIn } from '../rewrite';
import vocabulary from './adjustments.json';

/** A cost lowered the profit and a gain raised it. A line such as "other income" may have done either, by its sign. */
type Effect = 'cost' | 'gain' | 'signed' | 'signed cost';

const GAINS = stemsOf(vocabulary.gains);
const LOSSES = stemsOf(vocabulary.losses);
const SIGNED = stemsOf(vocabulary.signed);
const REVENUES = stemsOf(vocabulary.revenues);
const SHARES_OF = new Map(Object.entries(vocabulary.perShare));
/** Words that the glossary does not know name a segment more often than a cost. */
const AS_A_COST = -0.4;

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

function says(item: Item | undefined, words: Set<string>): boolean {
  return [...stemsOf(item ? nameOf(item) : '')].some((stem) => words.has(stem));
}

function effectOf(item: Item | undefined): Effect {
  const { spent, reversible } = item?.term?.lineItem ?? {};
  if (says(item, GAINS) && !says(item, LOSSES)) return 'gain';
  if (reversible) return 'signed cost';
  if (spent) return 'cost';
  if (says(item, SIGNED) && (!says(item, LOSSES) || item?.term)) return 'signed';
  return says(item, GAINS) ? 'signed' : 'cost';
}

function noteOn(profit: Term, left: Expression, raises: boolean): string | undefined {
  const name = topicOf(left);
  const isTaxed = vocabulary.afterTax.includes(profit.term) && !stemsOf(name).has('tax');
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
  const whole: Expression | undefined =
    divisor && item!.words.length > 0 ? { kind: 'narrowed', words: item!.words, of: divisor } : divisor;
  const isMargin = divisor?.kind === 'name' && terms.named(divisor.name) === terms.named('revenue');
  const ratio = (above: Expression, below = whole): Expression => {
    if (!below) return above;
    return item!.term?.formula?.result === 'percent'
      ? { kind: 'share', part: above, whole: below }
      : arithmetic('divide', above, below);
  };
  const list = [leftOut].flat();
  const items = list.map((each) => itemsIn(oneReading(each))[0]);
  const adjusted = list.reduce((rest, each, at): Expression => {
    const effect = addsBack ? 'cost' : effectOf(items[at]);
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
  // What was part of revenue leaves both sides of a margin.
  const sales = isMargin ? list.filter((_, at) => says(items[at], REVENUES)) : [];
  const byEffect = ratio(adjusted, whole && sales.reduce((rest, each) => arithmetic('subtract', rest, each), whole));
  if (addsBack || items.some((each) => !each || each.term || says(each, GAINS) || says(each, LOSSES))) return byEffect;

  const withoutMembers = (all: Expression): Expression =>
    items.reduce((rest, each) => arithmetic('subtract', rest, { kind: 'narrowed', words: each!.words, of: all }), all);
  const byMember = ratio(withoutMembers(start), whole && isMargin ? withoutMembers(whole) : whole);
  const isName = items.some((each) => each!.words.some(({ text }) => /^\p{Lu}/u.test(text)));
  return isName
    ? byMember
    : {
        kind: 'either',
        options: [
          { expression: byMember, prior: 0 },
          { expression: byEffect, prior: AS_A_COST },
        ],
      };
}
