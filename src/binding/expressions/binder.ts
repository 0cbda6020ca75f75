import { interimQuarter } from '../../filing/reportedPeriod';
import type { Terms } from '../../financials/terms';
import { hasStatementFor } from '../../library/reach';
import type { Period } from '../../period/period';
import { quartersBefore, yearsBefore } from '../../period/shift';
import { periodsOf } from '../../query/describe';
import type { AskedBasis, Expression } from '../../query/expression';
import type { Method } from '../../query/grammar/method';
import type { Wanted } from '../figures/findFigures';
import { basisChangeIn, onOneBasis, withoutSuperseded } from './basisChange';
import { bestOf, pairs, prune } from './beam';
import { constantLeaf, leaf, missingIn, withLengthsAsked, withPrior, type Bound } from './bound';
import { sumOfRows } from './leaves';
import { operate } from './operate';
import { PeriodLeaves } from './periodLeaves';
import type { Printings, Sought } from './printings';
import { isNarrowed, keyOfScope, type Scope } from './scope';
import { measureSeries, sizeOf } from './series';
import { shareOf, totalsOf } from './shares';
import { binds, isOnStatement, TermBinder } from './termBinder';

/** An item that a formula can do without is counted only if a row suits it this well. */
const OPTIONAL_BINDS = -1.54;
const LEFT_OUT = -3;
const DAYS_IN_A_YEAR = 365;

/** Chooses figures for expressions, in one filing or in all of a company's. */
export class Binder {
  private readonly leaves: PeriodLeaves;
  private readonly items: TermBinder;
  private readonly bound = new Map<Expression, Map<string, Bound[]>>();

  constructor(
    private readonly printings: Printings,
    private readonly terms: Terms,
    private readonly method: Method,
  ) {
    this.leaves = new PeriodLeaves(printings);
    this.items = new TermBinder(terms, method, this.leaves, (expression, scope) => this.bind(expression, scope));
  }

  /** The best ways of binding an expression, best first, with all its figures on one basis where that can be done. */
  bindAt(expression: Expression, period: Wanted | undefined, basis?: AskedBasis): Bound[] {
    const scope = { period, narrowing: { words: [], basis }, within: [] };
    const bounds = this.bind(expression, scope);
    const [best] = bounds;
    const isMixed = best && !missingIn(best) && basisChangeIn(best);
    const consistent = isMixed && onOneBasis(best, (asOf) => this.bind(expression, { ...scope, asOf }));
    return withoutSuperseded(consistent || bounds);
  }

  private bind(expression: Expression, scope: Scope): Bound[] {
    const known = this.bound.get(expression) ?? new Map<string, Bound[]>();
    this.bound.set(expression, known);
    const key = keyOfScope(scope);
    const bounds = known.get(key) ?? this.bindAfresh(expression, scope);
    known.set(key, bounds);
    return bounds;
  }

  private bindAfresh(expression: Expression, scope: Scope): Bound[] {
    const { period, narrowing } = scope;
    const at = (of: Expression) => (when: Period) => this.bind(of, { ...scope, period: when });
    switch (expression.kind) {
      case 'item':
        return this.items.item(expression.item, scope);
      case 'name':
        return this.items.named(expression.name, scope);
      case 'number':
        return [leaf(expression.operand, expression.operand.value, 'number')];
      case 'days':
        return [constantLeaf(Math.round((DAYS_IN_A_YEAR * this.monthsIn(period)) / 12))];
      case 'arithmetic':
        return pairs(this.bind(expression.left, scope), this.bind(expression.right, scope), (left, right) =>
          operate(expression.operation, left, right),
        );
      case 'average':
        if (this.method.closingBalances && scope.within.length > 0) return this.bind(expression.of, scope);
        return period ? this.average(period, at(expression.of)) : [];
      case 'previous':
        return period ? at(expression.of)(yearsBefore(period, 1)) : [];
      case 'optional':
        return this.optional(expression.of, scope);
      case 'all':
        return this.allRows(expression.of, scope);
      case 'at':
        return at(expression.of)(expression.period);
      case 'share':
        return this.share(expression, scope);
      case 'series': {
        const runs = expression.periods ? [expression.periods] : period ? this.runsTo(period) : [];
        return prune(runs.flatMap((periods) => measureSeries(expression.measure, periods, at(expression.of))));
      }
      case 'size':
        return this.bind(expression.of, scope).map(sizeOf);
      case 'narrowed': {
        const words = [...narrowing.words, ...expression.words];
        const members = [...(narrowing.members ?? []), ...(expression.members ?? [])];
        return this.bind(expression.of, { ...scope, narrowing: { words, members, basis: narrowing.basis } });
      }
      case 'either':
        return bestOf(expression.options, (option) => this.bind(option, scope));
    }
  }

  /** Whether a period that gives only its year is a quarter of that year, as it is when a 10-Q is asked alone. */
  private get isQuarterly(): boolean {
    const { filing, history } = this.printings.subject;
    return !history && interimQuarter(filing) !== undefined;
  }

  private monthsIn(period: Period | undefined): number {
    return period?.months || (this.isQuarterly || (period?.quarter ?? 4) < 4 ? 3 : 12);
  }

  /** The mean of the opening and closing balances. A 10-Q's own opening balance is the last year end's. */
  private average(period: Period, bindAt: (period: Period) => Bound[]): Bound[] {
    const yearEnd = { fiscalYear: period.fiscalYear - 1, months: 0 };
    const balanceAt = (when: Period): Bound[] => {
      const bounds = bindAt(when);
      const printed = bounds.filter((bound) => !missingIn(bound));
      // No balance sheet has the date, but the statement of equity opens with it.
      return binds(printed) && printed[0]!.choices.every(({ line }) => line?.statement === 'equity') ? printed : bounds;
    };
    const from = (opening: Period): Bound[] => measureSeries('mean', [opening, period], balanceAt);
    if (this.isQuarterly) return from(yearEnd);
    if (!period.quarter) return from(yearsBefore(period, 1));
    const exact = from(quartersBefore({ ...period, months: 0 }, this.monthsIn(period) / 3));
    const isLacking = !exact[0] || missingIn(exact[0]);
    return isLacking && period.months !== 12 ? from(yearEnd) : exact;
  }

  /** A change is since a year earlier. A 10-Q has no balances for then, so there it can also be since the year end. */
  private runsTo({ fiscalYear, months, quarter, end }: Period): Period[][] {
    const period = { fiscalYear, months, quarter, end };
    const sinceYearEnd = interimQuarter(this.printings.subject.filing) && quarter && months !== 3 && months !== 12;
    return [
      [yearsBefore(period, 1), period],
      ...(sinceYearEnd ? [[{ fiscalYear: fiscalYear - 1, months: 0 }, period]] : []),
    ];
  }

  private optional(of: Expression, scope: Scope): Bound[] {
    // The way in which a question is put must not tip a row that the statements have into being left out.
    const words = scope.narrowing.words.filter(({ weight }) => weight >= 0.5);
    const bounds = this.bind(of, { ...scope, narrowing: { ...scope.narrowing, words } });
    const reported = bounds.filter((bound) => bound.score > OPTIONAL_BINDS && isOnStatement(bound));
    const company = this.printings.subject.history?.company;
    const isBalance = of.kind === 'name' && this.terms.named(of.name)?.lineItem?.statement === 'balance';
    const { period } = scope;
    // A five-year summary leaves out rows that the statements had, so its silence is no zero.
    const isSummaryOnly = period && company?.filings.every((listing) => !hasStatementFor(listing, period, isBalance));
    if (reported.length === 0 && isSummaryOnly) return bounds;
    const absent = withPrior(leaf(undefined, 0, 'number'), reported.length > 0 ? LEFT_OUT : 0);
    return [...reported.map((bound) => ({ ...bound, optional: true })), absent];
  }

  private allRows(of: Expression, { narrowing, period, asOf }: Scope): Bound[] {
    const term = of.kind === 'name' ? this.terms.named(of.name) : undefined;
    if (!term || isNarrowed(narrowing)) return [];
    const sought: Sought = {
      key: `all ${term.term} ${narrowing.basis}`,
      item: { term, words: [], basis: narrowing.basis },
      isBalance: true,
      look: (finder, when) => sumOfRows(finder.liabilities(term, when), term, finder),
    };
    return this.leaves.of(sought, period, asOf);
  }

  private share({ part, whole, within = [] }: Expression & { kind: 'share' }, scope: Scope): Bound[] {
    const wholes = whole && this.bind(whole, scope);
    const shares = this.bind(part, scope).flatMap((each) => {
      const id = each.choices[0]?.figure?.filing ?? this.printings.subject.filing.id;
      const finder = this.printings.finderOf(id);
      const totals = wholes ?? totalsOf(each, within, finder.lines);
      return totals.flatMap((total) => shareOf(each, total, finder) ?? []);
    });
    // "Q2 as a share of the first half" is meant to mix two lengths.
    const isOfLengths = wholes && [part, whole].every((side) => periodsOf(side).some(({ months }) => months));
    return prune(isOfLengths ? shares.map(withLengthsAsked) : shares);
  }
}
