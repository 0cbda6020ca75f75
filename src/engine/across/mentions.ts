import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import { nameKey } from '../../library/companyName';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { wordsIn } from '../../text/words';
import { nameStrength, STRENGTH } from './nameStrength';

/** Words of a question that name a company, with any possessive. */
export interface Mention extends Span {
  company: Company;
  /** They are also part of a longer name, such as "Google Cloud" or "net income attributable to Walmart". */
  staysIn: boolean;
  /** They are less than its whole name or ticker, and so may be part of another company's: "Johnson Controls". */
  isPartial: boolean;
}

const WORD = /(?<![\p{L}\d]-|[\p{L}\d&'’])\$?[\p{L}\d]+(?:[&.-][\p{L}\d]+)*/gu;
const LONGEST_NAME = 6;
const POSSESSIVE = /^['’]s?(?![\p{L}\d])/u;
const LEGAL_ENDING = /^,? (?:& )?(?:Inc|Corp|Corporation|Co|Company|Ltd|plc)\b\.?/;
const TICKER_AFTER = /^ \((?:\w+: ?)?[A-Z.]{1,6}\)/;
const IN_LABEL = /\battributable to (?:the )?$/i;
/** What joins the names of a list. */
const BETWEEN_NAMES = /^[\s,]*(?:and|or|&|vs\.?|versus)?\s*$/i;
const BESIDE_A_NAME = /(?:,|\b(?:and|or|vs\.?|versus|than|minus|less|of|for|at)) $/i;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Beside a name with its capitals, a word without them is a name only where one would stand: not "target" in "Visa's target payout". */
function withoutPlainWords(mentions: Mention[], question: string): Mention[] {
  const isCapitalised = ({ start, end }: Span): boolean => /\p{Lu}/u.test(question.slice(start, end));
  const standsAsName = ({ start, end }: Span): boolean =>
    start === 0 || /['’]s?$/.test(question.slice(start, end)) || BESIDE_A_NAME.test(question.slice(0, start));
  return mentions.some(isCapitalised) ? mentions.filter((each) => isCapitalised(each) || standsAsName(each)) : mentions;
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

  const mentions: Mention[] = [];

  function mentionAt(first: number, last: number): Mention | undefined {
    const span = { start: words[first]!.start, end: words[last]!.end };
    const written = question.slice(span.start, span.end);
    if (written.includes('/')) return undefined;
    if (first < last && [first, last].some((index) => nameKey(words[index]!.text) === '')) return undefined;
    // The possessive is part of some names, such as McDonald's.
    const forms = [written, ...(/^['’]s/.test(question.slice(span.end)) ? [`${written}s`] : [])];
    const [best, rival] = companies
      .map((company) => ({ company, by: Math.max(...forms.map((form) => nameStrength(form, company))) }))
      .sort((a, b) => b.by - a.by);
    if (!best?.by || best.by === rival?.by) return undefined;
    let { end } = span;
    for (const pattern of [LEGAL_ENDING, TICKER_AFTER]) end += pattern.exec(question.slice(end))?.[0].length ?? 0;
    const possessive = POSSESSIVE.exec(question.slice(end))?.[0] ?? '';
    if (isTaken(span) && !possessive) return undefined;
    const isTicker = written === written.toUpperCase();
    const staysIn =
      !possessive && ((!isTicker && isNameAt(last + 1, end)) || IN_LABEL.test(question.slice(0, span.start)));
    // "Morgan Stanley" is no short name for JPMorgan.
    const followsName = (first > 1 || mentions.length > 0) && isNameAt(first - 1, span.start);
    if (best.by < STRENGTH.whole && !isTicker && followsName) return undefined;
    end += possessive.length;
    end += TICKER_AFTER.exec(question.slice(end))?.[0].length ?? 0;
    return { ...span, end, company: best.company, staysIn, isPartial: best.by < STRENGTH.whole };
  }

  for (const [first, { start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    for (let last = Math.min(first + LONGEST_NAME, words.length) - 1; last >= first; last--) {
      const mention = mentionAt(first, last);
      if (!mention) continue;
      mentions.push(mention);
      break;
    }
  }
  return withoutPlainWords(mentions, question);
}

const LEADS_TO_NAME = /(?:\b(?:for|of|at|by|from) )?(?:\bthe )?$/i;
const AFTER_VERB = /\b(?:did|does|do|has|had) (?:the )?$/i;

/** A question without the companies that it names. */
export function withoutCompanies(question: string, mentions: Mention[]): string {
  const spans: Span[] = [];
  for (const { start, end } of mentions.filter(({ staysIn }) => !staysIn)) {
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
