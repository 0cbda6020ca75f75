import type { UnitKind } from '../../filing/amounts/unit';
import type { Terms } from '../../financials/terms';
import { BUILT_IN_SOURCE } from '../../glossary/builtIn';
import { expectedUnit } from '../../glossary/term';
import { contentWords } from '../../text/words';
import type { Expression, Item, Option } from '../expression';
import { isPerUnit, itemOption, LIGHT_CUES, partsOf, spelledOut, wordsOf, type Parts } from './phraseParts';
import { termOption } from './termPhrase';
import { hasCue, isPlainWord, textOf, type Cue, type Token } from './tokens';

/** What it costs to read a cue as a mere part of a name, on top of its words having to be found. */
const IGNORED_CUE: Partial<Record<Cue, number>> = {
  compound: -3,
  percentChange: -2,
  part: -1.5,
  ratioOf: -2,
  divide: -1.5,
  multiply: -1.5,
  power: -4,
  add: -2,
  addBack: -1.5,
  subtract: -1,
  than: -1,
  versus: -1,
  growth: -0.6,
  rise: -0.4,
  fall: -0.4,
  change: -0.4,
  difference: -0.4,
  mean: -0.1,
  more: -0.3,
  less: -0.3,
  partOpen: -0.2,
  sum: -0.15,
};
/** "Liabilities to equity" is not the row "liabilities and equity". */
const IGNORED_RATIO = -1.5;
/** "Land and buildings combined" are seldom one row, as "total land and buildings" may be. */
const IGNORED_SUM = -1;
const ADDS = /^(?:combined|together|sum|add)/i;
const METRIC_AS_PRINTED = -1.2;
/** What "share of" gets back of its cost when the share is printed, and so need not be worked out. */
const SHARE_AS_PRINTED = 0.8;

/** What it costs to take words literally when the glossary knows some of them. */
function literalPrior(named: Token[], isAllNamed: boolean): number {
  if (named.some((token) => token.lent)) return -1;
  if (isAllNamed) return -1.2;
  return named.some((token) => !token.inLongerName) ? -0.45 : 0;
}

/** A team's formula wins over a figure that the filing prints under the same name. */
function isTeamsFormula({ term, inLongerName }: Token): boolean {
  return term?.formula !== undefined && !term.lineItem && term.source !== BUILT_IN_SOURCE && !inLongerName;
}

function literalOption({ tokens, excluded, all }: Parts, said: Token[], unit?: UnitKind): Option[] {
  const named = tokens.filter((token) => token.term);
  const metric = named.find(
    ({ term, lent }) => !lent && term?.formula && (!term.lineItem || term.formula.result !== 'money'),
  )?.term;
  const inDollars = unit === 'money' && expectedUnit(metric) === 'percent';
  const spelled = tokens.map((token) => {
    if (token.term && token.lent) return { ...token, words: contentWords(token.term.term) };
    return metric !== undefined || said.filter(({ cue }) => !cue).length > 1 ? spelledOut(token) : token;
  });
  const isPrintedShare = unit === 'percent' && hasCue(tokens, 'part');
  const item: Item = {
    text: textOf(all.filter((token) => !token.lent)),
    names: named
      .filter((token) => !token.lent && token.words.length > 1)
      .map((token) => token.words.filter((word) => word.stem !== 'total')),
    words: wordsOf(isPrintedShare ? spelled.filter(({ cue }) => cue !== 'part') : spelled, false),
    context: wordsOf(spelled, true),
    excluded,
    perUnit: isPerUnit(tokens),
    tentative: isPrintedShare || metric !== undefined,
    // The "net debt ratio" is no amount, although net debt is.
    unit: inDollars || tokens.some(({ text }) => /^ratio$/i.test(text)) ? unit : (expectedUnit(metric) ?? unit),
  };
  const usual = metric ? METRIC_AS_PRINTED : literalPrior(named, named.length === said.length && item.words.length < 3);
  const prior = inDollars ? 0.5 : usual + (isPrintedShare ? SHARE_AS_PRINTED : 0);
  return item.words.length > 0 ? [itemOption(item, prior)] : [];
}

function numberOption(tokens: Token[], said: Token[]): Option[] {
  const [only, ...others] = said.filter((token) => !token.lent && !hasCue([token], '(', ...LIGHT_CUES));
  const isDays = others.length === 1 && /^days?$/i.test(others[0]!.text);
  if (!only?.number || (others.length > 0 && !isDays)) return [];
  const prior = !isDays && tokens.some((token) => token.lent) ? -1.5 : 0;
  return [{ expression: { kind: 'number', operand: only.number }, prior }];
}

/** A spelled-out formula, for the whole company or for the part that the other words name. */
function formulaOptions(formula: Expression, others: Token[]): Option[] {
  const words = wordsOf(others, false).filter((word) => word.weight >= 0.5);
  const narrowed: Option[] =
    words.length > 0 ? [{ expression: { kind: 'narrowed', words, of: formula }, prior: 0 }] : [];
  return [{ expression: formula, prior: words.reduce((sum, { weight }) => sum - 1.2 * weight ** 2, 0) }, ...narrowed];
}

/** The ways in which a run of words can name one thing: as each glossary term in it, narrowed by the rest, or literally. */
export function readPhrase(all: Token[], terms: Terms, unit?: UnitKind): Option[] {
  const parts = partsOf(all);
  const { tokens } = parts;
  const said = tokens.filter((token) => !isPlainWord(token) || token.words.some((word) => word.weight >= 0.5));
  const formula = tokens.find((token) => token.defined)?.defined;
  const named = formula
    ? formulaOptions(formula, tokens)
    : [
        ...tokens.flatMap((head) => (head.term ? termOption(head, head.term, parts, terms) : [])),
        ...(tokens.some(isTeamsFormula) ? [] : literalOption(parts, said, unit)),
      ];
  const ignored = tokens.reduce((sum, { cue, lent }) => sum + (cue && !lent ? (IGNORED_CUE[cue] ?? 0) : 0), 0);
  const isRatio = tokens.some(({ cue }, at) => cue === 'over' && tokens[at - 1]?.term && tokens[at + 1]?.term);
  const isSum =
    hasCue(tokens, 'and') && tokens.some(({ cue, text, lent }) => cue === 'sum' && !lent && ADDS.test(text));
  const cost = ignored + (isRatio ? IGNORED_RATIO : 0) + (isSum ? IGNORED_SUM : 0);
  return [...numberOption(tokens, said), ...named].map((option) => ({ ...option, prior: option.prior + cost }));
}
