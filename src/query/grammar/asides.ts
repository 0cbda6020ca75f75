import type { Grammar } from './grammar';
import { aroundFormula } from './spelledOut';
import {
  formulaToken,
  hasCue,
  hasSubject,
  isPlainWord,
  positionsOf,
  textOf,
  UNITS,
  type Cue,
  type Token,
} from './tokens';
import { NARROWING } from './weighWords';

/** A question's tokens read another way, with the logarithm of how likely that is. */
export type Variant = [tokens: Token[], prior: number];

/** What stands between commas, or in brackets. */
interface Aside {
  before: Token[];
  inside: Token[];
  after: Token[];
  bracketed: boolean;
}

const OPERATORS: Cue[] = ['add', 'subtract', 'multiply', 'divide', 'over', 'part'];
const MEASURES: Cue[] = ['mean', 'sum', 'part', 'compound', 'percentChange', 'growth', 'change'];
const PAUSE = /^[,:–—-]/;
const WEAK_LINK = /^(?:to|cover.*|out of)$/i;
const BOTH_TERMS = /^(?:both )?(?:current|short[ -]term) (?:and|plus|\+|&) (?:non-?current|long[ -]term)\b/i;
const AS_PARTS = 1.1;
const GLOSS_OF_METRIC = 0;
const GLOSS_OF_LINE_ITEM = -0.8;
const REMARK = -0.6;
const WORD_OF_REMARK = -1.5;
const WORD_OF_BRACKETED_REMARK = -0.6;
const IGNORED_GLOSS = -1.8;
/** A longer list is not a question with remarks on it. */
const MOST_ASIDES = 4;

function asidesOf(tokens: Token[]): Aside[] {
  const cut = (start: number, end: number, bracketed: boolean): Aside => ({
    before: tokens.slice(0, Math.max(0, start)),
    inside: tokens.slice(start + 1, end),
    after: tokens.slice(end + 1),
    bracketed,
  });
  const commas = positionsOf(tokens, 'comma', 'subtract').filter((at) => PAUSE.test(tokens[at]!.text));
  const between =
    commas.length > 0 ? [-1, ...commas].map((at, nth) => cut(at, commas[nth] ?? tokens.length, false)) : [];
  const bracketed = positionsOf(tokens, ')').flatMap((close) => {
    const open = tokens.findLastIndex(({ cue }, at) => cue === '(' && at < close && isOutside(tokens, at));
    return open > 0 ? [cut(open, close, true)] : [];
  });
  // Brackets beside an operator only group its operand.
  return [...between, ...bracketed].filter(
    ({ before, inside, after, bracketed }) =>
      !hasCue(before.slice(-1), ...OPERATORS, 'power') &&
      (!hasCue(after.slice(0, 1), ...OPERATORS, 'power') || (bracketed && !before.at(-1)!.cue)) &&
      !hasCue(inside.slice(0, 1), 'add', 'subtract', 'multiply', 'divide', 'without'),
  );
}

function isOutside(tokens: Token[], at: number): boolean {
  const before = tokens.slice(0, at);
  return before.filter(({ cue }) => cue === '(').length <= before.filter(({ cue }) => cue === ')').length;
}

function isFormula(tokens: Token[]): boolean {
  return positionsOf(tokens, ...OPERATORS).some(
    (at) =>
      !WEAK_LINK.test(tokens[at]!.text) &&
      hasSubject(tokens.slice(0, at)) &&
      tokens.slice(at + 1).some(({ words }) => words.length > 0),
  );
}

/** The aside says how to work out what stands beside it: "EBITDA (operating income + D&A)". */
function asGloss(aside: Aside, formulas: Grammar): Variant[] {
  const { inside } = aside;
  const [before, after] = aside.before.length > 0 ? [aside.before, aside.after] : [aside.after, []];
  if (!hasSubject(before) || !isFormula(inside)) return [];
  const named = before.filter((token) => token.term);
  const lent = inside.some((token) => token.term) ? [] : named.filter((token) => token.term?.lineItem);
  // In "gain on the land (price less cost)", the price and the cost are the land's.
  const described = named.length > 0 ? [] : before.filter((token) => isPlainWord(token) && hasSubject([token]));
  const defined = formulas.read([...inside, ...[...lent, ...described].map((token) => formulas.lend(token))]);
  const isLineItem =
    named.length > 0 && !named.some((token) => token.term?.formula) && !hasCue(before, 'mix', 'margin');
  const tokens = [...aroundFormula(before, inside), formulaToken(defined), ...after];
  return [[tokens, isLineItem ? GLOSS_OF_LINE_ITEM : GLOSS_OF_METRIC]];
}

/** The aside is only talk: "(I am sizing the deal)". Its periods still count. */
function asRemark({ before, inside, after, bracketed }: Aside): Variant[] {
  const rest = [...before, ...inside.filter((token) => token.period ?? hasCue([token], ...UNITS)), ...after];
  if (!hasSubject(rest) || rest.length === before.length + inside.length + after.length) return [];
  if (isFormula(inside)) return before.some((token) => token.term?.formula) ? [[rest, IGNORED_GLOSS]] : [];
  const weights = inside.flatMap((token) => (rest.includes(token) ? [] : token.words.map((word) => word.weight)));
  const said = weights.reduce((sum, weight) => sum + (weight >= NARROWING ? 2 * weight : weight), 0);
  return [[rest, REMARK + said * (bracketed ? WORD_OF_BRACKETED_REMARK : WORD_OF_REMARK)]];
}

/** The aside lists the parts of what stands before it: "lease liabilities, current and long-term". */
function asParts({ before, inside, after }: Aside): Variant[] {
  if (!BOTH_TERMS.test(textOf(inside)) || !hasSubject(before)) return [];
  const name = before.filter(({ cue }) => cue !== 'sum');
  const link = inside.findIndex(({ cue }) => cue === 'and' || cue === 'add');
  const first = name.filter(({ period }) => !period);
  const parts = [...inside.slice(0, link), ...first, ...inside.slice(link), ...name, ...after];
  const isWhole = before.some(({ term }) => term?.formula);
  return isWhole ? [[[...before, ...inside.filter(({ period }) => period), ...after], AS_PARTS]] : [[parts, AS_PARTS]];
}

/** Brackets that only say how to measure it are no aside: "capex 2022-24 (average)", "Marine sales (% of total)". */
function withMeasureInline(tokens: Token[]): Token[] {
  const measure = asidesOf(tokens).find(
    ({ inside, bracketed }) => bracketed && hasCue(inside.slice(0, 1), ...MEASURES) && !hasSubject(inside),
  );
  return measure ? [...measure.before, ...measure.inside, ...measure.after] : tokens;
}

/** The question as it stands, and with each aside taken as a formula or as a mere remark. The filing decides. */
export function variantsOf(typed: Token[], formulas: Grammar): Variant[] {
  const tokens = withMeasureInline(typed);
  const asides = tokens.some((token) => token.defined) ? [] : asidesOf(tokens);
  const others = asides.length > MOST_ASIDES ? [] : asides;
  return [
    [tokens, 0],
    ...others.flatMap((aside) => [...asGloss(aside, formulas), ...asParts(aside), ...asRemark(aside)]),
  ];
}
