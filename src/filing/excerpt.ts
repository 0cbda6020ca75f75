import type { Filing } from './filing';

const MOST_FACTS = 100;

/** A page or so of text that names no form. */
export function isExcerpt({ form, facts }: Filing): boolean {
  return !form && facts.length <= MOST_FACTS;
}
