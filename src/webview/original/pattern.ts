import { literal } from '../../text/literal';

const ALIKE = ["'’‘", '"“”', '-‐‑–—−'];

function patternOfCharacter(character: string, next = ''): string {
  if (/\s/.test(character)) return String.raw`\s*`;
  if (/\d/.test(character) && /\d/.test(next)) return `${character},?`;
  const alike = ALIKE.find((group) => group.includes(character));
  // A dollar sign or a bracket may stand in a cell of its own, and a line may end at a hyphen.
  const source = alike ? `[${alike}]` : literal(character);
  return /[\p{L}\d.,]/u.test(character) ? source : String.raw`\s*${source}\s*`;
}

/** Matches what was typed in any case, across line ends, with any kind of quote or dash, and "1373" as "1,373". */
export function patternOf(typed: string): RegExp | undefined {
  const characters = [...typed.trim()];
  const source = characters.map((character, at) => patternOfCharacter(character, characters[at + 1])).join('');
  return source ? new RegExp(source.replace(/(?:\\s\*)+/g, '\\s*').replace(/^\\s\*|\\s\*$/g, ''), 'giu') : undefined;
}
