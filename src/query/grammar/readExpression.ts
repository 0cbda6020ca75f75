import type { UnitKind } from '../../filing/amounts/unit';
import type { Filing } from '../../filing/filing';
import { interimQuarter, latestPeriod } from '../../filing/reportedPeriod';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { Refusal } from '../../refusal';
import { isYesOrNo, type Clauses } from '../clauses/clauses';
import { needsPrice } from '../clauses/inputs';
import { arithmetic, type Expression } from '../expression';
import { withItems } from '../rewrite';
import { withExclusionLast } from './adjustments';
import { variantsOf } from './asides';
import { Grammar, type Asking } from './grammar';
import { withCashFlowRow, withCausesNamed, withThresholdNamed } from './movements';
import { namesPrintedRate } from './rates';
import { SpelledOut } from './spelledOut';
import { tokenize } from './tokenize';
import { asksForCount, CHANGES, hasCue, hasSubject, mentionsIn, type Token } from './tokens';
import { readYesOrNo } from './yesOrNo';

const ASKS_FOR_SHARE =
  /(?:\b(?:what|as an?)|['’]s?) (?:share|portion|proportion|fraction|percent(?:age)?) of\b|% of\b|\bhow much of\b.*\b(?:accounts? for|represents?|makes? up)\b/i;

const A_PRICE = /\b(?:purchase price|proceeds|consideration|pay for|how much (?:\w+ ){0,3}principal)\b/i;
const NO_AMOUNT = /\b(?:rate|shares?|years|period|term|life|multiple|ratio|percent\w*|(?:what|how big a) stake)\b|%/i;

/** The ways of reading a question multiply with what it names. */
const MOST_TERMS = 24;

/** "What was the purchase price for the stake?" is not answered by the stake, though one sentence gives both. */
function asksForPrice(tokens: Token[], ask: string): boolean {
  return A_PRICE.test(ask) && !NO_AMOUNT.test(ask) && tokens.every(({ cue }) => !cue || cue === 'sum' || cue === 'and');
}

/** Reads a question as an expression over line items, metrics and periods. A formula that it spells out wins. */
export function readExpression(
  { ask, definitions, presentation, revision, isRevisionRelative, isSize, statements, inputs = {} }: Clauses,
  filing: Filing,
  terms: Terms,
): { expression: Expression; asking: Asking; defined: Map<Term, Expression>; isPrintedMovement: boolean } {
  const latestYear = latestPeriod(filing)?.fiscalYear ?? Infinity;
  // With no price given, "dividend yield" can only be a row's name, as among the assumptions behind option values.
  const isUnpriced = ({ term }: Token): boolean =>
    !!term && Object.keys(inputs).length === 0 && needsPrice(term, terms);
  const tokensOf = (text: string): Token[] =>
    withExclusionLast(tokenize(text, filing, terms)).map((token) =>
      isUnpriced(token) ? { ...token, term: undefined } : token,
    );
  const formulas = new Grammar(terms, { percent: false, points: false, formula: true }, latestYear);
  const spelledOut = new SpelledOut(definitions, formulas, tokensOf);
  const typed = spelledOut.applyTo(tokensOf(ask));
  const tokens = withCashFlowRow(withCausesNamed(withThresholdNamed(typed, ask)), statements, filing, terms);

  if (tokens.filter(({ term }) => term).length > MOST_TERMS)
    throw new Refusal(`The question names more than ${MOST_TERMS} line items. Ask it in parts, or use a worksheet.`);

  const points = presentation.as === 'bps' || presentation.as === 'points';
  // "Did it rise by more than 5%?" says by its threshold how the rise is to be measured.
  const isAgainst = (kind: UnitKind): boolean =>
    isYesOrNo(ask) && tokens.some(({ number }) => number?.kind === 'question' && number.unit.kind === kind);
  const inDollars = isAgainst('money') || hasCue(tokens, 'dollars') || presentation.scale !== undefined;
  const months = mentionsIn(tokens).at(-1)?.periods.at(-1)?.months || (interimQuarter(filing) ? 3 : 12);
  const rate = namesPrintedRate(ask) && !inDollars;
  const asking: Asking = {
    ...(months < 12 && { months }),
    points,
    percent:
      !points &&
      (presentation.as === 'percent' ||
        isAgainst('percent') ||
        hasCue(tokens, 'percent', 'percentChange', ...(rate ? CHANGES : []))),
    fraction: presentation.as === 'ratio' || (!inDollars && ASKS_FOR_SHARE.test(ask)),
    ...(rate && { rate }),
    unit: asksForCount(ask) ? 'number' : inDollars || asksForPrice(tokens, ask) ? 'money' : undefined,
  };
  const grammar = new Grammar(terms, asking, latestYear);
  const read = (variant: Token[]): Expression => {
    if (isYesOrNo(ask)) return { kind: 'either', options: readYesOrNo(variant, grammar) };
    return hasSubject(variant) ? grammar.read(variant) : { kind: 'either', options: [] };
  };
  const options = variantsOf(tokens, formulas).map(([variant, prior]) => ({ expression: read(variant), prior }));
  const readings: Expression = { kind: 'either', options };
  const [above, below] = revision?.map((basis) => withItems(readings, (item) => ({ ...item, basis }))) ?? [];
  const revised = above && below ? arithmetic('subtract', above, below) : readings;
  const whole = revision?.[0] === 'original' ? above : below;
  const signed: Expression = isRevisionRelative ? { kind: 'share', part: revised, whole } : revised;
  return {
    expression: isSize ? { kind: 'size', of: signed } : signed,
    asking,
    defined: spelledOut.forTerms(),
    isPrintedMovement: hasCue(typed, ...CHANGES) && !hasCue(tokens, ...CHANGES),
  };
}
