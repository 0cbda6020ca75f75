import type { Term } from '../glossary/term';
import { stemsOf } from './stems';

/** Finds, by shared words alone, the few of many terms that are worth embedding for a question. */
export function wordSearch(terms: readonly Term[]): (question: string, count: number) => Term[] {
  const termsWith = new Map<string, Term[]>();
  for (const each of terms) {
    for (const stem of new Set(stemsOf(`${each.term} ${each.definition}`))) {
      if (termsWith.has(stem)) termsWith.get(stem)!.push(each);
      else termsWith.set(stem, [each]);
    }
  }
  return (question, count) => {
    const scores = new Map<Term, number>();
    for (const stem of new Set(stemsOf(question))) {
      const users = termsWith.get(stem) ?? [];
      const rarity = Math.log(1 + terms.length / users.length);
      for (const term of users) scores.set(term, (scores.get(term) ?? 0) + rarity);
    }
    return [...scores]
      .sort(([, a], [, b]) => b - a)
      .slice(0, count)
      .map(([term]) => term);
  };
}
