import { SHORTEST_START, type Field, type Line } from '../../financials/lines/lines';
import { clauseOf } from '../../financials/lines/sentences';
import { equivalentsOf, synonymsOf, type Word } from '../../text/words';
import { otherNameIn } from './otherNames';
import { weightOf, type Feature } from './tally';

type Stems = Pick<Field, 'stems' | 'leftOut'>;
type Likeness = 'same' | 'equivalent' | 'otherName' | 'synonym' | 'clipped' | 'sameStart';

/** Where around a figure a word of the question was found, and as what. */
export interface Sighting {
  /** Absent for the figure's own label. */
  place?: Feature;
  likeness: Likeness;
  field: Stems;
  score: number;
}

/** The fields that a line's meaning adds to those that are printed or tagged. */
export interface Inferred {
  members: Field[];
  concept?: Field;
}

/** Whether a field has a word itself, a synonym, or a word that starts the same way. */
export function likenessIn(word: Word, { stems }: Stems): Likeness | undefined {
  const { stem, weight, shortFor, numbers, unlike } = word;
  if (numbers && !stems.has(numbers)) return undefined;
  if (stems.has(stem)) return 'same';
  if (stems.size === 0) return undefined;
  if (otherNameIn(word, stems)) return 'otherName';
  // The equivalents come first among the synonyms.
  for (const other of synonymsOf(stem)) {
    if (!stems.has(other)) continue;
    if (equivalentsOf(stem).includes(other)) return 'equivalent';
    if (!unlike?.has(other)) return 'synonym';
  }
  if (shortFor?.some((other) => stems.has(other))) return 'clipped';
  if (stem.length < SHORTEST_START || weight < 0.5 || stem < 'a') return undefined;
  const start = stem.slice(0, SHORTEST_START);
  for (const other of stems) {
    if (!other.startsWith(start)) continue;
    const [shorter, longer] = other.length < stem.length ? [other, stem] : [stem, other];
    // A short word starts many that have nothing to do with it: "state", "statement".
    const isEnough = shorter.length > SHORTEST_START || (shorter.length === SHORTEST_START && longer.length < 9);
    if (isEnough && longer.startsWith(shorter)) return 'sameStart';
  }
  return undefined;
}

/** A sentence's opening is about all of its figures, and a later clause only about its own. */
function placeInSentence(word: Word, line: Line, isShared: boolean): Feature {
  const clause = clauseOf(line);
  if (likenessIn(word, clause)) return 'inClause';
  if (!likenessIn(word, clause.opening)) return likenessIn(word, clause.joined) ? 'inJoinedClause' : 'inOtherClause';
  return isShared && !clause.isPart ? 'inSharedOpening' : 'inOpening';
}

/** The best of the places around a line that have a word. */
export function sight(word: Word, line: Line, inferred?: Inferred): Sighting | undefined {
  if (!word.numbers && line.label.stems.has(word.stem)) return { likeness: 'same', field: line.label, score: 0 };
  let best: Sighting | undefined;
  const look = (field: Stems | undefined, where?: Feature | (() => Feature)): void => {
    const likeness = field && likenessIn(word, field);
    if (!likeness) return;
    const place = typeof where === 'function' ? where() : where;
    const score = (place ? weightOf(place) : 0) + (likeness === 'same' ? 0 : weightOf(likeness));
    if (!best || score > best.score) best = { place, likeness, field, score };
  };
  const isShared = line.distinguishing.has(word.stem);
  look(line.label);
  look(line.header, 'inHeading');
  for (const parent of line.parents) look(parent, 'inHeading');
  look(line.above, 'inRowAbove');
  look(line.antecedent, isShared ? 'inSharedSection' : 'inAntecedent');
  for (const member of line.members) look(member, 'inMember');
  for (const member of inferred?.members ?? []) look(member, 'inMember');
  if (line.fact.row) look(line.caption, isShared ? 'inSharedCaption' : 'inCaption');
  else look(line.caption, () => placeInSentence(word, line, isShared));
  line.sections.forEach((section, distance) =>
    look(section, isShared ? 'inSharedSection' : distance === 0 ? 'inNearSection' : 'inFarSection'),
  );
  look(line.concept ?? inferred?.concept, 'inConcept');
  return best;
}

/** What is left of a word's worth after what it cost to find. */
function worthOf(cost: number): number {
  return Math.max(0.1, 1 - cost / weightOf('wordAbsent'));
}

/** How fully a field has a word, from 0 to 1. */
export function presence(word: Word, field: Stems): number {
  const likeness = likenessIn(word, field);
  return likeness ? worthOf(likeness === 'same' ? 0 : weightOf(likeness)) : 0;
}

/** How fully a line accounts for a word of the question, from 0 to 1. The nearer to the figure, the more. */
export function coverage(word: Word, line: Line, inferred?: Inferred): number {
  const sighting = sight(word, line, inferred);
  return sighting ? worthOf(sighting.score) : 0;
}

/** Whether a word names the line itself, in its label, its parents, its column or its XBRL members. */
export function isInName(word: Word, { label, header, parents, members }: Line): boolean {
  const has = (field: Field): boolean => likenessIn(word, field) !== undefined;
  return has(label) || has(header) || parents.some(has) || members.some(has);
}

/** Whether a sentence says all of the words of the line's figures: in their name, their clause or its opening. */
export function isAllSaid(line: Line, words: Word[]): boolean {
  if (line.fact.row) return false;
  const clause = clauseOf(line);
  return words.every((word) => [line.label, clause, clause.opening].some((field) => likenessIn(word, field)));
}

/** Whether a sentence has one of the words beside the line's own figures. */
export function isInClause(line: Line, words: Word[]): boolean {
  return !line.fact.row && words.some((word) => likenessIn(word, clauseOf(line)));
}
