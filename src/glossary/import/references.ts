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

/** Gives each "See X" entry the definition of X, from the same file or the built-in terms. The rest are dropped. */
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
    if (target)
      return { ...term, definition: `${capitalised(target.term)}: ${target.definition}`, source: target.source };
    return areInitials(term.term, reference) ? { ...term, definition: `Short for ${reference}.` } : [];
  });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
