import { scanNumbers } from '../../filing/amounts/numbers';
import type { Filing } from '../../filing/filing';
import { linesOf, type Lines } from '../../financials/lines/lines';
import { namingOf } from '../../financials/lines/naming';
import type { Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { MONTH } from '../../period/dates';
import type { Span } from '../../text/span';
import { contentWords, type Word } from '../../text/words';
import { findPeriods } from '../periods/periods';
import { cuesIn } from './cues';
import { hasCue, hasSubject, type Cue, type Token } from './tokens';
import { weighWords } from './weighWords';

const ARITHMETIC: Cue[] = ['add', 'subtract', 'multiply', 'divide', 'power', 'than', 'more', 'less', 'over'];

/** An operator, which nothing runs across: "receivables / net sales" has no "receivables, net", and "1 - 21%" no range. */
const BETWEEN_NAMES = /(?<= )[/–-](?= )|(?<=\w{3})\/(?=\w{3})/g;
/** "Debt to total equity ratio" has no "equity ratio" in it. */
const RATIO_OF_TWO = /(?<=\w[ -]to[ -](?:total )?(?:equity|debt|capex|cash|capital|expense|reserve) )ratio/gi;
const BEFORE_FACTOR = /^[\d.]+(?= (?:times|x) [\w(])/;
const INITIALS = /^[A-Z][A-Z&]{1,4}s?$/;
const LONG_LABEL = 4;
const BRACKET = /[()[\]]/g;
/** Where to look, which helps to choose a figure but need not be found beside it: "per the debt footnote". */
const SOURCE =
  /(?<=\b(?:per|according to|in|from|see) (?:the|its) )(?:[\w&-]+ ){0,3}(?:footnotes?|(?<!from the .*)note|table|schedule|disclosures?|section|reconciliation|roll-?forward|breakdown)\b/gi;
/** A table of monthly figures names its rows by month, which its periods do not tell apart. */
const IN_A_MONTH = new RegExp(String.raw`(?<=\b(?:in|during) )${MONTH}(?= (?:of )?\d{4})`, 'gi');

/** Initials that no row has, as in "the deferred tax on PP&E", stand for the first of the term's names that the filing uses. */
function inFull(written: string, { term, aliases = [] }: Term, lines: Lines): Word[] | undefined {
  if (!INITIALS.test(written) || contentWords(written).every((word) => namingOf(lines).has(word))) return undefined;
  const names = [term, ...aliases].filter((name) => !INITIALS.test(name)).map(contentWords);
  const isLabel = (words: Word[]): boolean => namingOf(lines).hasLabel(words);
  return names.find(isLabel) ?? (lines.hasAll(contentWords(written)) ? undefined : names[0]);
}

/** "Change in fair value of warrants" is the row of that name, and not the change in some other row. */
function opensLongLabel(words: Word[], lines: Lines): boolean {
  const said = words.filter(({ weight }) => weight > 0);
  return said.some((_, at) => at + 1 >= LONG_LABEL && namingOf(lines).hasLabel(said.slice(0, at + 1)));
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
  for (const month of text.matchAll(IN_A_MONTH))
    tokens.push({ ...spanOf(month), text: month[0], words: contentWords(month[0]) });
  for (const source of text.matchAll(SOURCE)) add(spanOf(source), { lent: true });
  const separated = text.replace(BETWEEN_NAMES, '÷');
  const named = terms.foundIn(separated.replace(RATIO_OF_TWO, '_____'));
  const words = weighWords(
    text,
    named.map(({ span }) => span),
    linesOf(filing),
  );
  // "Outside the US" and "long-term" are one word, whatever cues they hold.
  const isWhole = ({ start, end }: Span): boolean =>
    !words.some((word) => (word.start < start && start < word.end) || (word.start < end && end < word.end));
  // "Greater China" compares nothing, and "net additions" need not be worked out where a row has them.
  const startsName = ({ cue, start, end }: Span & { cue: Cue }): boolean => {
    const at = words.findIndex((word) => word.start === start);
    const pair = words.slice(at, at + 2);
    if (cue === 'change') return opensLongLabel(words.slice(at), linesOf(filing));
    if (cue === 'rise') return pair[1]?.end === end && namingOf(linesOf(filing)).hasPair(pair);
    return (
      (cue === 'more' || cue === 'less') &&
      pair[1]?.weight !== 0 &&
      pair.length === 2 &&
      namingOf(linesOf(filing)).hasLabel(pair)
    );
  };
  const addCues = (wanted?: Cue[]): void => {
    const longestFirst = cuesIn(text, wanted)
      .filter(isWhole)
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    for (const match of longestFirst.filter((each) => !startsName(each))) add(match, { cue: match.cue });
  };
  addCues(['positive', 'negative']);
  const others = terms.otherNamesIn(separated);
  for (const { term, span } of named.filter(({ span }) => isWhole(span))) {
    const inLongerName = others.some(
      ({ start, end }) => start <= span.start && span.end <= end && end - start > span.end - span.start,
    );
    add(span, { term, inLongerName, inFull: inFull(text.slice(span.start, span.end), term, linesOf(filing)) });
  }
  const numbers = scanNumbers(separated).filter(({ role }) => role === 'figure');
  // The unit of "100 bps" or "5 percent" is no cue.
  for (const { start, end, printed, number, value, unit } of numbers.filter(
    ({ unit }) => unit.kind === 'points' || unit.kind === 'percent',
  ))
    add({ start, end }, { number: { kind: 'question', printed, number, value, unit } });
  addCues();
  // "737" in "737 deliveries" is a name: the filing has a row of that name, and no operator stands beside it.
  const isName = ({ start, end }: Span): boolean =>
    namingOf(linesOf(filing)).hasLabel(contentWords(text.slice(start, end))) &&
    !tokens.some(
      (token) => hasCue([token], ...ARITHMETIC) && (Math.abs(token.end - start) < 2 || Math.abs(token.start - end) < 2),
    );
  for (const { start, end, printed, number, value, unit } of numbers) {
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
