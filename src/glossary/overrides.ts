import { keyOf } from '../text/nameWords';
import { NameIndex } from './names';
import type { LineItem, Term } from './term';

/**
 * `base` with a team's own terms in front. A term that shares a name with one in `base` keeps that one's row labels
 * and formula unless it has its own, so rewording a definition never breaks a calculation.
 */
export function withOverrides(base: readonly Term[], own: readonly Term[]): Term[] {
  if (own.length === 0) return [...base];
  const names = new NameIndex(base);
  const replaced = new Set<Term>();
  const overrides = own.map((term) => {
    const [name] = names.named(term.term);
    if (!name) return term;
    const old = name.term;
    // A reported row wins over a formula, so the old labels would hide the team's formula.
    const lineItem = term.formula ? term.lineItem : mergeLineItems(old.lineItem, term.lineItem);
    const merged: Term = { ...term, lineItem, formula: term.formula ?? old.formula };
    // A team that defines a synonym ("EBIT margin") may mean something else by it, so the original stays too.
    if (name.text !== old.term && !name.abbreviation) return merged;
    replaced.add(old);
    const aliases = [...(term.aliases ?? []), old.term, ...(old.aliases ?? [])];
    return { ...merged, aliases: aliases.filter((alias) => keyOf(alias) !== keyOf(term.term)) };
  });
  return [...overrides, ...base.filter((term) => !replaced.has(term))];
}

/** A team's labels come first. The old concepts go, since a concept would outrank those labels. */
function mergeLineItems(old: LineItem | undefined, own: LineItem | undefined): LineItem | undefined {
  if (!old || !own) return own ?? old;
  return { ...old, concepts: undefined, ...own, labels: [...new Set([...own.labels, ...old.labels])] };
}
