import type { Filing } from '../../filing/filing';
import { interimQuarter } from '../../filing/reportedPeriod';
import labelWords from '../../financials/lines/labelWords.json';
import { termsOf, type Terms } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import type { Period } from '../../period/period';
import { yearsBefore } from '../../period/shift';
import type { Expression, Item } from '../../query/expression';
import type { Method } from '../../query/grammar/method';
import { contentWords, stemsOf, type Word } from '../../text/words';
import { keyOfItem, type FigureFinder, type Wanted } from '../figures/findFigures';
import { bestOf, constantLeaf, leaf, missingIn, pairs, prune, withPrior, type Bound } from './bound';
import { bindFigures, sumOfRows } from './leaves';
import { operate } from './operate';
import { measureSeries, sizeOf } from './series';
import { shareOf, totalsOf } from './shares';

/** What holds for every item inside an expression. */
interface Scope {
  period: Wanted | undefined;
  /** The words that narrow a metric, such as a segment's name, narrow each of its line items. */
  narrowing: Omit<Item, 'term'>;
  /** The terms whose formulas are being expanded, which guards against one defined by itself. */
  within: Term[];
}

const BINDS = -2.2;
const LATER_FORMULA = -2.2;
const AS_WELL_AS_REPORTED = -1;
const FALLBACK = -0.3;
const BASES = stemsOf(labelWords.bases);
const DAYS_IN_A_YEAR = 365;

/** Chooses figures for expressions, in one filing. */
export class Binder {
  private readonly terms: Terms;
  private readonly bound = new Map<Expression, Map<string, Bound[]>>();

  constructor(
    private readonly filing: Filing,
    glossary: Glossary,
    private readonly finder: FigureFinder,
    private readonly method: Method,
  ) {
    this.terms = termsOf(glossary);
  }

  /** The best ways of binding an expression, best first. */
  bindAt(expression: Expression, period: Wanted | undefined): Bound[] {
    return this.bind(expression, { period, narrowing: { words: [] }, within: [] });
  }

  private bind(expression: Expression, scope: Scope): Bound[] {
    const known = this.bound.get(expression) ?? new Map<string, Bound[]>();
    this.bound.set(expression, known);
    const key = JSON.stringify([scope.period, keyOfItem(scope.narrowing), scope.within.length]);
    const bounds = known.get(key) ?? this.bindAfresh(expression, scope);
    known.set(key, bounds);
    return bounds;
  }

  private bindAfresh(expression: Expression, scope: Scope): Bound[] {
    const { period } = scope;
    const at = (of: Expression) => (when: Period) => this.bind(of, { ...scope, period: when });
    switch (expression.kind) {
      case 'item':
        return this.item(expression.item, scope);
      case 'name':
        return this.named(expression.name, scope);
      case 'number':
        return [leaf(expression.operand, expression.operand.value, 'number')];
      case 'days':
        return [
          constantLeaf(Math.round((DAYS_IN_A_YEAR * (period?.months || (interimQuarter(this.filing) ? 3 : 12))) / 12)),
        ];
      case 'arithmetic':
        return pairs(this.bind(expression.left, scope), this.bind(expression.right, scope), (left, right) =>
          operate(expression.operation, left, right),
        );
      case 'average':
        if (this.method.closingBalances && scope.within.length > 0) return this.bind(expression.of, scope);
        return period ? measureSeries('mean', [this.opening(period), period], at(expression.of)) : [];
      case 'previous':
        return period ? at(expression.of)(yearsBefore(period, 1)) : [];
      case 'optional': {
        const reported = this.bind(expression.of, scope).filter(
          (bound) => bound.score > BINDS * 0.7 && bound.choices.every(({ line }) => line?.statement),
        );
        const absent = withPrior(leaf(undefined, 0, 'number'), reported.length > 0 ? -3 : 0);
        return [...reported.map((bound) => ({ ...bound, optional: true })), absent];
      }
      case 'all': {
        const term = expression.of.kind === 'name' ? this.terms.named(expression.of.name) : undefined;
        const isNarrowed = scope.narrowing.words.some((word) => word.weight >= 0.5);
        return term && !isNarrowed ? sumOfRows(this.finder.liabilities(term, period), term, this.terms) : [];
      }
      case 'at':
        return at(expression.of)(expression.period);
      case 'share': {
        const wholes = expression.whole && this.bind(expression.whole, scope);
        const shares = this.bind(expression.part, scope).flatMap((part) =>
          (wholes ?? totalsOf(part, expression.within ?? [], this.finder.lines)).flatMap(
            (whole) => shareOf(part, whole, this.filing) ?? [],
          ),
        );
        return prune(shares);
      }
      case 'series': {
        const runs = expression.periods ? [expression.periods] : period ? this.runsTo(period) : [];
        return prune(runs.flatMap((periods) => measureSeries(expression.measure, periods, at(expression.of))));
      }
      case 'size':
        return this.bind(expression.of, scope).map(sizeOf);
      case 'narrowed':
        return this.bind(expression.of, {
          ...scope,
          narrowing: { words: [...scope.narrowing.words, ...expression.words] },
        });
      case 'either':
        return bestOf(expression.options, (option) => this.bind(option, scope));
    }
  }

  /** A formula's line item, or what the question says to use in its place. */
  private named(name: string, scope: Scope): Bound[] {
    const usual = this.terms.named(name);
    if (!usual) return this.item({ words: contentWords(name) }, scope);
    const defined = scope.within.includes(usual) ? undefined : this.method.defined.get(usual);
    if (defined) return this.bind(defined, { ...scope, within: [...scope.within, usual] });
    const item = { term: this.method.substitutes.get(usual) ?? usual, words: [] };
    const isAveraged = scope.within.some((term) => term.formula?.expressions[0]?.includes('average('));
    const toAverage = this.method.averaged.includes(item.term) && !isAveraged;
    return toAverage ? this.bind({ kind: 'average', of: { kind: 'item', item } }, scope) : this.item(item, scope);
  }

  /** The balance sheet date before a period: in a 10-Q, the last year end. */
  private opening(period: Period): Period {
    return interimQuarter(this.filing) ? { fiscalYear: period.fiscalYear - 1, months: 0 } : yearsBefore(period, 1);
  }

  /** A change is since a year earlier. A 10-Q has no balances for then, so there it can also be since the year end. */
  private runsTo({ fiscalYear, months, quarter, end }: Period): Period[][] {
    const period = { fiscalYear, months, quarter, end };
    const sinceYearEnd = interimQuarter(this.filing) && quarter && months !== 3;
    return [[yearsBefore(period, 1), period], ...(sinceYearEnd ? [[this.opening(period), period]] : [])];
  }

  /** A term's own row comes first, then its formulas, in order, until one binds. */
  private item(own: Item, scope: Scope): Bound[] {
    const merged = (part: 'words' | 'context' | 'excluded'): Word[] => [
      ...(own[part] ?? []),
      ...(scope.narrowing[part] ?? []),
    ];
    // An adjusted margin is adjusted profit over plain revenue.
    const isBase = own.term === this.terms.named('revenue') || own.term?.lineItem?.statement === 'balance';
    const isMeant = (word: Word): boolean => !(isBase && scope.within.length > 0 && BASES.has(word.stem));
    const item: Item = {
      ...own,
      words: merged('words').filter(isMeant),
      context: merged('context'),
      excluded: merged('excluded'),
    };
    const { term, ...narrowing } = item;
    const reported = term && !term.lineItem ? [] : bindFigures(item, scope.period, this.finder, this.terms);
    if (!term?.formula || scope.within.includes(term)) return reported;

    const inner: Scope = {
      ...scope,
      narrowing: { ...narrowing, unit: undefined, typed: undefined, perUnit: undefined },
      within: [...scope.within, term],
    };
    const binds = ([best]: Bound[]): boolean =>
      best !== undefined && !missingIn(best) && best.choices.every(({ score }) => score > BINDS);
    // A statement's own rows, added up, are surer than a figure of the same name in a note, which may be a segment's.
    const isOnStatement = (bound: Bound): boolean => bound.choices.every(({ line }) => line?.statement);
    const mayBeInNote = term.formula.result !== 'money' || item.words.some((word) => word.weight >= 0.5);
    const isSure = (bounds: Bound[]): boolean => binds(bounds) && (mayBeInNote || isOnStatement(bounds[0]!));
    let isBound = isSure(reported);
    const bounds = reported.map((bound) => withPrior(bound, isBound || missingIn(bound) ? 0 : -0.6));
    for (const [index, formula] of this.terms.formulasOf(term).entries()) {
      if (isBound && scope.within.length > 0) break;
      const computed = this.bind(formula, inner);
      const isFirst = index === 0 && !term.lineItem?.statement;
      const prior = isFirst ? (isBound ? AS_WELL_AS_REPORTED : 0) : isBound ? LATER_FORMULA : FALLBACK;
      if (!isBound && binds(computed)) bounds.splice(0, bounds.length, ...bounds.filter((bound) => !missingIn(bound)));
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
}
