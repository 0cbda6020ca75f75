import type { Statement } from '../../filing/filing';
import labelWords from '../../financials/lines/labelWords.json';
import type { Line } from '../../financials/lines/lines';
import { stemsOfName } from '../../financials/terms';
import type { AskedBasis, Item } from '../../query/expression';
import { LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';
import type { Descriptions } from './descriptions';
import { namerFor } from './otherNames';
import type { TermMatch } from './termMatch';

/** What the rest of the question says about where to look. */
export interface Preferences {
  statements: Statement[];
  /** The ranker's probability for each fact that it retrieved, by id. */
  retrieved?: ReadonlyMap<string, number>;
  basis?: AskedBasis;
  currency?: string;
  /** The question asks how long. */
  length?: boolean;
}

/** An item, as it is being looked for in one filing. */
export interface Sought {
  item: Item;
  descriptions: Descriptions;
  preferences: Preferences;
  /** Every stem that the item has, stands for or is a synonym of. */
  asked: ReadonlySet<string>;
  /** The item's words that say more than its term does. */
  narrowing: Word[];
  /** The stems of its term's definition. */
  defined: { stems: ReadonlySet<string> };
  /** It asks how big something is, or for its limit. */
  isOfSize: boolean;
}

/** A line, with how it comes to be about the item's term if there is one. */
export interface Contender {
  line: Line;
  match?: TermMatch;
}

export const NEGATING = stemsOf(labelWords.negating);
export const MOVES = stemsOf(labelWords.moves);
const SIZES = stemsOf(labelWords.sizes);
const UNSAID = stemsOf(labelWords.unsaid);
const CAUSES = stemsOf(labelWords.causes);
const OF_LENGTH = stemsOf(labelWords.ofLength);
export const LENGTHS = stemsOf(labelWords.lengths);
const ORIGINALLY = stemsOf(labelWords.originally);

export function asksForOriginal({ item, preferences }: Pick<Sought, 'item' | 'preferences'>): boolean {
  return (item.basis ?? preferences.basis) === 'original';
}

export function isTelling({ weight }: Word): boolean {
  return weight >= 0.5;
}

/** In "wireless revenue of Mobility", a row's "wireless" is not the segment by another name. */
function withNamesKnown(item: Item, { glossary }: Descriptions): Item {
  const said = new Set(item.words.map(({ stem }) => stem));
  const words = item.words.map((word) => (word.weight > 1 ? { ...word, unlike: said } : word));
  return { ...item, words: words.length > 0 ? words.map(namerFor(item.text ?? '', glossary)) : words };
}

/** Whether a label happens to say "company" or "amount" tells nothing of how well it suits. */
function withoutUnsaid(item: Item, { lines: { company } }: Descriptions): Item {
  const words = item.words.filter(
    ({ stem, weight }) => weight > LIGHT_WEIGHT || !(UNSAID.has(stem) || stem === company[0]),
  );
  return words.length > 0 || item.term ? { ...item, words } : item;
}

export function soughtFor(given: Item, descriptions: Descriptions, preferences: Preferences): Sought {
  const item = withNamesKnown(withoutUnsaid(given, descriptions), descriptions);
  const { words, context = [], excluded = [], term } = item;
  const said = [...words, ...context, ...excluded];
  const asked = descriptions.lines.abbreviations.expand(said);
  for (const word of said) for (const stem of descriptions.trailOf(word).stems) asked.add(stem);
  if (preferences.length) for (const stem of OF_LENGTH) asked.add(stem);
  if (excluded.length > 0) for (const stem of NEGATING) asked.add(stem);
  if (asksForOriginal({ item, preferences })) for (const stem of ORIGINALLY) asked.add(stem);
  const defined = { stems: stemsOfName(words.length > 0 ? (term?.definition ?? '') : '') };
  const isOfSize = given.words.some(({ stem }) => SIZES.has(stem));
  return { item, descriptions, preferences, asked, narrowing: words.filter(isTelling), defined, isOfSize };
}

/** Whether a word asks how far something moved, or what moved it. */
export function isOfMove({ stem }: Word): boolean {
  return MOVES.has(stem) || CAUSES.has(stem);
}

/** Whether the answer may be a length of time. */
export function asksForLength({ item, preferences }: Sought): boolean {
  return preferences.length === true || [...item.words, ...(item.typed ?? [])].some(({ stem }) => LENGTHS.has(stem));
}

export function asksForCover({ item }: Sought): boolean {
  return [...item.words, ...(item.context ?? [])].some(({ text }) => /^cover$/i.test(text));
}

/** Whether the question has one of some words. */
export function asksAny({ asked }: Sought, stems: ReadonlySet<string>): boolean {
  for (const stem of stems) if (asked.has(stem)) return true;
  return false;
}
