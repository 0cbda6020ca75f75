import type { Fact, Filing } from '../../filing/filing';
import { kindsOf } from '../../retrieval/passages/cues';

/** The facts of a filing but for its exhibits, where an attached agreement speaks of amounts that may never be. */
export function ownFacts({ facts }: Filing): Fact[] {
  const inExhibit = new Map<string, boolean>();
  const own = facts.filter(({ section }) => {
    const path = section.join(' > ');
    if (!inExhibit.has(path)) inExhibit.set(path, kindsOf(path, 'sections').includes('exhibit'));
    return !inExhibit.get(path);
  });
  return own.length > 0 ? own : facts;
}

/** A fact and the sentences around it under the same heading. */
export function beside(fact: Fact, facts: Fact[], back: number, on: number): Fact[] {
  const at = facts.indexOf(fact);
  return facts
    .slice(Math.max(0, at - back), at + on + 1)
    .filter(({ row, section }) => !row && section.at(-1) === fact.section.at(-1));
}
