import labelWords from '../../financials/lines/labelWords.json';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { needsPrice, type Inputs } from '../../query/clauses/inputs';
import type { Item } from '../../query/expression';
import type { Method } from '../../query/grammar/method';
import { contentWords, stemsOf, type Word } from '../../text/words';
import { isBalance } from '../../financials/balances';
import { keyOfItem } from '../figures/findFigures';
import { isNetOfOther } from '../figures/netOfOther';
import { prune } from './beam';
import { missingIn, withPrior, type Bound } from './bound';
import { asFraction } from './formulas';
import { absent, bindFigures } from './leaves';
import type { PeriodLeaves } from './periodLeaves';
import type { Sought } from './printings';
import { isNarrowed, type Bind, type Scope } from './scope';

const BINDS = -2.2;
const LATER_FORMULA = -2.2;
const AS_WELL_AS_REPORTED = -1;
const FALLBACK = -0.3;
const UNSURE_ROW = -0.6;
/** A statement's row that scores this well leaves nothing for a formula to add. */
const BEYOND_DOUBT = -0.5;
const CONTINUING = stemsOf('continuing operations');
const BASES = stemsOf(labelWords.bases);

export function isOnStatement({ choices }: Bound): boolean {
  return choices.every(({ line }) => line?.statement);
}

function isFlow({ choices }: Bound): boolean {
  return choices.some(({ line }) => line?.statement === 'income' || line?.statement === 'cash-flow');
}

export function binds([best]: Bound[]): boolean {
  return best !== undefined && !missingIn(best) && best.choices.every(({ score }) => score > BINDS);
}

/** Binds a line item or a metric: to its own row, or by its formulas. */
export class TermBinder {
  constructor(
    private readonly terms: Terms,
    private readonly method: Method,
    private readonly leaves: PeriodLeaves,
    private readonly bind: Bind,
  ) {}

  /** A formula's line item, or what the question says to use in its place. */
  named(name: string, scope: Scope): Bound[] {
    const usual = this.terms.named(name);
    const input = this.method.inputs[(usual?.term ?? name.toLowerCase()) as keyof Inputs];
    if (input) return this.bind({ kind: 'number', operand: input }, scope);
    // A price that the filing happens to print, such as that paid for its own shares, is not today's.
    if (!usual && name.toLowerCase() === 'share price') return [];
    if (!usual) return this.item({ words: contentWords(name) }, scope);
    const defined = scope.within.some(({ term }) => term === usual.term) ? undefined : this.method.defined.get(usual);
    // A copy, so that "total debt + leases" can still work out total debt by its usual formula.
    if (defined) return this.bind(defined, { ...scope, within: [...scope.within, { ...usual }] });
    const substitute = this.method.substitutes.get(usual);
    // EBITDA in place of operating income is itself still worked out from operating income.
    const item = { term: substitute && !scope.within.includes(substitute) ? substitute : usual, words: [] };
    const isAveraged = scope.within.some((term) => term.formula?.expressions[0]?.includes('average('));
    const toAverage = this.method.averaged.includes(item.term) && !isAveraged;
    return toAverage ? this.bind({ kind: 'average', of: { kind: 'item', item } }, scope) : this.item(item, scope);
  }

  /** A term's own row comes first, then its formulas, in order, until one binds. */
  item(own: Item, scope: Scope): Bound[] {
    if (own.term && own.term.term in this.method.inputs) return this.named(own.term.term, scope);
    const item = this.narrowed(own, scope);
    const { term, ...narrowing } = item;
    if (term && !term.lineItem && scope.within.includes(term))
      return [absent(item, 0, `The formula for ${term.term} needs itself.`)];
    const printed = term && !term.lineItem ? [] : this.leaves.of(this.sought(item), scope.period, scope.asOf);
    const isHeld = term !== undefined && isBalance(term, this.terms);
    const isOther = ({ choices }: Bound): boolean =>
      choices.some(({ line }) => isNetOfOther(line?.label.text ?? '', item));
    const reported = printed.filter((bound) => !(isHeld && isFlow(bound)) && !isOther(bound));
    if (!term?.formula || scope.within.includes(term)) return reported;

    const inner: Scope = {
      ...scope,
      narrowing: { ...narrowing, unit: undefined, typed: undefined, perUnit: undefined },
      within: [...scope.within, term],
    };
    // A statement's own rows, added up, are surer than a figure of the same name in a note, which may be a segment's.
    const mayBeInNote = term.formula.result !== 'money' || isNarrowed(item);
    // The count of shares that a price is multiplied by is seldom a statement's row.
    const isPlainCount = ({ choices }: Bound): boolean =>
      needsPrice(term, this.terms) && choices.every(({ score }) => score > BEYOND_DOUBT);
    const isSure = (bounds: Bound[]): boolean =>
      binds(bounds) && (mayBeInNote || isOnStatement(bounds[0]!) || isPlainCount(bounds[0]!));
    let isBound = isSure(reported);
    const isPlainlyPrinted =
      isBound && term.lineItem?.statement && isOnStatement(reported[0]!) && reported[0]!.score > BEYOND_DOUBT;
    let bounds = reported.map((bound) => withPrior(bound, isBound || missingIn(bound) ? 0 : UNSURE_ROW));
    for (const [index, formula] of this.terms.formulasOf(term).entries()) {
      if (isBound && (scope.within.length > 0 || isPlainlyPrinted)) break;
      if (this.forgoesAverage(term, index)) continue;
      const computed = this.bind(term.formula.result === 'percent' ? asFraction(formula) : formula, inner);
      const isFirst = index === 0 && !term.lineItem?.statement;
      const prior = isFirst ? (isBound ? AS_WELL_AS_REPORTED : 0) : isBound ? LATER_FORMULA : FALLBACK;
      if (!isBound && binds(computed)) bounds = bounds.filter((bound) => !missingIn(bound));
      const named = { name: term.term, expression: this.method.reword(term.formula.expressions[index] ?? '') };
      const { result } = term.formula;
      const kept = isBound ? computed.filter((bound) => !missingIn(bound)) : computed;
      bounds.push(
        ...kept.map((bound) => withPrior({ ...bound, unit: result, formula: named, optional: false }, prior)),
      );
      isBound ||= isSure(computed);
    }
    return prune(bounds);
  }

  /** The closing balance stands in for a missing average only where the question did not ask for the average. */
  private forgoesAverage({ formula }: Term, index: number): boolean {
    const averages = (at: number): boolean => formula!.expressions[at]!.includes('average(');
    return this.method.averaged.length > 0 && averages(0) && !averages(index);
  }

  private narrowed(own: Item, { narrowing, within }: Scope): Item {
    const merged = (part: 'words' | 'context' | 'excluded'): Word[] => [
      ...(own[part] ?? []),
      ...(narrowing[part] ?? []),
    ];
    // An adjusted margin is adjusted profit over plain revenue.
    const isBase = own.term === this.terms.named('revenue') || own.term?.lineItem?.statement === 'balance';
    const isMeant = (word: Word): boolean => !(isBase && within.length > 0 && BASES.has(word.stem));
    // What is spent is seldom marked as that of continuing operations, even where the cash flow beside it is.
    const isUnmarked = (word: Word): boolean =>
      within.length > 0 && own.term?.lineItem?.spent === true && CONTINUING.has(word.stem);
    const members = [...(own.members ?? []), ...(narrowing.members ?? [])];
    return {
      ...own,
      words: merged('words').filter((word) => isMeant(word) && !isUnmarked(word)),
      context: [...merged('context'), ...merged('words').filter(isUnmarked)],
      excluded: merged('excluded'),
      basis: own.basis ?? narrowing.basis,
      ...(members.length > 0 && { members }),
    };
  }

  private sought(item: Item): Sought {
    const key = JSON.stringify([keyOfItem(item), item.basis, item.members, item.tentative]);
    const isHeld = item.term !== undefined && isBalance(item.term, this.terms);
    return { key, item, isBalance: isHeld, look: (finder, period) => bindFigures(item, period, finder) };
  }
}
