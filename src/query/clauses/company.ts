import type { Filing } from '../../filing/filing';
import { BUILT_IN_SOURCE } from '../../glossary/builtIn';
import type { Glossary } from '../../glossary/glossary';
import { isContraction, nameParts } from '../../library/companyName';
import { MONTH } from '../../period/dates';
import { findPieces } from '../periods/pieces';

/** Capitalised words in a row, as a name is written: "Union Pacific", "J&J", "3M", "Amazon.com, Inc.". */
const NAME =
  /(?<![\w&.-])(?:[A-Z]|\d+[A-Z])[\w&-]*(?:\.[a-z]+|(?:\.[A-Z])+\.?)?(?:(?: &|,(?= Inc))? (?:[A-Z]|\d+[A-Z])[\w&-]*(?:(?:\.[A-Z])+\.?|(?<=Inc|Corp|Co)\.)?)*/g;
/** A possessive, and another name for the company: "Block's (formerly Square)", "Apple (NASDAQ: AAPL)". */
const AFTER_NAME =
  /^(['’]s?(?!\w))?(?: \((?:(?:formerly|previously|now|also)(?: known as| called)? |\w+: ?|(?=[A-Z]{1,5}\)))([^()]+)\))?/;
const AFTER_VERB = /\b(?:did|does|do|has|had|is|was|attributable to) $/i;
/** The cover page names the company within this many characters. */
const COVER = 3000;
const BEFORE_NAME = /\b(?:for|of|at|by) (?:the )?$/i;
const AS_SUBJECT = /\b(?:did|does|do|has|had|for|at) $/i;
const OPENING_WORD = /^(?:What|How|Did|Does|Is|Was|Has|For|Give|Calculate|Compute|Find|Show|The) /;
const CAPITALS = /^[A-Z]+$/;
const MONTH_NAME = new RegExp(`^${MONTH}`, 'i');
const PERIOD_AT_END = / (?:FY|Q\d|YE).*$/;

/** "Amex", "UNP" and "J&J" are letters of the full name, in order. */
export function abbreviates(short: string, company: string): boolean {
  const letters = [...short.toLowerCase().replace(/[^a-z\d]|(.)(?=\1)/g, '')];
  const full = company.toLowerCase().replace(/^the /, '');
  return letters.length > 1 && short.length <= 5 && new RegExp(`^${letters.join('.*')}`).test(full);
}

/** Much in capitals is made of a name's letters, as "IP" is of IBM's, so a ticker that is known must match. */
export function isShortForFiler(short: string, { company = '', ticker }: Filing): boolean {
  if (!CAPITALS.test(short)) return isContraction(short, company);
  return (ticker ?? short.length < 3) ? short === ticker : abbreviates(short, company);
}

/** Where the filing does not say whose it is, a name on its cover is the filer's, unless it is a period's or a column's. */
function isOnCover(name: string, filing: Filing): boolean {
  const isInTables = filing.tables.some(
    ({ headers, rows }) => headers.some((header) => header.includes(name)) || rows.some(({ label }) => label === name),
  );
  const isPeriod = MONTH_NAME.test(name) || findPieces(name).length > 0;
  return !isInTables && !isPeriod && filing.text.slice(0, COVER).toLowerCase().includes(name.toLowerCase());
}

function isCompany(name: string, mayBeShort: boolean, filing: Filing, glossary: Glossary): boolean {
  const joined = nameParts(name).join('');
  if (joined === '') return false;
  if (!filing.company) return mayBeShort && !glossary.lookup(name) && isOnCover(name, filing);
  const own = nameParts(filing.company);
  const isStart = own.join('').startsWith(joined) && joined.length >= Math.min(5, own[0]?.length ?? Infinity);
  const isShort = joined === own.map((part) => part[0]).join('') || joined === filing.ticker?.toLowerCase();
  if (isShort && joined.length > 1 && !glossary.lookup(name)?.lineItem && !glossary.lookup(name)?.formula) return true;
  return isStart || (mayBeShort && isShortForFiler(name, filing) && !glossary.lookup(name));
}

/**
 * Takes the filer's name out of a question, where it says nothing. A longer name that starts with it, such as that of
 * a segment, stays, and so does any other company's.
 */
export function withoutCompany(question: string, filing: Filing, glossary: Glossary): string {
  let text = question;
  const terms = glossary.findInQuestion(question).filter(({ term }) => term.source !== BUILT_IN_SOURCE);
  for (const match of [...question.matchAll(NAME)].reverse()) {
    const start = match.index + (OPENING_WORD.exec(match[0])?.[0].length ?? 0);
    const name = question.slice(start, match.index + match[0].length).replace(PERIOD_AT_END, '');
    const before = question.slice(0, start);
    const [after = '', possessive, otherName] = AFTER_NAME.exec(question.slice(start + name.length)) ?? [];
    const mayBeShort = possessive !== undefined || AS_SUBJECT.test(before);
    const names = otherName ? [name, otherName] : [name];
    if (question[start + name.length] === '+' || !names.some((each) => isCompany(each, mayBeShort, filing, glossary)))
      continue;
    if (/\((?:[a-z]+ )+$/.test(before)) continue;
    // A team may have its own term for "Harbour adjusted margin".
    if (terms.some(({ span }) => span.start <= start && span.end > start + name.length)) continue;
    const kept = possessive
      ? before
      : AFTER_VERB.test(before)
        ? `${before}the company`
        : before.replace(BEFORE_NAME, '');
    text = kept + text.slice(start + name.length + after.length);
  }
  return text;
}
