import type { Span } from './span';

/** A word as it is written. */
export interface Written extends Span {
  text: string;
}

/** What stays one word although it holds a space or a mark. */
export interface Joins {
  /** Patterns for whole words, which are tried before a plain run of letters and digits. */
  wholes: string[];
  /** Patterns for what may be joined to the front of a plain run, and to its end. */
  prefix?: string;
  suffix?: string;
}

/** A function that splits text into runs of letters and digits, but for what `joins` keeps together. */
export function tokeniser({ wholes, prefix, suffix }: Joins): (text: string) => Written[] {
  const optional = (pattern?: string): string => (pattern ? `(?:${pattern})?` : '');
  const word = new RegExp(
    [...wholes, String.raw`${optional(prefix)}[\p{L}\p{N}]+${optional(suffix)}`].join('|'),
    'giu',
  );
  return (text) => {
    const words: Written[] = [];
    // `matchAll` would copy the pattern for each text, which takes longer than splitting a label.
    for (let match; (match = word.exec(text));) words.push({ start: match.index, end: word.lastIndex, text: match[0] });
    return words;
  };
}
