const LEGAL_FORM =
  /^(?:the|inc|incorporated|corp|corporation|co|company|companies|ltd|limited|plc|llc|lp|nv|sa|se|ag|com|and|group|holdings?)$/;
/** What EDGAR adds to tell namesakes apart: "WELLS FARGO & COMPANY/MN". */
const STATE_MARK = /\s*[/\\][a-z]{2,3}[/\\]?$/i;
const LEGAL_ENDING =
  /(?:\.com)?(?:,? (?:& |and )?(?:inc|incorporated|corp|corporation|co|company|companies|ltd|limited|plc|llc|l\.?p|n\.?v|s\.?a|se|ag|group|holdings?)\.?)+$/i;
/** A name in capitals keeps them for a word this short, which is likely to be initials: "RTX", "AMC". */
const LONGEST_INITIALS = 3;

/** The words that tell one company from another: "kraft" and "heinz" of "The Kraft Heinz Company". */
export function nameParts(name: string): string[] {
  const plain = name
    .replace(STATE_MARK, '')
    .normalize('NFD')
    .replace(/\p{M}|['’]|(?<=\b\p{L})\./gu, '')
    .toLowerCase();
  return (plain.match(/[\p{L}\d]+/gu) ?? []).filter((part) => !LEGAL_FORM.test(part));
}

/** The same however a filing spells the name: "Wal-Mart Stores, Inc." and "WALMART STORES INC". */
export function nameKey(name: string): string {
  return nameParts(name).join('');
}

/** As an analyst writes it: "Kraft Heinz", "Boeing", "Amazon". */
export function shortName(name: string): string {
  const short = name.replace(STATE_MARK, '').replace(/^the /i, '').replace(LEGAL_ENDING, '') || name;
  if (/\p{Ll}/u.test(short)) return short;
  return short.replace(/\p{L}+/gu, (word) =>
    word.length > LONGEST_INITIALS ? word[0] + word.slice(1).toLowerCase() : word,
  );
}

/** Whether a name is made of the starts of a company's first words, as "Amex", "BofA" and "Citi" are, and "Intel" is not of IBM's. */
export function isContraction(short: string, name: string): boolean {
  const isMadeOf = (letters: string, [part, ...rest]: string[]): boolean =>
    letters === '' ||
    [...(part ?? '')].some(
      (_, at) => letters.startsWith(part!.slice(0, at + 1)) && isMadeOf(letters.slice(at + 1), rest),
    );
  const key = nameKey(short);
  return key.length > 1 && isMadeOf(key, nameParts(name));
}
