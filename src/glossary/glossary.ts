import { builtInTerms } from './builtIn';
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
  /** The longest terms in a question, where "sales", "cash" and a lower-case "roe" count too. */
  findInQuestion(text: string): TermMatch[];
}

/** The built-in terms with any imported ones. Of two imported terms with one name, the earlier wins. */
export function createGlossary(imported: readonly Term[] = []): Glossary {
  const own = imported.filter((term) => !term.dictionary);
  const terms = [...withOverrides(builtInTerms, own), ...imported.filter((term) => term.dictionary)];
  const names = new NameIndex(terms);
  return {
    terms,
    lookup: (name) => names.named(name)[0]?.term,
    lookupAll(name) {
      const found = [...new Set(names.named(name).map(({ term }) => term))];
      return found.sort((a, b) => Number(builtInTerms.includes(a)) - Number(builtInTerms.includes(b)));
    },
    find: (text) => names.scan(text, meantInProse),
    findInQuestion: (text) => names.scan(text, meantInQuestion),
  };
}
