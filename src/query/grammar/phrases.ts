import type { UnitKind } from '../../filing/amounts/unit';
import labelWords from '../../financials/lines/labelWords.json';
import type { Terms } from '../../financials/terms';
import { type Term, expectedUnit } from '../../glossary/term';
import { contentWords, LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import type { Expression, Item, Option } from '../expression';
import { hasCue, hasSubject, isPlainWord, textOf, type Cue, type Token } from './tokens';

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
const LIGHT_CUES: Cue[] = [
  'percent',
  'points',
  'dollars',
  'sum',
  'over',
  'per',
  'versus',
  'and',
  'partOpen',
  'times',
  'including',
];
const OWNERS = stemsOf(labelWords.owners);
const METRIC_AS_PRINTED = -1.2;
const IN_LONGER_NAME = -0.6;
/** "Cash and receivables" is not a kind of receivables. */
const ONE_OF_A_LIST = -1.5;
/** A row seldom leaves out a whole line item already, so "costs excluding depreciation" is mostly a subtraction. */
const AS_IF_LEFT_OUT = -1.5;
/** What "share of" gets back of its cost when the share is printed, and so need not be worked out. */
const SHARE_AS_PRINTED = 0.8;
/** Beside a term, a word this light is only how the question was put: "what did the company spend on". */
const IDLE = 0.15;
const IN_BRACKETS = 0.6;

interface Parts {
  tokens: Token[];
  excluded: Word[];
  /** The tokens with nothing set aside. */
  all: Token[];
}

/** Sets aside what follows "excluding", and lightens what stands in brackets. */
function partsOf(all: Token[]): Parts {
  const parts: Parts = { tokens: [], excluded: [], all };
  let depth = 0;
  let isExcluding = false;
  for (const token of all) {
    depth += Number(token.cue === '(') - Number(token.cue === ')');
    if (token.cue === 'without' || token.cue === ')' || token.period) isExcluding = token.cue === 'without';
    else if (isExcluding && !token.lent) parts.excluded.push(...token.words);
    else {
      const factor = depth > 0 ? IN_BRACKETS : 1;
      const weightOf = ({ weight }: Word): number =>
        token.cue && LIGHT_CUES.includes(token.cue) ? Math.min(weight, LIGHT_WEIGHT / 2) : weight * factor;
      parts.tokens.push({ ...token, words: token.words.map((word) => ({ ...word, weight: weightOf(word) })) });
    }
  }
  return parts;
}

function wordsOf(tokens: Token[], lent: boolean): Word[] {
  return tokens
    .filter((token) => Boolean(token.lent) === lent)
    .flatMap((token) => token.words)
    .filter((word) => word.weight > 0);
}

function isPerUnit(tokens: Token[]): boolean {
  const at = tokens.findIndex(({ cue }) => cue === 'per');
  return at >= 0 && hasSubject(tokens.slice(at + 1, at + 3).filter((token) => !token.lent));
}

function itemOption(item: Item, prior: number): Option {
  return { expression: { kind: 'item', item }, prior };
}

/** "Long-term debt excluding the current portion" is only long-term debt, as one of its usual labels shows. */
function isImplied(excluded: Word[], term: Term): boolean {
  return (term.lineItem?.labels ?? []).some(
    (label) => /\b(?:excluding|less|net of)\b/i.test(label) && excluded.every(({ stem }) => stemsOf(label).has(stem)),
  );
}

/**
 * "Net" before a flow that is never printed net asks for something else, and must be found. "Gross" before one whose net
 * amount has a formula of its own only says that the plain amount is meant.
 */
function withNetOrGross(words: Word[], term: Term, terms: Terms): Word[] {
  const { labels = [], spent, statement } = term.lineItem ?? {};
  const isNeverNet = (spent ?? statement === 'cash-flow') && !labels.some((label) => stemsOf(label).has('net'));
  const hasNet = terms.named(`net ${term.term}`)?.formula !== undefined;
  return words.map((word) => {
    if (word.stem === 'net' && isNeverNet) return { ...word, weight: 1 };
    return word.stem === 'gross' && hasNet ? { ...word, weight: LIGHT_WEIGHT } : word;
  });
}

function termOption(head: Token, term: Term, { tokens, excluded, all }: Parts, terms: Terms): Option {
  const parts = terms.partsOf(term);
  const isAveraged = term.formula?.expressions[0]?.includes('average(');
  // A metric accounts for the names of its own line items: "EBITDA margin on revenue".
  const rest = tokens.filter(
    (token) =>
      token !== head &&
      token.term !== term &&
      !(token.term && parts.has(token.term) && (token.words.length > 1 || !term.lineItem)) &&
      !(token.cue === 'mean' && isAveraged),
  );
  const implied = stemsOf(term.formula?.expressions[0] ?? '');
  const hasOwners = term.lineItem?.labels.some((label) => label.includes('*'));
  const words = withNetOrGross(wordsOf(rest, false), term, terms).map((word) =>
    (implied.has(word.stem) && !term.lineItem?.statement) || (hasOwners && OWNERS.has(word.stem))
      ? { ...word, weight: LIGHT_WEIGHT }
      : word,
  );
  const item = {
    term,
    text: textOf(
      all.filter((token) => !token.lent || token.term === term),
      IDLE,
    ),
    typed: head.words,
    words,
    context: wordsOf(rest, true),
    excluded: isImplied(excluded, term) ? [] : excluded,
    perUnit: isPerUnit(tokens),
  };
  const isList = rest.some((token) => token.term && !token.lent && tokens[tokens.indexOf(token) + 1]?.cue === 'and');
  const leavesOutItem =
    item.excluded.length > 0 && all.some((token) => token.term && !tokens.some(({ start }) => start === token.start));
  return itemOption(
    item,
    (leavesOutItem ? AS_IF_LEFT_OUT : 0) + (head.inLongerName ? IN_LONGER_NAME : 0) + (isList ? ONE_OF_A_LIST : 0),
  );
}

/** What it costs to take words literally when the glossary knows some of them. */
function literalPrior(named: Token[], isAllNamed: boolean): number {
  if (named.some((token) => token.lent)) return -1;
  if (isAllNamed) return -1.2;
  return named.some((token) => !token.inLongerName) ? -0.45 : 0;
}

function literalOption({ tokens, excluded, all }: Parts, said: Token[], unit?: UnitKind): Option[] {
  const named = tokens.filter((token) => token.term);
  const metric = named.find(
    ({ term, lent }) => !lent && term?.formula && (!term.lineItem || term.formula.result !== 'money'),
  )?.term;
  const inDollars = unit === 'money' && expectedUnit(metric) === 'percent';
  const spelled = tokens.map((token) =>
    token.lent && token.term ? { ...token, words: contentWords(token.term.term) } : token,
  );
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
    unit: inDollars ? unit : (expectedUnit(metric) ?? unit),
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
        ...literalOption(parts, said, unit),
      ];
  const ignored = tokens.reduce((sum, { cue, lent }) => sum + (cue && !lent ? (IGNORED_CUE[cue] ?? 0) : 0), 0);
  return [...numberOption(tokens, said), ...named].map((option) => ({ ...option, prior: option.prior + ignored }));
}
