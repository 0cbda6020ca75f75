import { isAbbreviation, keyOf } from '../../text/nameWords';
import { builtInTerms } from '../builtIn';

/** But for the joiners, which are part of the spelling in some scripts. */
const INVISIBLE = /(?!\p{Join_Control})[\p{Cf}\ufffd]/gu;
const BLANKS = /[\s\p{Cc}]+/gu;

export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(BLANKS, ' ').trim();
}

/** What became of punctuation and ligatures when FinRAD's sources were copied out of PDFs. */
const DAMAGE: [RegExp, string][] = [
  [/ﬁ/g, 'fi'],
  [/ﬂ|˚(?=[a-z])/g, 'fl'],
  [/™(?=s\b)|(?<=s)™/g, '’'],
  [/(?<=[a-z])Œ/g, '—'],
  [/@ ?([^@]*?) ?@/g, '($1)'],
  [/(?<=[a-z]{2}|[A-Z]{3})\.(?=[A-Z][A-Za-z])/g, '. '],
  [/(?=[A-Z]{5})(?<=\b[a-z]+)/g, ' '],
];

/** `tidy`, for FinRAD's text. */
export function repaired(text: string): string {
  return DAMAGE.reduce((mended, [damage, repair]) => mended.replace(damage, repair), tidy(text));
}

/** A word that is neither in capitals nor half of a hyphenated one. It counts as a name only after a lower-case word. */
const RUNNING_WORD = /(?<![\p{L}-]|- )(?:\p{Ll}+|(?<=\p{Ll} )\p{Lu}\p{Ll}+)(?![\p{L}-])/gu;
const BRACKETED_CAPITALS = /(?<=\()\p{Lu}{2,6}(?=s?\))/gu;
/** "com- puted", but not "low- and middle-income". */
const BROKEN_WORD = /(?<!\p{L})(\p{L}+)- (?!(?:and|or|to|through|versus|the|an?)\b)(\p{L}+)/giu;
const HYPHENATED = /(?<!\p{L})(\p{L}+)-(\p{Ll}+)/gu;
const CAPITALS = /(?<![\p{L}\d&./])\p{Lu}{2,}(?:(?:[ /-]|’S )\p{Lu}+)*(?:’S)?(?![\p{L}\d&])/gu;
const CAPITAL_WORD = /\p{Lu}+/gu;
/** The length from which unknown capitals are taken for a word and not an abbreviation. */
const SHORTEST_WORD = { alone: 7, inPhrase: 4 };

/** How a glossary file spells its words, learnt from the file itself and from the built-in definitions. */
export class Spelling {
  /** Each word as running text has it, by its lower case: "bond", "London". */
  private readonly forms = new Map<string, string>();
  private readonly abbreviations = new Set<string>();

  constructor(texts: string[]) {
    for (const text of [...builtInTerms.flatMap(({ term, definition }) => [term, definition]), ...texts]) {
      for (const word of text.match(RUNNING_WORD) ?? []) {
        const lower = word.toLowerCase();
        if (word === lower || !this.forms.has(lower)) this.forms.set(lower, word);
      }
      for (const abbreviation of text.match(BRACKETED_CAPITALS) ?? []) this.abbreviations.add(abbreviation);
    }
    const builtInNames = builtInTerms.flatMap(({ term, aliases = [] }) => [term, ...aliases]);
    for (const name of builtInNames.filter(isAbbreviation)) this.abbreviations.add(name);
  }

  /** Joins the words that a line end broke. A hyphen with no space after it is left as it was typed. */
  withoutBrokenWords(text: string): string {
    return text.replace(BROKEN_WORD, (_, head: string, tail: string) => {
      const isCompound = this.knows(tail) && !this.knows(head + tail);
      return isCompound && this.knows(head) ? `${head}-${tail}` : head + tail;
    });
  }

  /** For text whose line ends left no space behind, as in "eco-nomic". */
  withoutStrayHyphens(text: string): string {
    return text.replace(HYPHENATED, (written, head: string, tail: string) =>
      this.knows(head + tail) ? head + tail : written,
    );
  }

  /** Dictionaries print headwords, and references to them, in capitals. Abbreviations keep theirs. */
  withoutCapitals(text: string): string {
    return text.replace(CAPITALS, (phrase) => {
      const alone = phrase.match(CAPITAL_WORD)?.length === 1;
      return phrase.replace(CAPITAL_WORD, (word) => this.recased(word, alone));
    });
  }

  private knows(word: string): boolean {
    return this.formOf(word) !== undefined;
  }

  private formOf(word: string): string | undefined {
    const lower = word.toLowerCase();
    return this.forms.get(lower) ?? (this.forms.has(`${lower}s`) || this.forms.has(keyOf(lower)) ? lower : undefined);
  }

  private recased(word: string, alone: boolean): string {
    const form = this.formOf(word);
    if (this.abbreviations.has(word) && (alone || form === undefined)) return word;
    if (alone && word.length <= 2) return word;
    const isWord = word.length >= (alone ? SHORTEST_WORD.alone : SHORTEST_WORD.inPhrase);
    return form ?? (isWord ? word.toLowerCase() : word);
  }
}
