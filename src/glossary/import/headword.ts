import { isAbbreviation } from '../../text/nameWords';

export interface Headword {
  term: string;
  aliases: string[];
}

/** Set off by a space, unlike the bracket of "401(k)". */
const BRACKETED = /(?:^| )\(([^()]+)\)/;
const INVERTED = /^([\p{L} -]+), ([\p{L}-]+)$/u;
const LAST_WORD = /^(.+) (\S+)$/;
const LETTER = /\p{L}/gu;
const MINOR_WORDS = new Set(['a', 'and', 'for', 'in', 'of', 'on', 'the', 'to']);

/** "Return on Sales (ROS)" is a term and its alias. "Revenue (adjusted)" is one name, and is left whole. */
export function splitHeadword(written: string): Headword {
  const inside = BRACKETED.exec(written)?.[1];
  if (inside === undefined) return { term: written, aliases: [] };
  const outside = withoutBrackets(written);
  if (outside === '') return { term: inside, aliases: [] };
  if (shortens(inside, outside)) return { term: outside, aliases: [inside] };
  if (shortens(outside, inside)) return { term: inside, aliases: [outside] };
  const capitals = inside.toUpperCase();
  return areInitials(capitals, outside) ? { term: outside, aliases: [capitals] } : { term: written, aliases: [] };
}

/** "Return on equity ROE", whose brackets were lost. */
export function withInitialsBracketed(written: string): string {
  return written.replace(LAST_WORD, (all, name: string, last: string) =>
    areInitials(last, name) ? `${name} (${last})` : all,
  );
}

export function withoutBrackets(name: string): string {
  return name.replace(BRACKETED, '').trim();
}

/** "Cost, variable" as people say it. */
export function uninverted(name: string): string {
  return name.replace(INVERTED, '$2 $1');
}

export function areInitials(letters: string, name: string): boolean {
  const words = name.toLowerCase().split(/[ /-]+/);
  const initialsOf = (chosen: string[]): string => chosen.map((word) => word.charAt(0).toUpperCase()).join('');
  const candidates = [initialsOf(words), initialsOf(words.filter((word) => !MINOR_WORDS.has(word)))];
  return letters.length > 1 && candidates.includes(letters);
}

/** Whether `short` holds an abbreviation whose letters all come, in order, in `name`: "TEV", but not "(GAAP)". */
function shortens(short: string, name: string): boolean {
  if (!short.split(' ').some(isAbbreviation)) return false;
  const wanted = short.toLowerCase().match(LETTER) ?? [];
  let found = 0;
  for (const letter of name.toLowerCase()) if (letter === wanted[found]) found++;
  return found === wanted.length;
}
