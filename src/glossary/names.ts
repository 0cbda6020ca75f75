import { isAbbreviation, keyOf, wordsOf, type Word } from '../text/nameWords';
import type { Span } from '../text/span';
import type { Term } from './term';

/** One way of writing a term: its headword or an alias. */
export interface Name {
  text: string;
  key: string;
  abbreviation: boolean;
  term: Term;
}

export interface TermMatch {
  term: Term;
  span: Span;
}

/** Whether the words at `span`, which spell `name`, really mean it. */
export type Accept = (name: Name, text: string, span: Span) => boolean;

/** Spaces, one line break, hyphens, a slash, or the apostrophe of "stockholders' equity". */
const PLAIN_GAP = /^['’]?[^\S\n]*(?:\n[^\S\n]*)?[-‐‑–/]?[^\S\n]*$/u;
/** Names that may be written with punctuation inside: "property, plant, and equipment", "U.S. GAAP", "401(k)". */
const PUNCTUATED_NAME = /[,.()&]| and /;
const PUNCTUATED_GAP = /^[,.()\s]{1,3}$/;
const NOT_LETTER_OR_DIGIT = /[^\p{L}\p{N}]/gu;

/** Every name of some terms, by key. Where terms share a name, the earlier term is preferred. */
export class NameIndex {
  private readonly names = new Map<string, Name[]>();
  /** The keys that a longer name starts with, which tell a scan when to stop reading on. */
  private readonly openings = new Set<string>();

  constructor(terms: readonly Term[]) {
    for (const term of terms) {
      for (const text of [term.term, ...(term.aliases ?? [])]) {
        this.add({ text, key: keyOf(text), abbreviation: isAbbreviation(text), term });
      }
    }
  }

  /** The names that `written` spells, best first. */
  named(written: string): Name[] {
    return spelledBy(this.names.get(keyOf(written)) ?? [], written);
  }

  /** The longest accepted name at each place, left to right and without overlaps. */
  scan(text: string, accept: Accept): TermMatch[] {
    const words = wordsOf(text);
    const matches: TermMatch[] = [];
    words.forEach((word, first) => {
      if (word.start < (matches.at(-1)?.span.end ?? 0)) return;
      const match = this.longestAt(text, words, first, accept);
      if (match) matches.push(match);
    });
    return matches;
  }

  private add(name: Name): void {
    const sharing = this.names.get(name.key);
    if (sharing) sharing.push(name);
    else this.names.set(name.key, [name]);
    for (let end = name.key.indexOf(' '); end >= 0; end = name.key.indexOf(' ', end + 1)) {
      this.openings.add(name.key.slice(0, end));
    }
  }

  private longestAt(text: string, words: Word[], first: number, accept: Accept): TermMatch | undefined {
    let longest: TermMatch | undefined;
    let punctuated = false;
    let { key, end } = words[first]!;
    const { start } = words[first]!;
    for (let next = first + 1; ; next++) {
      const span = { start, end };
      const names = this.names.get(key);
      const name =
        names &&
        spelledBy(names, text.slice(start, end)).find(
          (candidate) => (!punctuated || PUNCTUATED_NAME.test(candidate.text)) && accept(candidate, text, span),
        );
      if (name) longest = { term: name.term, span };

      const word = words[next];
      if (!word || !this.openings.has(key)) return longest;
      const gap = text.slice(end, word.start);
      if (!PLAIN_GAP.test(gap)) {
        if (!PUNCTUATED_GAP.test(gap)) return longest;
        punctuated = true;
      }
      key += ` ${word.key}`;
      end = word.end;
    }
  }
}

/** Keys drop a final "s", which an abbreviation needs: "EP" is not "EPS", and "CDs" are not "CDS". */
function spelledBy(names: Name[], written: string): Name[] {
  if (!names.some((name) => name.abbreviation)) return names;
  const typed = lettersOf(written);
  const spelled = names.filter((name) => !name.abbreviation || typed.length >= lettersOf(name.text).length);
  const exact = spelled.filter((name) => !name.abbreviation || hasCapitalsOf(name, written));
  return [...new Set([...exact, ...spelled])];
}

/** Whether an abbreviation is written with its own capitals, in the singular or the plural. */
export function hasCapitalsOf(name: Name, written: string): boolean {
  const letters = lettersOf(name.text);
  return [letters, `${letters}s`].includes(lettersOf(written));
}

function lettersOf(text: string): string {
  return text.replace(NOT_LETTER_OR_DIGIT, '');
}
