import type { UnitKind } from '../../filing/unit';
import type { Term } from '../../glossary/term';
import { contentWords, LIGHT_WEIGHT, type Word } from '../../question/words';
import type { Item, Option } from './expression';
import { stemsOf } from './lines';
import { expectedUnit } from './unitScore';
import type { Terms } from './terms';
import { hasCue, isPlainWord, type Cue, type Token } from './tokens';

/** What it costs to read a cue as a mere part of a name, on top of its words having to be found. */
const IGNORED_CUE: Partial<Record<Cue, number>> = {
  compound: -3,
  percentChange: -2,
  part: -1.5,
  ratioOf: -1,
  divide: -1.5,
  multiply: -1.5,
  power: -4,
  add: -2,
  subtract: -1,
  than: -1,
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
const LIGHT_CUES: Cue[] = ['percent', 'points', 'dollars', 'sum', 'over', 'per', 'versus', 'and', 'partOpen'];
const METRIC_AS_PRINTED = -1.2;
const IN_BRACKETS = 0.6;

interface Parts {
  tokens: Token[];
  excluded: Word[];
}

/** Sets aside what follows "excluding", and lightens what stands in brackets. */
function partsOf(all: Token[]): Parts {
  const parts: Parts = { tokens: [], excluded: [] };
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

function itemOption(item: Item, prior: number): Option {
  return { expression: { kind: 'item', item }, prior };
}

/** "Long-term debt excluding the current portion" is only long-term debt, as one of its usual labels shows. */
function isImplied(excluded: Word[], term: Term): boolean {
  return (term.lineItem?.labels ?? []).some(
    (label) => /\b(?:excluding|less|net of)\b/i.test(label) && excluded.every(({ stem }) => stemsOf(label).has(stem)),
  );
}

function termOption(head: Token, term: Term, { tokens, excluded }: Parts, terms: Terms): Option {
  const parts = terms.partsOf(term);
  const isAveraged = term.formula?.expressions[0]?.includes('average(');
  // A metric accounts for the names of its own line items: "EBITDA margin on revenue".
  const rest = tokens.filter(
    (token) =>
      token !== head &&
      token.term !== term &&
      !(token.term && parts.has(token.term) && token.words.length > 1) &&
      !(token.cue === 'mean' && isAveraged),
  );
  const implied = stemsOf(term.formula?.expressions[0] ?? '');
  const words = wordsOf(rest, false).map((word) =>
    implied.has(word.stem) && !term.lineItem?.statement ? { ...word, weight: LIGHT_WEIGHT } : word,
  );
  const item = {
    term,
    typed: head.words,
    words,
    context: wordsOf(rest, true),
    excluded: isImplied(excluded, term) ? [] : excluded,
  };
  return itemOption(item, 0);
}

/** The ways in which a run of words can name one thing: as each glossary term in it, narrowed by the rest, or literally. */
export function readPhrase(all: Token[], terms: Terms, unit?: UnitKind): Option[] {
  const parts = partsOf(all);
  const { tokens, excluded } = parts;
  const said = tokens.filter((token) => !isPlainWord(token) || token.words.some((word) => word.weight >= 0.5));
  const [only, ...others] = said.filter((token) => !token.lent && !hasCue([token], '(', ...LIGHT_CUES));
  const options: Option[] = [];
  if (only?.number && others.length === 0)
    options.push({
      expression: { kind: 'number', operand: only.number },
      prior: tokens.some((token) => token.lent) ? -1.5 : 0,
    });
  if (only?.number && others.length === 1 && /^days?$/i.test(others[0]?.words[0]?.text ?? ''))
    options.push({ expression: { kind: 'number', operand: only.number }, prior: 0 });

  const defined = tokens.find((token) => token.defined);
  if (defined?.defined) {
    const words = wordsOf(
      tokens.filter((token) => token !== defined),
      false,
    ).filter((word) => word.weight >= 0.5);
    options.push({ expression: defined.defined, prior: -1.2 * words.length });
    if (words.length > 0) options.push({ expression: { kind: 'narrowed', words, of: defined.defined }, prior: 0 });
  } else {
    const named = tokens.filter((token) => token.term);
    for (const head of named) options.push(termOption(head, head.term!, parts, terms));
    const metric = named.find(
      ({ term, lent }) => !lent && term?.formula && (!term.lineItem || term.formula.result !== 'money'),
    )?.term;
    const inDollars = unit === 'money' && expectedUnit(metric) === 'percent';
    const spelled = tokens.map((token) =>
      token.lent && token.term ? { ...token, words: contentWords(token.term.term) } : token,
    );
    const names = named
      .filter((token) => !token.lent && token.words.length > 1)
      .map((token) => token.words.filter((word) => word.stem !== 'total'));
    const literal: Item = {
      names,
      words: wordsOf(spelled, false),
      context: wordsOf(spelled, true),
      excluded,
      unit: inDollars ? unit : (expectedUnit(metric) ?? unit),
    };
    const prior = inDollars
      ? 0.5
      : metric
        ? METRIC_AS_PRINTED
        : named.some((token) => token.lent)
          ? -1
          : named.length === said.length && literal.words.length < 3
            ? -1.2
            : named.length > 0
              ? -0.45
              : 0;
    if (literal.words.length > 0) options.push(itemOption(literal, prior));
  }
  const ignored = tokens.reduce((sum, { cue, lent }) => sum + (cue && !lent ? (IGNORED_CUE[cue] ?? 0) : 0), 0);
  return options.map((option) => ({ ...option, prior: option.prior + ignored }));
}
