import type { Filing } from '../filing/filing';
import type { Glossary } from '../glossary/glossary';

const LEGAL_FORM =
  /^(?:the|inc|incorporated|corp|corporation|co|company|companies|ltd|limited|plc|llc|lp|nv|sa|ag|com|and|group|holdings?)$/;
/** Capitalised words in a row, as a name is written: "Union Pacific", "J&J", "3M", "Amazon.com, Inc.". */
const NAME =
  /(?<![\w&.-])(?:[A-Z]|\d+[A-Z])[\w&-]*(?:\.[a-z]+|(?:\.[A-Z])+\.?)?(?:(?: &|,(?= Inc))? (?:[A-Z]|\d+[A-Z])[\w&-]*(?:(?:\.[A-Z])+\.?|(?<=Inc|Corp|Co)\.)?)*/g;
const POSSESSIVE = /^['’]s?(?!\w)/;
const BEFORE_NAME = /\b(?:for|of|at|by) (?:the )?$/i;
const AS_SUBJECT = /\b(?:did|does|do|has|had|for|at) $/i;
const OPENING_WORD = /^(?:What|How|Did|Does|Is|Was|Has|For|Give|Calculate|Compute|Find|Show|The) /;
const PERIOD_AT_END = / (?:FY|Q\d|YE).*$/;

function partsOf(name: string): string[] {
  return (name.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((part) => !LEGAL_FORM.test(part));
}

/** "Amex", "UNP" and "J&J" are letters of the full name, in order. */
function abbreviates(short: string, company: string): boolean {
  const letters = [...short.toLowerCase().replace(/[^a-z\d]|(.)(?=\1)/g, '')];
  const full = company.toLowerCase().replace(/^the /, '');
  return letters.length > 1 && short.length <= 5 && new RegExp(`^${letters.join('.*')}`).test(full);
}

/**
 * Takes the filer's name out of a question, where it says nothing. A longer name that starts with it, such as that of
 * a segment, stays, and so does any other company's.
 */
export function withoutCompany(text: string, { company }: Filing, glossary: Glossary): string {
  const own = partsOf(company ?? '');
  if (!company || own.length === 0) return text;
  let kept = '';
  let from = 0;
  for (const match of text.matchAll(NAME)) {
    const start = match.index + (OPENING_WORD.exec(match[0])?.[0].length ?? 0);
    const name = text.slice(start, match.index + match[0].length).replace(PERIOD_AT_END, '');
    const parts = partsOf(name);
    const before = text.slice(from, start);
    const possessive = POSSESSIVE.exec(text.slice(start + name.length))?.[0] ?? '';
    const inFull = parts.length > 0 && own.join('').startsWith(parts.join('')) && parts.join('').startsWith(own[0]!);
    const inShort = (possessive || AS_SUBJECT.test(before)) && abbreviates(name, company) && !glossary.lookup(name);
    if ((!inFull && !inShort) || text[start + name.length] === '+') continue;
    const isSubject = !possessive && /\b(?:did|does|do|has|had|is|was) $/i.test(before);
    kept += possessive ? before : isSubject ? `${before}the company` : before.replace(BEFORE_NAME, '');
    from = start + name.length + possessive.length;
  }
  return kept + text.slice(from);
}
