import { baseForms, stem } from './endings';
import everyday from './everyday.json';
import { tokeniser, type Written } from './tokenise';
import vocabulary from './vocabulary.json';

/** A word of a question or of a row label. */
export interface Word extends Written {
  stem: string;
  /** How much it narrows what is meant: 0 for "of", little for "total" or "generate", 1 for "China". */
  weight: number;
  /** The stems in one filing that it may be short for. */
  shortFor?: string[];
  /** The stems of each other name of the glossary term that it helps to name. */
  otherNames?: string[][];
  /** The stems that are no synonyms of it here, since the question has them for words of their own. */
  unlike?: ReadonlySet<string>;
  /** The stem of the word that a numeral belongs to, as the 3 of "Level 3" does. It means nothing without that. */
  numbers?: string;
}

export const LIGHT_WEIGHT = 0.07;

const SPELLINGS = new Map(Object.entries(vocabulary.spellings));
const SPELLED = [...SPELLINGS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replaceAll('.', String.raw`\.`))
  .join('|');
/** The words of a text, for whoever has no use for their stems. */
export const writtenIn = tokeniser({
  wholes: [
    String.raw`(?:${SPELLED})(?![\p{L}\d])`,
    String.raw`\d+(?:[.,]\d+)+`,
    String.raw`(?:non|pre|post|re|un)[-‑]\p{L}+`,
    String.raw`\p{L}{1,2}&\p{L}{1,2}\b`,
  ],
});

function stemOf(written: string): string {
  const lower = written.toLowerCase();
  return stem(SPELLINGS.get(lower) ?? lower.replace(/[-‑&,]|(?<=\d)s$/g, ''));
}

const NONE: readonly string[] = [];
const STOP = new Set(vocabulary.stop);
const LIGHT = new Set(vocabulary.light);
const EVERYDAY = new Set(everyday.flatMap((words) => words.split(' ')));
const EQUIVALENTS = fellowsIn(vocabulary.equivalents);
const SYNONYMS = fellowsIn([...vocabulary.equivalents, ...vocabulary.synonyms]);

/** For each stem of some groups of words, the others that share a group with it. */
function fellowsIn(groups: string[][]): Map<string, string[]> {
  const fellows = new Map<string, string[]>();
  for (const group of groups.map((words) => words.map(stemOf))) {
    for (const stem of group)
      fellows.set(stem, [...(fellows.get(stem) ?? []), ...group.filter((each) => each !== stem)]);
  }
  return fellows;
}

function weightOf(written: string): number {
  const lower = written.toLowerCase();
  if (STOP.has(lower)) return 0;
  return LIGHT.has(lower) || LIGHT.has(lower.replace(/(?:s|ed|d|ing)$/, '')) ? LIGHT_WEIGHT : 1;
}

const known = new Map<string, Pick<Word, 'stem' | 'weight'>>();
const MOST_KNOWN = 50_000;

export function wordsIn(text: string): Word[] {
  if (known.size > MOST_KNOWN) known.clear();
  return writtenIn(text).map(({ start, end, text: written }) => {
    let word = known.get(written);
    if (!word) known.set(written, (word = { stem: stemOf(written), weight: weightOf(written) }));
    return { start, end, text: written, stem: word.stem, weight: word.weight };
  });
}

/** The words that say something. */
export function contentWords(text: string): Word[] {
  return wordsIn(text).filter((word) => word.weight > 0);
}

export function synonymsOf(stem: string): readonly string[] {
  return SYNONYMS.get(stem) ?? NONE;
}

/** The synonyms that mean the same wherever they stand, as "adjusted" and "non-GAAP" do. */
export function equivalentsOf(stem: string): readonly string[] {
  return EQUIVALENTS.get(stem) ?? NONE;
}

/** Whether a word is common in talk and rare in the name of a figure, as "drag", "handed" and "roughly" are. */
export function isEveryday({ text }: Word): boolean {
  return baseForms(text.toLowerCase()).some((form) => EVERYDAY.has(form));
}

export function stemsOf(words: string): Set<string> {
  return new Set(contentWords(words).map((word) => word.stem));
}
