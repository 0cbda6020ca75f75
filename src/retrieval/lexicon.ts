import { contentWords, type Word } from '../text/words';
import type { Entry, FactIndex } from './factIndex';

/** A fact's words by where they stand, with spellings such as "U.S." and "pre-tax" made one. */
export interface Wording {
  /** A row's label, or the words that name a sentence's figures. */
  label: Set<string>;
  parents: Set<string>;
  headers: Set<string>;
  /** All three of those, or the whole sentence. */
  own: Set<string>;
  /** The table's caption and the nearest section title. */
  caption: Set<string>;
  sections: Set<string>;
  /** The label or the sentence, in order. */
  words: Word[];
}

/** The words of one filing. */
export interface Lexicon {
  /** Empty for a fact that is not searched. */
  wordingOf(entry: Entry): Wording;
  /** Each stem's shortest spelling, and the number of facts that have it among their own words. */
  stems: Map<string, { spelling: string; facts: number }>;
  /** The row labels' stems, by their initials: "emea" for "Europe, Middle East and Africa". */
  byInitials: Map<string, string[]>;
}

/** In a longer filing, only the facts with figures are searched. */
export const SEARCH_RESULTS = 128;
const MOST_INITIALS = 5;
const NONE = new Set<string>();
const UNREAD: Wording = {
  label: NONE,
  parents: NONE,
  headers: NONE,
  own: NONE,
  caption: NONE,
  sections: NONE,
  words: [],
};
const lexicons = new WeakMap<FactIndex, Lexicon>();

export function searchable({ entries }: FactIndex): Entry[] {
  return entries.length <= SEARCH_RESULTS ? entries : entries.filter(({ fact }) => fact.figures.length > 0);
}

/** Built on first use, and freed with the filing. */
export function lexiconOf(index: FactIndex): Lexicon {
  let lexicon = lexicons.get(index);
  if (lexicon === undefined) lexicons.set(index, (lexicon = buildLexicon(index)));
  return lexicon;
}

function buildLexicon(index: FactIndex): Lexicon {
  const stems: Lexicon['stems'] = new Map();
  const byInitials: Lexicon['byInitials'] = new Map();
  const stemsIn = (words: Word[]): Set<string> => {
    for (const { stem, text } of words) {
      const known = stems.get(stem);
      if (known === undefined) stems.set(stem, { spelling: text.toLowerCase(), facts: 0 });
      else if (text.length < known.spelling.length) known.spelling = text.toLowerCase();
    }
    return new Set(words.map(({ stem }) => stem));
  };
  // Neighbouring facts share their parents, headers and titles.
  const shared = new Map<string, Set<string>>();
  const sharedStems = (texts: (string | undefined)[]): Set<string> => {
    const text = texts.join(' ');
    return shared.get(text) ?? shared.set(text, stemsIn(contentWords(text))).get(text)!;
  };

  function read({ fact: { row, figures, text, section }, table }: Entry): Wording {
    const words = contentWords(row ? row.label : text);
    const label = stemsIn(row ? words : figures.flatMap((figure) => contentWords(figure.label)));
    const parents = sharedStems(row?.parents ?? []);
    const headers = sharedStems(figures.map((figure) => figure.header));
    return {
      label,
      parents,
      headers,
      own: row ? new Set([...label, ...parents, ...headers]) : stemsIn(words),
      caption: sharedStems([section.at(-1), table?.caption, table?.corner]),
      sections: sharedStems(section.slice(0, -1)),
      words,
    };
  }

  const wordings = new Map(searchable(index).map((entry) => [entry, read(entry)]));
  for (const [{ table }, { own, words, label }] of wordings) {
    for (const stem of own) stems.get(stem)!.facts++;
    if (table && words.length > 1 && words.length <= MOST_INITIALS)
      byInitials.set(words.map(({ stem }) => stem[0]).join(''), [...label]);
  }
  return { stems, byInitials, wordingOf: (entry) => wordings.get(entry) ?? UNREAD };
}
