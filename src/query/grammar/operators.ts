import { inOrder } from '../../period/shift';
import type { Arithmetic } from '../../program/program';
import { stemsOf } from '../../text/words';
import { arithmetic, type Expression, type Option } from '../expression';
import { adjustmentAt } from './adjustments';
import type { Grammar } from './grammar';
import { CHANGES, hasCue, hasSubject, isPlainWord, mentionsIn, positionsOf, type Cue, type Token } from './tokens';

export type Join = (left: Expression, right: Expression) => Expression;

/** Several periods on one side of an operator and none on the other are mostly those of the whole. */
const STRANDED_PERIODS = -2;
/** "Cash less debt and leases" takes both away. */
const ADDED_AFTER_LESS = -1;
const WHOLE_COMPANY = /^(?:total|consolidated|company|companywide|overall|group)$/i;
const BY_CUE: Partial<Record<Cue, Arithmetic>> = {
  add: 'add',
  subtract: 'subtract',
  multiply: 'multiply',
  divide: 'divide',
  power: 'exp',
};
/** Loosest first. */
const PRECEDENCE: Cue[][] = [['add', 'subtract'], ['multiply', 'divide'], ['power']];

const own = (tokens: Token[]): Token[] => tokens.filter((token) => !token.lent);
export const namesTerm = (tokens: Token[]): boolean => tokens.some((token) => token.term ?? token.defined);
const isNumber = (tokens: Token[]): boolean =>
  own(tokens).some((token) => token.number) && !hasSubject(own(tokens).filter((token) => !token.number));

/** The ways to complete one side from the other: in "Germany's share of sales", the first side is Germany's sales. */
function completions(side: Token[], other: Token[], grammar: Grammar): [Token[], number][] {
  if (namesTerm(side) || isNumber(other) || (isNumber(side) && grammar.asking.formula)) return [[side, 0]];
  const lent = other.filter((token) => token.term ?? (isPlainWord(token) && hasSubject([token])));
  const options: [Token[], number][] = [[[...side, ...lent.map((token) => grammar.lend(token))], 0]];
  return isNumber(side) ? [...options, [side, 0]] : options;
}

/** In "cumulative capex from 2021 to 2024 as a share of sales", sales are added up over those years too. */
function summedAlike(side: Token[], other: Token[]): Token[] {
  const sum = other.find(({ cue }) => cue === 'sum');
  const isFlow = side.every(({ term }) => term?.lineItem?.statement !== 'balance') && !isNumber(side);
  const isSummed = mentionsIn(other).some(({ run }) => run) && !hasCue([...side, ...other], ...CHANGES, 'mean');
  if (!sum || !isSummed || !isFlow || mentionsIn(side).length > 0) return side;
  return [...side.filter(({ cue }) => cue !== 'sum'), sum, ...other.filter(({ period }) => period)];
}

/** Joins the readings of two sides, each completed from the other where it leaves something out. */
export function joinSides(before: Token[], after: Token[], grammar: Grammar, join: Join, prior: number): Option[] {
  const [left, right] = [summedAlike(before, after), summedAlike(after, before)];
  const counts = [left, right].map((side) => inOrder(mentionsIn(side).flatMap((mention) => mention.periods)).length);
  const isStranded =
    !grammar.asking.formula &&
    Math.min(...counts) === 0 &&
    Math.max(...counts) > 1 &&
    !isNumber(left) &&
    !isNumber(right);
  const isMeasured = hasCue(counts[0] === 0 ? right : left, ...CHANGES, 'mean', 'sum');
  const stranded = isStranded ? STRANDED_PERIODS * (isMeasured ? 1 : 2) : 0;
  return completions(left, right, grammar).flatMap(([first, a]) =>
    completions(right, left, grammar).map(([second, b]) => ({
      expression: join(grammar.read(first), grammar.read(second)),
      prior: prior + a + b + stranded,
    })),
  );
}

/** Splits a clause at a cue. Words lent to the clause are lent to both sides. */
function splitAt(tokens: Token[], index: number): [Token[], Token[]] {
  const lent = [...new Set(tokens.filter((token) => token.lent))];
  const [left, right] = [own(tokens.slice(0, index)), own(tokens.slice(index + 1))];
  const withLoans = (side: Token[]): Token[] => [
    ...side,
    ...lent.filter((token) => token.cue ?? !(namesTerm(side) || isNumber(side))),
  ];
  return [withLoans(left), withLoans(right)];
}

function operatorAt(tokens: Token[], index: number, operation: Arithmetic, grammar: Grammar, prior: number): Option[] {
  const [left, right] = splitAt(tokens, index);
  // In a formula even a common word is an operand: "accumulated depreciation over cost".
  const isOperand = (side: Token[]): boolean =>
    hasSubject(own(side)) ||
    (grammar.asking.formula === true && own(side).some((token) => !token.cue && token.words.length > 0));
  if (!isOperand(left) || !isOperand(right)) return [];
  // A result is held as a fraction, so "times 100" only says to show a percentage.
  if (operation === 'multiply' && isNumber(right) && right.some(({ number }) => number?.value === 100))
    return [{ expression: grammar.read(left), prior }];
  const join: Join = (a, b) => arithmetic(operation, a, b);
  const options = joinSides(left, right, grammar, join, prior);
  return operation === 'divide' ? [...options, ...narrowedAlike(left, right, grammar, join, prior)] : options;
}

/** "AWS operating income as a share of revenue" may mean AWS's own revenue. */
export function narrowedAlike(left: Token[], right: Token[], grammar: Grammar, join: Join, prior: number): Option[] {
  const narrowing = own(left).filter((token) => isPlainWord(token) && hasSubject([token]));
  const isOpen =
    !hasSubject(right.filter((token) => !token.term)) &&
    !right.some(({ words }) => words.some(({ text }) => WHOLE_COMPANY.test(text)));
  const differs = left.some(({ term }) => term && !right.some((token) => token.term === term));
  if (narrowing.length === 0 || !isOpen || !differs || !namesTerm(right)) return [];
  return [{ expression: join(grammar.read(left), grammar.read([...narrowing, ...right])), prior: prior + 0.9 }];
}

/** Arithmetic in symbols or in words, and lists to add up. */
export function readOperators(tokens: Token[], grammar: Grammar): Option[] {
  const options: Option[] = [];
  // A comma closes what came before it: "revenue minus costs, divided by revenue".
  const afterComma = positionsOf(tokens, ...PRECEDENCE.flat()).findLast((index) => tokens[index - 1]?.cue === 'comma');
  const sums = positionsOf(tokens, 'add', 'subtract');
  const isMidSum = afterComma !== undefined && sums.includes(afterComma) && sums.at(-1) !== afterComma;
  if (afterComma !== undefined && !isMidSum)
    return operatorAt(
      tokens.toSpliced(afterComma - 1, 1),
      afterComma - 1,
      BY_CUE[tokens[afterComma]!.cue!]!,
      grammar,
      0,
    );
  for (const level of PRECEDENCE) {
    const positions = positionsOf(tokens, ...level);
    // Operators group from the left, but the last may be part of a name, as in "net of".
    positions
      .slice(-2)
      .reverse()
      .forEach((index, earlier) => {
        options.push(...operatorAt(tokens, index, BY_CUE[tokens[index]!.cue!]!, grammar, earlier * -1.5));
      });
    if (positions.some((index) => tokens[index]!.words.length === 0)) break;
  }
  const isRatio =
    hasCue(tokens, 'ratioOf', 'times') || tokens.some(({ words }) => words.some(({ stem }) => stem === 'ratio'));
  const withoutRatio = tokens.filter(
    (token) => token.cue !== 'ratioOf' && !(isPlainWord(token) && /^ratio$/i.test(token.text)),
  );
  for (const index of positionsOf(withoutRatio, 'over', 'per', ...(isRatio ? (['versus', 'and'] as const) : []))) {
    const isPlain =
      hasCue([withoutRatio[index]!], 'over', 'per') &&
      namesTerm(withoutRatio.slice(index - 1, index)) &&
      namesTerm(withoutRatio.slice(index));
    // "Reserves to equity" names nothing after its divisor.
    const isBeforeTerm =
      withoutRatio[index]!.text === 'to' && index === withoutRatio.length - 2 && namesTerm(withoutRatio.slice(-1));
    const isPer = withoutRatio[index]!.cue === 'per';
    // "Average revenue per car" is averaged by the division itself.
    const [first] = withoutRatio.filter(({ words }) => words.length > 0);
    const isAverage = isPer && first?.cue === 'mean' && mentionsIn(tokens).length === 0;
    options.push(
      ...operatorAt(
        isAverage ? withoutRatio.filter((token) => token !== first) : withoutRatio,
        index - Number(isAverage),
        'divide',
        grammar,
        isRatio || grammar.asking.formula ? -0.1 : isPlain ? -0.5 : isPer || isBeforeTerm ? -1 : -2.2,
      ),
    );
  }
  if (adjustmentAt(tokens, grammar.terms) === undefined) {
    for (const index of positionsOf(tokens, 'without'))
      options.push(...operatorAt(tokens, index, 'subtract', grammar, -0.6));
    for (const index of positionsOf(tokens, 'addBack')) options.push(...operatorAt(tokens, index, 'add', grammar, 0));
  }
  for (const index of positionsOf(tokens, 'including')) {
    options.push(...operatorAt(tokens, index, 'add', grammar, -1));
    // A total has what it includes in it already.
    const whole = tokens.slice(0, index);
    const metric = whole.find(({ term }) => term?.formula)?.term;
    const parts = metric ? [...grammar.terms.partsOf(metric)] : [];
    const stems = stemsOf(parts.flatMap(({ term, lineItem }) => [term, ...(lineItem?.labels ?? [])]).join(' '));
    const isIn = ({ term, cue, words }: Token): boolean =>
      (term && parts.includes(term)) || !!cue || words.every(({ stem, weight }) => weight < 1 || stems.has(stem));
    if (metric && tokens.slice(index).every(isIn)) options.push({ expression: grammar.read(whole), prior: 0 });
  }

  const sum =
    tokens.find(({ cue, words }) => cue === 'sum' && words[0]?.stem !== 'total') ??
    tokens.find(({ cue }) => cue === 'sum');
  const listPrior = grammar.asking.formula ? -0.3 : !sum ? -1.1 : sum.words[0]?.stem === 'total' ? -0.6 : -0.25;
  // "Hips and knees combined, in the US" has ended its list.
  const links = positionsOf(tokens, 'and', 'comma').filter(
    (at) => tokens[at]!.cue === 'and' || !sum || tokens[at - 1] !== sum,
  );
  for (const index of links) {
    const isAfterLess = positionsOf(tokens.slice(0, index), 'subtract', 'without').length > 0;
    const prior = listPrior + (isAfterLess ? ADDED_AFTER_LESS : 0);
    options.push(...operatorAt(sum ? [...tokens, grammar.lend(sum)] : tokens, index, 'add', grammar, prior));
  }
  return options;
}
