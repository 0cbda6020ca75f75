import labelWords from '../../financials/lines/labelWords.json';
import type { Terms } from '../../financials/terms';
import { expectedUnit, type Term } from '../../glossary/term';
import { LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import type { Option } from '../expression';
import { isPerUnit, itemOption, spelledOut, wordsOf, type Parts } from './phraseParts';
import { textOf, type Token } from './tokens';

const OWNERS = stemsOf(labelWords.owners);
const TERMS = stemsOf('current non-current short-term long-term');
/** The light words that can say which figures a metric is to be made of. */
const OF_OPERANDS = stemsOf('segment division net GAAP reported unadjusted worldwide global corporate cash paid');
const OF_METRIC = stemsOf('position performance');
const SPENDING = /^spen(?:ds?|t|ding)$/i;
const IN_LONGER_NAME = -0.6;
/** "Cash and receivables" is not a kind of receivables. */
const ONE_OF_A_LIST = -1.5;
/** A row seldom leaves out a whole line item already, so "costs excluding depreciation" is mostly a subtraction. */
const AS_IF_LEFT_OUT = -1.5;
/** Beside a term, a word this light is only how the question was put: "what did the company spend on". */
const IDLE = 0.15;

/** "Long-term debt excluding the current portion" is only long-term debt, as one of its usual labels shows. */
function isImplied(excluded: Word[], term: Term): boolean {
  return (term.lineItem?.labels ?? []).some(
    (label) => /\b(?:excluding|less|net of)\b/i.test(label) && excluded.every(({ stem }) => stemsOf(label).has(stem)),
  );
}

/**
 * "Net" before a flow that is never printed net asks for something else, and must be found. "Gross" before one whose net
 * amount has a formula of its own only says that the plain amount is meant. No amount is its own "ratio".
 */
function withKindWeighed(words: Word[], term: Term, terms: Terms): Word[] {
  const { labels = [], spent, statement } = term.lineItem ?? {};
  const isNeverNet = (spent ?? statement === 'cash-flow') && !labels.some((label) => stemsOf(label).has('net'));
  const hasNet = terms.named(`net ${term.term}`)?.formula !== undefined;
  return words.map((word) => {
    if (word.stem === 'ratio' && expectedUnit(term) === 'money') return { ...word, weight: 1 };
    if (word.stem === 'net' && isNeverNet) return { ...word, weight: 1 };
    return word.stem === 'gross' && hasNet ? { ...word, weight: LIGHT_WEIGHT } : word;
  });
}

/** The "ratio" of "debt to capital ratio" is said of the metric, and none of the figures that it is made of has the word. */
function isIdleBeside({ formula, lineItem }: Term, { weight, stem, text }: Word): boolean {
  if (lineItem?.spent && lineItem.statement && SPENDING.test(text)) return true;
  const isMetric = formula !== undefined && (!lineItem || formula.result !== 'money');
  return (
    isMetric &&
    (weight < 0.5 || OF_METRIC.has(stem)) &&
    !OF_OPERANDS.has(stem) &&
    (stem !== 'ratio' || formula.result !== 'money')
  );
}

/** A run of words as a glossary term, narrowed by the rest of them. */
export function termOption(head: Token, term: Term, { tokens, excluded, all }: Parts, terms: Terms): Option {
  const parts = terms.partsOf(term);
  const isAveraged = term.formula?.expressions[0]?.includes('average(');
  // A metric accounts for the names of its own line items: "EBITDA margin on revenue".
  const rest = tokens.filter(
    (token) =>
      token !== head &&
      token.term !== term &&
      !(token.term && parts.has(token.term) && (!term.lineItem || term.formula?.result !== 'money')) &&
      !(token.cue === 'mean' && isAveraged),
  );
  const implied = stemsOf(term.formula?.expressions[0] ?? '');
  // A sum of current and long-term parts takes in both words, but either alone asks for that part.
  const [due, ...otherDue] = wordsOf(rest, false).filter(({ stem }) => TERMS.has(stem));
  if (due && otherDue.length === 0 && term.lineItem) implied.delete(due.stem);
  const hasOwners = term.lineItem?.labels.some((label) => label.includes('*'));
  const said = wordsOf(rest.map(spelledOut), false).filter((word) => !isIdleBeside(term, word));
  const words = withKindWeighed(said, term, terms).map((word) =>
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
  const isListed = (at: number): boolean =>
    tokens[at + 1]?.cue === 'and' ||
    (tokens[at - 1]?.cue === 'and' && tokens[at - 2] === head) ||
    (tokens[at + 1]?.cue === 'comma' && tokens[at + 2] === head);
  const isList = rest.some((token) => token.term && !token.lent && isListed(tokens.indexOf(token)));
  const leavesOutItem =
    item.excluded.length > 0 && all.some((token) => token.term && !tokens.some(({ start }) => start === token.start));
  return itemOption(
    item,
    (leavesOutItem ? AS_IF_LEFT_OUT : 0) + (head.inLongerName ? IN_LONGER_NAME : 0) + (isList ? ONE_OF_A_LIST : 0),
  );
}
