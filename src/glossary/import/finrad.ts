import { isAbbreviation, keyOf, wordsOf } from '../../text/nameWords';
import { builtInTerms } from '../builtIn';
import type { Term } from '../term';
import { repaired, Spelling, tidy } from './cleaning';
import { areInitials, splitHeadword, uninverted, withInitialsBracketed, withoutBrackets } from './headword';
import { definedAs } from './oneSentence';
import { capitalised, referenceIn } from './references';
import type { Entry } from './sheet';

export const FINRAD = 'FinRAD';

/** FinRAD marks the entries from a children's glossary this way. */
const READING_LEVEL = / \(elementary\)$/;
const LONGEST_HEADWORD = 100;
/** A word that this share of other definitions use is one that a filing uses too, mostly in its plain sense. */
const EVERYDAY_SHARE = 1 / 2500;
const SHORTEST_RARE_WORD = 4;
const FUNCTION_WORDS = new Set(keyOf('a an the as at by for in of off on or out to up').split(' '));

/** FinRAD's rows as terms. Rows that are debris from its sources, or only repeat their headword, are left out. */
export function finradTerms(entries: Entry[]): Term[] {
  const rows = entries.map(({ term, definition, source }) => ({
    headword: repaired(term).replace(READING_LEVEL, ''),
    text: repaired(definition),
    source: source ? `${FINRAD} (${tidy(source)})` : FINRAD,
  }));
  const spelling = new Spelling(rows.flatMap(({ headword, text }) => [headword, text]));
  const clean = (text: string): string =>
    spelling.withoutCapitals(spelling.withoutStrayHyphens(spelling.withoutBrokenWords(text)));

  const terms = rows
    .filter(({ headword, text }) => headword.length <= LONGEST_HEADWORD && text !== '' && text !== headword)
    .map(({ headword, text, source }): Term => {
      const isShortForm = areInitials(headword, referenceIn(text) ?? '');
      const { term, aliases } = splitHeadword(isShortForm ? headword : clean(withInitialsBracketed(headword)));
      const spoken = uninverted(withoutBrackets(term));
      if (spoken !== term) aliases.push(spoken);
      return { term, aliases, ...definedAs(capitalised(clean(text))), source, dictionary: true };
    });
  return withEverydayWordsMarked(terms);
}

/** A dictionary defines "board", "action" and "at par" too, and hovering on each of them would be noise. */
function withEverydayWordsMarked(terms: Term[]): Term[] {
  const uses = new Map<string, number>();
  const all = [...terms, ...builtInTerms];
  for (const { term, definition, fullText = definition } of all) {
    const used = new Set(wordsOf(fullText).map((word) => word.key));
    used.delete(keyOf(term));
    for (const key of used) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const isCommon = (key: string): boolean =>
    key.length < SHORTEST_RARE_WORD || (uses.get(key) ?? 0) >= all.length * EVERYDAY_SHARE;
  return terms.map((term) => {
    const name = withoutBrackets(term.term);
    const words = wordsOf(name).filter(({ key }) => !FUNCTION_WORDS.has(key));
    const everyday = words.length <= 1 && words.every(({ key }) => isCommon(key)) && !isAbbreviation(name);
    return everyday ? { ...term, everyday } : term;
  });
}
