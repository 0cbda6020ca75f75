import { synonymsOf, type Word } from '../../question/words';
import type { Field, Line } from './lines';
import { clauseOf } from './sentences';

const SYNONYM = 0.85;
const SHARED_START = 0.75;
const SHORTEST_START = 5;
const OF_ANOTHER_FIGURE = 0.7;

/** How fully a word is found in a field: itself, a synonym, or a word that starts the same way. */
export function presence({ stem, weight, shortFor }: Word, { stems }: Pick<Field, 'stems'>): number {
  if (stems.has(stem)) return 1;
  if (stems.size === 0) return 0;
  for (const other of synonymsOf(stem)) if (stems.has(other)) return SYNONYM;
  if (shortFor?.some((other) => stems.has(other))) return SYNONYM;
  if (stem.length < SHORTEST_START || weight < 0.5 || stem < 'a') return 0;
  for (const other of stems) {
    if (other.length >= SHORTEST_START && (other.startsWith(stem) || stem.startsWith(other))) return SHARED_START;
  }
  return 0;
}

/** How fully a word names the line itself, in its label, its parents, its column or its XBRL members. */
export function directCoverage(word: Word, line: Line): number {
  let best = presence(word, line.label);
  for (const field of [line.header, ...line.parents]) best = Math.max(best, 0.97 * presence(word, field));
  for (const member of line.members) best = Math.max(best, 0.85 * presence(word, member));
  return best;
}

/** How fully a line accounts for a word of the question, from 0 to 1. The nearer to the figure, the more. */
export function coverage(word: Word, line: Line): number {
  let best = directCoverage(word, line);
  if (best > 0.9) return best;
  const reach = line.distinguishing.has(word.stem) ? OF_ANOTHER_FIGURE : 1;
  const around = presence(word, line.caption);
  const isBeside = around > 0 && !line.fact.row && presence(word, clauseOf(line)) > 0;
  best = Math.max(best, around * (isBeside ? 0.9 : reach * (line.fact.row ? 0.85 : 0.8)));
  line.sections.forEach((section, distance) => {
    best = Math.max(best, (0.8 - 0.1 * distance) * Math.sqrt(reach) * presence(word, section));
  });
  return line.concept ? Math.max(best, 0.8 * presence(word, line.concept)) : best;
}
