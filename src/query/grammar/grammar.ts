import type { UnitKind } from '../../filing/amounts/unit';
import type { Terms } from '../../financials/terms';
import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { contentWords } from '../../text/words';
import { arithmetic, type Expression, type Option } from '../expression';
import { flowPower } from '../flowPower';
import { adjustmentAt, readAdjustments } from './adjustments';
import { unwrapped } from './brackets';
import { readComparisons } from './comparisons';
import { readComplements, readMargins, readPerShare } from './implied';
import { readOperators } from './operators';
import { readOverTime } from './overTime';
import { readPhrase } from './phrases';
import { readShareDue, readShares } from './readShares';
import { readScaling } from './scaling';
import { CHANGES, hasCue, hasSubject, mentionsIn, positionsOf, type Token } from './tokens';

/** What the question as a whole asks for, which settles what its parts leave open. */
export interface Asking {
  percent: boolean;
  points: boolean;
  /** A share or a multiple: "what portion of", "how many times". */
  fraction?: boolean;
  /** An amount of money, or a count. */
  unit?: UnitKind;
  /** What it names is printed as a rate of growth: "comparable sales". */
  rate?: boolean;
  /** The length of its period, where that is not a year. */
  months?: number;
  /** The clause is a spelled-out formula, in which a change is an amount. */
  formula?: boolean;
}

/** Of a question that asks for no particular kind of result. */
export const PLAINLY: Asking = { percent: false, points: false };

const RULES = [
  readOperators,
  readAdjustments,
  readMargins,
  readComplements,
  readPerShare,
  readShares,
  readOverTime,
  readComparisons,
  readScaling,
];
/** A row that is called a change is seldom one in points. */
const PRINTED_IN_POINTS = -1.5;
const PRINTED_AT_YEARLY_PACE = 1.7;
const LEFT_OUT_PERIOD = -4;
/** Readings multiply with the cues in a clause; past this many, the rest are read as plain names. */
const MOST_READINGS = 400;

/**
 * Reads tokens as every expression that they could be. The grammar is ambiguous on purpose: "change" may ask for a
 * subtraction or be part of a row's label, and only the filing can tell, so the binder chooses.
 */
export class Grammar {
  private readonly known = new Map<string, Expression>();
  private readonly ids = new Map<Token, number>();
  private readonly loans = new Map<Token, Token>();

  constructor(
    readonly terms: Terms,
    readonly asking: Asking,
    readonly latestYear: number,
  ) {}

  read(tokens: Token[]): Expression {
    const key = tokens.map((token) => this.idOf(token)).join();
    const expression = this.known.get(key) ?? { kind: 'either', options: this.optionsWithDue(unwrapped(tokens)) };
    this.known.set(key, expression);
    return expression;
  }

  /** The same token, for use in a part of the question that does not repeat it. */
  lend(token: Token): Token {
    const lent = token.lent ? token : (this.loans.get(token) ?? { ...token, lent: true });
    this.loans.set(token, lent);
    return lent;
  }

  private idOf(token: Token): number {
    if (!this.ids.has(token)) this.ids.set(token, this.ids.size);
    return this.ids.get(token)!;
  }

  private optionsWithDue(tokens: Token[]): Option[] {
    return [...readShareDue(tokens, this), ...this.options(tokens)];
  }

  private options(tokens: Token[]): Option[] {
    if (!hasSubject(tokens) && !tokens.some((token) => token.words.some((word) => word.weight > 0))) return [];
    const mentions = mentionsIn(tokens);
    const periods = inOrder(mentions.flatMap((mention) => mention.periods));
    const undated = tokens.filter((token) => !token.period);
    const [only] = periods;
    if (mentions.some(({ onwards }) => onwards)) return this.onwards(tokens, periods);
    // One period holds for the whole clause, wherever it stands.
    if (only && periods.length === 1) {
      // A year to come may name only the part: "what share of the debt is due in 2026".
      const ofSchedule = only.fiscalYear > this.latestYear ? readShares(tokens, this) : [];
      return [{ expression: { kind: 'at', period: only, of: this.read(undated) }, prior: 0 }, ...ofSchedule];
    }

    const composed = this.known.size > MOST_READINGS ? [] : RULES.flatMap((rule) => rule(tokens, this));
    if (hasCue(tokens, 'power') || positionsOf(tokens, 'multiply', 'divide', 'add').length > 1) return composed;
    const named = only ? this.namedByYear(tokens) : this.phrase(undated);
    const extra = this.asking.points && hasCue(tokens, ...CHANGES) ? PRINTED_IN_POINTS : 0;
    return [...composed, ...named.map((option) => ({ ...option, prior: option.prior + extra }))];
  }

  private phrase(tokens: Token[]): Option[] {
    const { percent, fraction, rate } = this.asking;
    const wantsRate = rate ?? ((percent || fraction) && hasCue(tokens, 'percent', 'part'));
    const unit = wantsRate ? 'percent' : this.asking.unit;
    if (adjustmentAt(tokens, this.terms) === undefined)
      return this.withPrintedFirst(readPhrase(tokens, this.terms, unit));
    // An adjusted profit that the filing prints says in its label what it leaves out. The plain profit is no answer.
    return readPhrase(
      tokens.map((token) => ({ ...token, term: undefined, cue: token.cue === 'without' ? undefined : token.cue })),
      this.terms,
      unit,
    );
  }

  /** A quarter's return on equity is printed at a year's pace, which is what is meant, and not what its formula gives. */
  private withPrintedFirst(options: Option[]): Option[] {
    if (!this.asking.months || !options.some(({ expression }) => flowPower(expression, this.terms) > 0)) return options;
    return options.map((option) => {
      const { expression, prior } = option;
      const isRate = expression.kind === 'item' && expression.item.tentative && expression.item.unit === 'percent';
      return isRate ? { expression, prior: prior + PRINTED_AT_YEARLY_PACE } : option;
    });
  }

  /** The years of a schedule that have rows of their own, and its row for all the years after them. */
  private onwards(tokens: Token[], years: Period[]): Option[] {
    const at = tokens.findIndex(({ period }) => period);
    const thereafter = tokens.with(at, {
      ...tokens[at]!,
      period: undefined,
      text: 'thereafter',
      words: contentWords('thereafter'),
    });
    if (hasCue(tokens, 'part', 'partOpen', 'divide')) return years.length === 0 ? this.options(thereafter) : [];
    const of = this.read(tokens.toSpliced(at, 1));
    const sum = years.reduceRight(
      (rest, period) => arithmetic('add', { kind: 'at', period, of }, rest),
      this.read(thereafter),
    );
    return [{ expression: sum, prior: 0 }];
  }

  /** In "notes due 2035 at the end of 2023", the first year is part of the name. */
  private namedByYear(tokens: Token[]): Option[] {
    const dated = tokens.filter((token) => token.period?.periods.length);
    return dated.map((kept) => {
      const others = dated.filter((token) => token !== kept).flatMap((token) => token.period?.periods ?? []);
      const isName =
        kept.period?.periods.length === 1 && others.every(({ fiscalYear }) => fiscalYear > this.latestYear);
      const text = others.map(({ fiscalYear }) => fiscalYear).join(' ');
      const years = { start: 0, end: 0, text, words: contentWords(text) };
      const of: Expression = {
        kind: 'either',
        options: this.phrase([...tokens.filter((token) => !token.period), years]),
      };
      return {
        expression: { kind: 'at', period: kept.period!.periods.at(-1)!, of },
        prior: isName ? -0.3 : LEFT_OUT_PERIOD,
      };
    });
  }
}
