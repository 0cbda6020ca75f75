export const QUOTED = /"(?:\\.|[^\\"])*"/;

const ESCAPED = /\\(.)/g;
const PATH_PART = /(?:\\.|[^\\>])+/g;
/** A line break, a control character, white space at either end, or a quotation mark that would read as quoting. */
const UNFIT_FOR_A_LINE = /[\p{Cc}\u2028\u2029]|^\s|\s$|^"/u;
const LINE_SEPARATORS = /[\u2028\u2029]/g;

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const unescape = (text: string): string => text.replace(ESCAPED, '$1');

/** The rest of a `key:` line. It is written as it is when it can be, and else as a JSON string. */
export function valueText(value: string): string {
  if (!UNFIT_FOR_A_LINE.test(value)) return value;
  return JSON.stringify(value).replace(LINE_SEPARATORS, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
}

export function readValue(text: string): string {
  try {
    return text.startsWith('"') ? (JSON.parse(text) as string) : text;
  } catch {
    // It only opens with a quotation, as in: "Other" as a share of sales?
    return text;
  }
}

export function quoted(text: string): string {
  return `"${oneLine(text).replace(/["\\]/g, '\\$&')}"`;
}

export function readQuoted(text: string): string {
  return unescape(text.slice(1, -1));
}

/** `[Net sales > Services]`. */
export function lineItemText(parents: string[], label: string): string {
  return `[${[...parents, label].map((part) => oneLine(part).replace(/[\]>\\]/g, '\\$&')).join(' > ')}]`;
}

export function readLineItem(text: string): { parents: string[]; label: string } {
  const parts = (text.slice(1, -1).match(PATH_PART) ?? []).map((part) => unescape(part.trim()));
  return { parents: parts.slice(0, -1), label: parts.at(-1) ?? '' };
}

/** A path after `filing:`, or in quotes after `from`. Windows writes its folders with backslashes. */
export function readPath(text: string): string {
  const isQuoted = /^".*"$/s.test(text);
  const path = isQuoted && /[^\\]\\[^\\"u]/.test(text) ? text.slice(1, -1) : readValue(text);
  return path.replaceAll('\\', '/');
}
