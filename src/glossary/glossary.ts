import type { Span } from '../text/span';
import { builtInTerms } from './builtIn';
import { splitHeadword } from './import/headword';
import { NameIndex, type TermMatch } from './names';
import { meantInProse, meantInQuestion } from './ordinaryWords';
import { withOverrides } from './overrides';
import type { Term } from './term';

export interface Glossary {
  /** In order of precedence: a team's own terms, the built-in ones, then a dictionary's. */
  terms: readonly Term[];
  /** The term with this name or alias, whatever its case, number and hyphens. */
  lookup(name: string): Term | undefined;
  /** Every term with this name, imported ones first: a name can have a definition from each source. */
  lookupAll(name: string): Term[];
  /** The longest terms in a filing's prose, in order. Quiet on ordinary words. */
  find(text: string): TermMatch[];
  /**
   * The longest terms in a question, where "sales", "cash" and a lower-case "roe" count too. A dictionary's terms are
   * left out, so that importing one never changes how a question is read.
   */
  findInQuestion(text: string): TermMatch[];
}

/** The built-in terms with any imported ones. Of two imported terms with one name, the earlier wins. */
export function createGlossary(imported: readonly Term[] = []): Glossary {
  const own = imported.filter((term) => !term.dictionary);
  const main = withOverrides(builtInTerms, own);
  const dictionary = imported.filter((term) => term.dictionary);
  const mainNames = new NameIndex(main);
  const dictionaryNames = new NameIndex(dictionary);
  const termsNamed = (name: string): Term[] =>
    [...mainNames.named(name), ...dictionaryNames.named(name)].map(({ term }) => term);

  return {
    terms: [...main, ...dictionary],
    lookup: (name) => (mainNames.named(name)[0] ?? dictionaryNames.named(name)[0])?.term,
    lookupAll(name) {
      const exact = termsNamed(name);
      const found = new Set(exact.length > 0 ? exact : termsNamed(splitHeadword(name).term));
      return [...found].sort((a, b) => Number(builtInTerms.includes(a)) - Number(builtInTerms.includes(b)));
    },
    find(text) {
      const matches = mainNames.scan(text, meantInProse);
      return dictionary.length === 0 ? matches : merged(matches, dictionaryNames.scan(text, meantInProse));
    },
    findInQuestion: (text) => mainNames.scan(text, meantInQuestion),
  };
}

/** A dictionary's term may fill a gap or be the longer name, but its "total cost" never cuts "total cost of sales". */
function merged(main: TermMatch[], dictionary: TermMatch[]): TermMatch[] {
  const fitting = dictionary.filter(({ span }) =>
    main.every((match) => !overlap(span, match.span) || surrounds(span, match.span)),
  );
  const kept = main.filter(({ span }) => !fitting.some((match) => overlap(span, match.span)));
  return [...kept, ...fitting].sort((a, b) => a.span.start - b.span.start);
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function surrounds(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && outer.end >= inner.end && outer.end - outer.start > inner.end - inner.start;
}
