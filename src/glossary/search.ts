import { keyOf } from '../text/nameWords';
import type { Glossary } from './glossary';
import type { Term } from './term';

interface Searchable {
  term: Term;
  /** Each starts with a space, so that a search for " word" finds the start of any word. */
  names: string[];
  definition: string;
}

const searchables = new WeakMap<Glossary, Searchable[]>();

/** Terms for what has been typed so far: exact names, names that start so or hold its words, then definitions. */
export function searchGlossary(glossary: Glossary, query: string, limit: number): Term[] {
  const phrase = ` ${keyOf(query)}`;
  const words = phrase.split(/(?= )/);
  const holdsWords = (text: string): boolean => words.every((word) => text.includes(word));
  const tiers: ((entry: Searchable) => boolean)[] = [
    ({ names }) => names.some((name) => name.startsWith(phrase)),
    ({ names }) => names.some(holdsWords),
    ({ definition }) => holdsWords(definition),
  ];
  const entries = searchablesOf(glossary);
  const matches = tiers.flatMap((isMatch) => entries.filter(isMatch).map(({ term }) => term));
  return [...new Set([...glossary.lookupAll(query), ...matches])].slice(0, limit);
}

function searchablesOf(glossary: Glossary): Searchable[] {
  const entries =
    searchables.get(glossary) ??
    glossary.terms.map((term) => ({
      term,
      names: [term.term, ...(term.aliases ?? [])].map((name) => ` ${keyOf(name)}`),
      definition: ` ${term.definition.toLowerCase()}`,
    }));
  searchables.set(glossary, entries);
  return entries;
}
