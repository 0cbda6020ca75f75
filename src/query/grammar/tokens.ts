import { scanNumbers } from '../../filing/amounts/numbers';
import type { Filing } from '../../filing/filing';
import { linesOf } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import type { ConstantOperand, QuestionOperand } from '../../program/program';
import type { Span } from '../../text/span';
import { contentWords, type Word } from '../../text/words';
import type { Expression } from '../expression';
import { findPeriods, type PeriodMention } from '../periods/periods';
import cues from './cues.json';
import { weighWords } from './weighWords';

export type Cue = keyof typeof cues | '(' | ')';

/** A few words of a question that act as one. With none of the optional parts, it is a plain word. */
export interface Token extends Span {
  text: string;
  words: Word[];
  cue?: Cue;
  term?: Term;
  /** Its term is only a part of a longer name, as "operating loss" is of "net operating loss". */
  inLongerName?: boolean;
  period?: PeriodMention;
  number?: ConstantOperand | QuestionOperand;
  /** It names a formula that the question spells out. */
  defined?: Expression;
  /** It was lent by another part of the question, and need not be accounted for here. */
  lent?: boolean;
}

export const CHANGES: Cue[] = ['compound', 'percentChange', 'growth', 'rise', 'fall', 'change', 'difference'];
export const UNITS: Cue[] = ['percent', 'points', 'dollars'];

const ARITHMETIC: Cue[] = ['add', 'subtract', 'multiply', 'divide', 'power', 'than', 'more', 'less', 'over'];

const CUES = Object.entries(cues).map(([cue, patterns]) => ({
  cue: cue as Cue,
  // A pattern must not start or end inside a word.
  pattern: new RegExp(String.raw`(?:(?<!\w)|(?!\w))(?:${patterns.join('|')})(?:(?!\w)|(?<!\w))`, 'gi'),
}));
/** The whole words among the cues. */
export const CUE_WORDS: string[] = Object.values(cues).flatMap(
  (patterns) => patterns.join(' ').match(/[a-z]{5,}/g) ?? [],
);
/** An operator, which nothing runs across: "receivables / net sales" has no "receivables, net", and "1 - 21%" no range. */
const BETWEEN_NAMES = /(?<= )[/–-](?= )|(?<=\w{3})\/(?=\w{3})/g;
const BEFORE_FACTOR = /^[\d.]+(?= (?:times|x) [\w(])/;
const BRACKET = /[()[\]]/g;
/** Where to look, which helps to choose a figure but need not be found beside it: "per the debt footnote". */
const SOURCE =
  /(?<=\b(?:per|according to|in|from|see) (?:the|its) )(?:[\w&-]+ ){0,3}(?:footnotes?|(?<!from the .*)note|table|schedule|disclosures?|section|reconciliation|roll-?forward|breakdown)\b/gi;
const AFTER_HOW_MANY = /\b(?:how many|number of|count of)\b/i;

export function asksForCount(text: string): boolean {
  return (
    AFTER_HOW_MANY.test(text) && !/\bhow many (?:\w+ )?(?:dollars|times|days|bps|basis|percentage|points)\b/i.test(text)
  );
}

/** Splits a clause into periods, glossary terms, cue words, numbers and plain words, in that order of precedence. */
export function tokenize(text: string, filing: Filing, terms: Terms): Token[] {
  const tokens: Token[] = [];
  const add = ({ start, end }: Span, parts: Partial<Token>): void => {
    if (tokens.some((token) => token.start < end && start < token.end)) return;
    const written = text.slice(start, end);
    tokens.push({ start, end, text: written, words: contentWords(written), ...parts });
  };
  const spanOf = ({ 0: written, index }: RegExpExecArray): Span => ({ start: index, end: index + written.length });

  for (const period of findPeriods(text, filing)) add(period, { period, words: [] });
  for (const source of text.matchAll(SOURCE)) add(spanOf(source), { lent: true });
  const separated = text.replace(BETWEEN_NAMES, '÷');
  const named = terms.foundIn(separated);
  const words = weighWords(
    text,
    named.map(({ span }) => span),
    linesOf(filing),
  );
  // "Outside the US" and "long-term" are one word, whatever cues they hold.
  const isWhole = ({ start, end }: Span): boolean =>
    !words.some((word) => (word.start < start && start < word.end) || (word.start < end && end < word.end));
  // "Greater China" compares nothing.
  const startsName = ({ cue, start }: Span & { cue: Cue }): boolean => {
    const at = words.findIndex((word) => word.start === start);
    const pair = words.slice(at, at + 2);
    return (
      (cue === 'more' || cue === 'less') &&
      pair[1]?.weight !== 0 &&
      pair.length === 2 &&
      namingOf(linesOf(filing)).hasLabel(pair)
    );
  };
  const addCues = (some: typeof CUES): void => {
    const found = some.flatMap(({ cue, pattern }) =>
      [...text.matchAll(pattern)].map((match) => ({ cue, ...spanOf(match) })),
    );
    const longestFirst = found.filter(isWhole).sort((a, b) => b.end - b.start - (a.end - a.start));
    for (const match of longestFirst.filter((each) => !startsName(each))) add(match, { cue: match.cue });
  };
  addCues(CUES.filter(({ cue }) => cue === 'positive' || cue === 'negative'));
  const others = terms.otherNamesIn(separated);
  for (const { term, span } of named.filter(({ span }) => isWhole(span))) {
    const inLongerName = others.some(
      ({ start, end }) => start <= span.start && span.end <= end && end - start > span.end - span.start,
    );
    add(span, { term, inLongerName });
  }
  addCues(CUES);
  // "737" in "737 deliveries" is a name: the filing has a row of that name, and no operator stands beside it.
  const isName = ({ start, end }: Span): boolean =>
    namingOf(linesOf(filing)).hasLabel(contentWords(text.slice(start, end))) &&
    !tokens.some(
      (token) => hasCue([token], ...ARITHMETIC) && (Math.abs(token.end - start) < 2 || Math.abs(token.start - end) < 2),
    );
  for (const { start, end, printed, number, value, unit, role } of scanNumbers(separated)) {
    if (role !== 'figure') continue;
    // "365 times payables" is a product, and not a multiple.
    const digits = BEFORE_FACTOR.exec(separated.slice(start))?.[0];
    const isPlain = digits !== undefined || (unit.kind === 'number' && number === value);
    if (isPlain && !digits && isName({ start, end })) continue;
    add(
      { start, end: digits ? start + digits.length : end },
      { number: isPlain ? { kind: 'constant', value } : { kind: 'question', printed, number, value, unit } },
    );
  }
  for (const match of text.matchAll(BRACKET)) add(spanOf(match), { cue: '(['.includes(match[0]) ? '(' : ')' });
  for (const word of words) add(word, { words: [word] });
  // "2024 minus 2022" is a change, and not a difference between two things.
  return tokens
    .sort((a, b) => a.start - b.start)
    .map((token, index) =>
      token.cue === 'subtract' &&
      tokens[index - 1]?.period &&
      tokens[index + 1]?.period &&
      !(hasSubject(tokens.slice(index)) && hasSubject(tokens.slice(0, index)))
        ? { ...token, cue: 'change' }
        : token,
    );
}

/** Stands for a formula that the question spells out. */
export function formulaToken(defined: Expression | undefined): Token {
  return { start: 0, end: 0, text: '', words: [], defined };
}

/** Some tokens as they were written, without the words at either end that weigh no more than `slight`. */
export function textOf(tokens: Token[], slight = 0): string {
  const says = (token: Token): boolean =>
    Boolean(token.term ?? token.number ?? token.cue === ')') || token.words.some(({ weight }) => weight > slight);
  const said = tokens.slice(Math.max(0, tokens.findIndex(says)), tokens.findLastIndex(says) + 1);
  return said
    .map(({ text, start }, at) => (text === 's' ? "'s" : at === 0 || start === said[at - 1]!.end ? text : ` ${text}`))
    .join('');
}

export function isPlainWord({ cue, term, period, number, defined }: Token): boolean {
  return !cue && !term && !period && !number && !defined;
}

/** Whether some tokens name anything, or are only connecting words and periods. */
export function hasSubject(tokens: Token[]): boolean {
  return tokens.some(
    (token) =>
      token.term ?? token.number ?? token.defined ?? (!token.cue && token.words.some((word) => word.weight >= 0.5)),
  );
}

export function hasCue(tokens: Token[], ...wanted: Cue[]): boolean {
  return tokens.some(({ cue }) => cue !== undefined && wanted.includes(cue));
}

/** The positions of some cues outside all brackets. */
export function positionsOf(tokens: Token[], ...wanted: Cue[]): number[] {
  let depth = 0;
  return tokens.flatMap(({ cue }, index) => {
    depth = Math.max(0, depth + Number(cue === '(') - Number(cue === ')'));
    return depth === 0 && cue && wanted.includes(cue) ? [index] : [];
  });
}

export function mentionsIn(tokens: Token[]): PeriodMention[] {
  return tokens.flatMap((token) => token.period ?? []);
}
