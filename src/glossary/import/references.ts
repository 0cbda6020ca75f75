import { builtInTerms } from '../builtIn';
import { NameIndex } from '../names';
import type { Term } from '../term';
import { areInitials } from './headword';

const REFERENCE = /^(?:see(?: also)?|refer to|same as):? ([^.;]{1,80})(?:[.;]|$)/i;
const LONGEST_CHAIN = 5;

/** The term that a "See X" entry points to. */
export function referenceIn(definition: string): string | undefined {
  return REFERENCE.exec(definition)?.[1];
}

/** Gives each "See X" entry the definition of X, from the same file or the built-in terms. */
export function resolveReferences(terms: Term[]): Term[] {
  const names = new NameIndex([...terms, ...builtInTerms]);

  function follow(from: Term, visited: Term[]): Term | undefined {
    const reference = referenceIn(from.definition);
    if (reference === undefined) return from;
    if (visited.length > LONGEST_CHAIN) return undefined;
    // A comma is part of one name ("cost, average") or starts a second one.
    const targets = [reference, ...reference.split(', ')].flatMap((name) => names.named(name));
    const next = targets.find(({ term }) => !visited.includes(term))?.term;
    return next && follow(next, [...visited, next]);
  }

  return terms.flatMap((term) => {
    const reference = referenceIn(term.definition);
    if (reference === undefined) return term;
    const target = follow(term, [term]);
    if (target) {
      const definition = `${capitalised(target.term)}: ${target.definition}`;
      return { ...term, definition, fullText: undefined, source: target.source };
    }
    if (areInitials(term.term, reference)) return { ...term, definition: `Short for ${reference}.` };
    // A team may point to something outside its glossary, such as a policy.
    return term.dictionary ? [] : term;
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
