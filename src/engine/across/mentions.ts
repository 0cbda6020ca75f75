import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import { nameKey, nameParts } from '../../library/companyName';
import { abbreviates } from '../../query/clauses/company';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { isEveryday, wordsIn } from '../../text/words';
import cues from './cues.json';

/** Words of a question that name a company, with any possessive. */
export interface Mention extends Span {
  company: Company;
  /** They also open the name of something of the company's, such as "Google Cloud", and so stay in the question. */
  opensName: boolean;
}

const WORD = /(?<![\p{L}\d]-|[\p{L}\d&'’])\$?[\p{L}\d]+(?:[&.-][\p{L}\d]+)*/gu;
const LONGEST_NAME = 6;
const POSSESSIVE = /^['’]s?(?![\p{L}\d])/u;
const LEGAL_ENDING = /^,? (?:& )?(?:Inc|Corp|Corporation|Co|Company|Ltd|plc)\b\.?/;
const TICKER_AFTER = /^ \((?:\w+: ?)?[A-Z.]{1,6}\)/;
const COMMON = new Set(cues.commonInNames.split(' '));
/** A ticker this long is the start of a name that the filings never give, as GOOG is of Google. */
const TELLING_TICKER = 4;

const isCapitalised = (text: string): boolean => /\p{Lu}/u.test(text);
const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function isPlainWord(text: string): boolean {
  return COMMON.has(text.toLowerCase()) || wordsIn(text).every((word) => word.weight < 0.5 || isEveryday(word));
}

/** How surely some words name a company: 3 for its name or ticker, 2 for part of its name, 1 for a contraction. */
function strength(written: string, { names, tickers }: Company): number {
  const key = nameKey(written);
  const ticker = written.replace(/^\$/, '');
  if (tickers.includes(ticker)) return 3;
  if (key.length < 2) return 0;
  const all = names.map(nameParts);
  if (all.some((parts) => parts.join('') === key)) return isCapitalised(written) || !isPlainWord(written) ? 3 : 0;
  if (isPlainWord(written)) return 0;
  if (tickers.includes(ticker.toUpperCase())) return 2;
  const runs = all.flatMap((parts) =>
    parts.flatMap((_, from) => parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join(''))),
  );
  if (runs.includes(key)) return 2;
  if (/\s/.test(written)) return 0;
  const isInCapitals = written === written.toUpperCase();
  if ((isInCapitals || written.includes('&')) && all.some((parts) => parts.map(([first]) => first).join('') === key))
    return 2;
  if (
    tickers.some(
      (each) => each.length >= TELLING_TICKER && key.startsWith(each.toLowerCase()) && key.length <= each.length + 2,
    )
  )
    return 1;
  // Reports from before 2019 print no ticker.
  const mayBeShort = isInCapitals ? tickers.length === 0 : isCapitalised(written) && key.length > 3;
  return mayBeShort && names.some((name) => abbreviates(written, name)) ? 1 : 0;
}

/** The companies that a question names, by name, short name or ticker, in its order. */
export function findCompanies(question: string, companies: Company[], glossary: Glossary): Mention[] {
  const taken = [...glossary.findInQuestion(question).map(({ span }) => span), ...findPieces(question)];
  const words = [...question.matchAll(WORD)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const isTaken = (span: Span): boolean => taken.some((other) => other.start <= span.start && span.end <= other.end);
  /** Whether a word is a proper name, and stands right beside a place in the question. */
  const isNameAt = (index: number, place: number): boolean => {
    const word = words[index];
    if (!word || question.slice(Math.min(word.end, place), Math.max(word.start, place)) !== ' ') return false;
    return (
      /^\p{Lu}/u.test(word.text) &&
      !taken.some((other) => overlaps(other, word)) &&
      wordsIn(word.text)[0]!.weight >= 0.5
    );
  };

  function mentionAt(first: number, last: number): Mention | undefined {
    const span = { start: words[first]!.start, end: words[last]!.end };
    const written = question.slice(span.start, span.end);
    if (first < last && [first, last].some((index) => nameKey(words[index]!.text) === '')) return undefined;
    const [best, rival] = companies
      .map((company) => ({ company, by: strength(written, company) }))
      .sort((a, b) => b.by - a.by);
    if (!best?.by || best.by === rival?.by) return undefined;
    let { end } = span;
    for (const pattern of [LEGAL_ENDING, TICKER_AFTER]) end += pattern.exec(question.slice(end))?.[0].length ?? 0;
    const possessive = POSSESSIVE.exec(question.slice(end))?.[0] ?? '';
    if (isTaken(span) && !possessive) return undefined;
    const isTicker = written === written.toUpperCase();
    const opensName = !possessive && !isTicker && isNameAt(last + 1, end);
    // "Morgan Stanley" is no short name for JPMorgan.
    if (best.by === 2 && !isTicker && first > 1 && isNameAt(first - 1, span.start)) return undefined;
    end += possessive.length;
    end += TICKER_AFTER.exec(question.slice(end))?.[0].length ?? 0;
    return { ...span, end, company: best.company, opensName };
  }

  const mentions: Mention[] = [];
  for (const [first, { start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    for (let last = Math.min(first + LONGEST_NAME, words.length) - 1; last >= first; last--) {
      const mention = mentionAt(first, last);
      if (!mention) continue;
      mentions.push(mention);
      break;
    }
  }
  return mentions;
}

const LEADS_TO_NAME = /(?:\b(?:for|of|at|by|from) )?(?:\bthe )?$/i;
const AFTER_VERB = /\b(?:did|does|do|has|had) (?:the )?$/i;
/** What joins the names of a list. */
const BETWEEN_NAMES = /^[\s,]*(?:and|or|&|vs\.?|versus)?\s*$/i;

/** A question without the companies that it names. */
export function withoutCompanies(question: string, mentions: Mention[]): string {
  const spans: Span[] = [];
  for (const { start, end } of mentions.filter(({ opensName }) => !opensName)) {
    const previous = spans.at(-1);
    if (previous && BETWEEN_NAMES.test(question.slice(previous.end, start))) previous.end = end;
    else spans.push({ start, end });
  }
  const rest = spans.reduceRight((text, { start, end }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    if (/['’]s?$/.test(text.slice(start, end))) return before + after;
    return (
      (AFTER_VERB.test(before) ? `${before.replace(/the $/i, '')}the company` : before.replace(LEADS_TO_NAME, '')) +
      after
    );
  }, question);
  return tidy(rest);
}

/** Closes the gaps that words leave when they are taken out. */
export function tidy(text: string): string {
  return text
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[?,.](?!\d))/g, '')
    .replace(/,+(?=[?,.]|\s*$)|^[\s,:;–—-]+/g, '')
    .trim();
}
