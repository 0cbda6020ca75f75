import type { Field, Line } from '../../financials/lines/lines';
import { clauseOf } from '../../financials/lines/sentences';
import { synonymsOf, type Word } from '../../text/words';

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

/** A sentence's opening is about all of its figures, and a later clause only about its own. */
function reachInSentence(word: Word, line: Line, reach: number): number {
  const clause = clauseOf(line);
  if (presence(word, clause) > 0) return 0.9;
  return presence(word, clause.opening) > 0 ? 0.85 * (clause.isPart ? 1 : reach) : 0.4;
}

/** How fully a line accounts for a word of the question, from 0 to 1. The nearer to the figure, the more. */
export function coverage(word: Word, line: Line): number {
  let best = directCoverage(word, line);
  if (best > 0.9) return best;
  const reach = line.distinguishing.has(word.stem) ? OF_ANOTHER_FIGURE : 1;
  const around = presence(word, line.caption);
  if (around > 0) best = Math.max(best, around * (line.fact.row ? 0.85 * reach : reachInSentence(word, line, reach)));
  line.sections.forEach((section, distance) => {
    best = Math.max(best, (0.8 - 0.1 * distance) * Math.sqrt(reach) * presence(word, section));
  });
  return line.concept ? Math.max(best, 0.8 * presence(word, line.concept)) : best;
}

/** Whether a sentence has one of the words beside the line's own figures. */
export function isInClause(line: Line, words: Word[]): boolean {
  return !line.fact.row && words.some((word) => presence(word, clauseOf(line)) > 0);
}

/** Remembers coverage, since the readings of one question ask about the same words and lines again and again. */
export class Coverages {
  private readonly byStem = new Map<string, Map<Line, number>>();

  of(word: Word, line: Line): number {
    const known = this.byStem.get(word.stem) ?? new Map<Line, number>();
    if (known.size === 0) this.byStem.set(word.stem, known);
    let covered = known.get(line);
    if (covered === undefined) known.set(line, (covered = coverage(word, line)));
    return covered;
  }
}
