import type { Company } from '../../library/company';
import { isContraction, nameKey, nameParts } from '../../library/companyName';
import { abbreviates } from '../../query/clauses/company';
import { isEveryday, wordsIn } from '../../text/words';
import cues from './cues.json';

/** How surely some words name a company. Of two companies, the one that they name more surely is meant. */
export const STRENGTH = { none: 0, contraction: 1, part: 2, whole: 3 };

const COMMON = new Set(cues.commonInNames.split(' '));
/** A ticker this long may be the start of a name that the filings never give, as GOOG is of Google. */
const TELLING_TICKER = 4;
/** The letter that tells one class of shares from another: GOOGL, BRK.B. */
const SHARE_CLASS = /(?<=\w{4})\w$|[.-]\w$/;

function isPlainWord(text: string): boolean {
  return COMMON.has(text.toLowerCase()) || wordsIn(text).every((word) => word.weight < 0.5 || isEveryday(word));
}

/** "kraft", "heinz" and "kraftheinz". */
function runsOf(parts: string[]): string[] {
  return parts.flatMap((_, from) => parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join('')));
}

export function nameStrength(written: string, company: Company): number {
  const tickers = company.tickers.flatMap((ticker) => [ticker, ticker.replace(SHARE_CLASS, '')]);
  const ticker = written.replace(/^\$/, '');
  if (tickers.includes(ticker)) return STRENGTH.whole;
  const key = nameKey(written);
  if (key.length < 2) return STRENGTH.none;

  const names = company.names.map(nameParts);
  const isCapitalised = /\p{Lu}/u.test(written);
  if (names.some((parts) => parts.join('') === key) && (isCapitalised || !isPlainWord(written))) return STRENGTH.whole;
  if (isPlainWord(written)) return STRENGTH.none;
  if (tickers.includes(ticker.toUpperCase()) || names.flatMap(runsOf).includes(key)) return STRENGTH.part;
  if (/\s/.test(written)) return STRENGTH.none;

  const isInCapitals = written === written.toUpperCase();
  const initials = names.map((parts) => parts.map(([first]) => first).join(''));
  if ((isInCapitals || written.includes('&')) && initials.includes(key)) return STRENGTH.part;
  const growsFromTicker = tickers.some(
    (each) => each.length >= TELLING_TICKER && key.startsWith(each.toLowerCase()) && key.length <= each.length + 2,
  );
  // Reports from before 2019 print no ticker, and a ticker is some of the name's letters.
  const isShort = isInCapitals
    ? tickers.length === 0 && company.names.some((name) => abbreviates(written, name))
    : isCapitalised && key.length > 3 && company.names.some((name) => isContraction(written, name));
  return growsFromTicker || isShort ? STRENGTH.contraction : STRENGTH.none;
}
