import { likenessIn, type AskedWord } from './askedWords';
import type { Entry } from './factIndex';
import { lexiconOf, searchable, SEARCH_RESULTS, type Wording } from './lexicon';
import { mentionsReported, questionShare, shareAsked, type Query } from './query';

const ROWS_A_MENTION = 3;
const TABLES_READ_WHOLE = 5;
const SMALL_TABLE = 10;
const IN_CAPTION = 0.7;
const IN_SECTION = 0.4;

/**
 * The first stage, over the whole filing, which only has to be generous. Several searches take turns to add their next
 * best fact, so that none can crowd out the others. In document order.
 */
export function search(query: Query, asked: AskedWord[]): Entry[] {
  const entries = searchable(query.index);
  if (entries.length <= SEARCH_RESULTS) return entries;
  const lexicon = lexiconOf(query.index);
  const telling = asked.filter(({ weight, year }) => weight > 0 && year === undefined);

  const byOverlap = bestFirst(entries, (entry) => overlap(query, entry));
  const byLikeness = bestFirst(entries, (entry) => likeness(telling, lexicon.wordingOf(entry)));
  const rows = byLikeness.filter(({ table }) => table);
  const searches = [
    forEachMention(query, byOverlap),
    byOverlap,
    rows,
    byLikeness.filter(({ table }) => !table),
    tableMates(inTurns([rows, byOverlap], SEARCH_RESULTS), entries),
  ];
  return inTurns(searches, SEARCH_RESULTS).sort((a, b) => a.position - b.position);
}

/** A row that reports a mentioned line item counts as much as one with all of the question's words. */
export function overlap(query: Query, entry: Entry): number {
  const own = questionShare(query, entry.words);
  const inContext = questionShare(query, entry.words, entry.context);
  const reported = mentionsReported(query, entry).length > 0;
  if (inContext === 0 && !reported) return 0;
  const label = entry.table ? shareAsked(query, entry.label, true) : 0;
  const inStatement = entry.table?.statement !== undefined;
  const hasYear = query.years.some((year) => entry.years.includes(year));
  return (own + inContext) / 2 + Number(reported) + label * (inStatement ? 0.7 : 0.5) + 0.1 * Number(hasYear);
}

function likeness(asked: AskedWord[], { own, caption, sections }: Wording): number {
  let total = 0;
  for (const word of asked) {
    const around = Math.max(IN_CAPTION * likenessIn(word, caption), sections.has(word.stem) ? IN_SECTION : 0);
    total += word.weight * word.rarity * Math.max(likenessIn(word, own), around);
  }
  return total;
}

function bestFirst(entries: Entry[], scoreOf: (entry: Entry) => number): Entry[] {
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

/** Each line item's rows in the statements, and its best rows elsewhere. */
function forEachMention(query: Query, ranked: Entry[]): Entry[] {
  const reporting = ranked
    .map((entry) => ({ entry, mentions: mentionsReported(query, entry) }))
    .filter(({ mentions }) => mentions.length > 0);
  const searches = [true, false].flatMap((inStatement) =>
    query.mentions.map((mention) =>
      reporting
        .filter(({ entry, mentions }) => mentions.includes(mention) && !!entry.table?.statement === inStatement)
        .slice(0, ROWS_A_MENTION)
        .map(({ entry }) => entry),
    ),
  );
  return inTurns(searches, SEARCH_RESULTS);
}

/** A total or a sibling is often needed and shares no word with the question. */
function tableMates(ranked: Entry[], entries: Entry[]): Entry[] {
  const tables = [...new Set(ranked.flatMap(({ table }) => table ?? []))].slice(0, TABLES_READ_WHOLE);
  const mates = tables.flatMap((table) => entries.filter((entry) => entry.table === table));
  return [
    ...mates.filter(({ fact, table }) => fact.row?.total && !table?.statement),
    ...mates.filter(({ table }) => table!.rows.length <= SMALL_TABLE),
  ];
}

function inTurns(searches: Entry[][], count: number): Entry[] {
  const found = new Set<Entry>();
  const longest = Math.max(0, ...searches.map(({ length }) => length));
  for (let turn = 0; turn < longest && found.size < count; turn++)
    for (const entry of searches.flatMap((each) => each[turn] ?? [])) found.add(entry);
  return [...found].slice(0, count);
}
