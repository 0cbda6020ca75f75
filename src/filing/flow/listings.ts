import type { Grid } from '../blocks/blocks';
import type { Statement } from '../filing';
import type { Flow, Passage } from './parts';
import { statementTitled } from './statementTitles';

/** Contents pages and exhibit indexes repeat every heading and are full of numbers, none of which is a figure. */

const LISTING_HEADER =
  /^(?:page(?: no\.?| numbers?|s|\(s\))?|exhibit(?: no\.?| number)?|incorporated by reference.*)$/i;
const CONTENTS_WORDS =
  /^(?:item|part|note|article) ?[\divx]+\b|\b(?:statements? of|balance sheets?|reports? of|auditors?|legal proceedings|notes to)\b/i;
const PAGE_NUMBER = /^(?:[A-Z]-)?\d{1,3}(?: ?[-–] ?(?:[A-Z]-)?\d{1,3})?$/;
const EXHIBIT_NUMBER = /^\W{0,2}\d{1,3}\.[\dA-Z.]{1,5}\W{0,3}$/;
const AMOUNT = /\$|\d,\d{3}/;
const FEWEST_ENTRIES = 3;

export function isListing(grid: Grid): boolean {
  const rows = grid.rows
    .map((row) => row.filter(({ text }) => text !== '').map(({ text }) => text))
    .filter((row) => row.length > 0);
  if (rows.slice(0, 3).some((row) => row.some((text) => LISTING_HEADER.test(text)))) return true;
  const paged = rows.filter((row) => row.length > 1 && row.length < 4 && PAGE_NUMBER.test(row.at(-1) ?? ''));
  const entries = paged.filter((row) => CONTENTS_WORDS.test(row.join(' ')) && !row.some((text) => AMOUNT.test(text)));
  if (
    entries.length >= FEWEST_ENTRIES ||
    (entries.length > 0 && paged.length * 2 > rows.length && paged.every((row) => !PAGE_NUMBER.test(row.at(-2) ?? '')))
  )
    return true;
  return (
    rows.filter(([first = '', second = '']) => EXHIBIT_NUMBER.test(first) && second.length > 30).length >=
    FEWEST_ENTRIES
  );
}

const ITEM_OR_PART = /^(?:item \d|part [IV]+\b)/i;
const FIRST_ITEM = /^item 1\b/i;
const LONGEST_ENTRY = 160;
/** The body has text under its first Items, so this many of them in a row is a contents page. */
const ITEMS_IN_A_ROW = 5;

/** Marks a contents page that is set as paragraphs. */
export function markContents(flow: Flow): void {
  const textAt = (at: number): string => {
    const part = flow[at];
    return part?.kind === 'paragraph' && part.text.length <= LONGEST_ENTRY ? part.text : '';
  };
  const first = flow.findIndex((part, at) => part.kind === 'paragraph' && !part.listing && FIRST_ITEM.test(textAt(at)));
  if (
    first < 0 ||
    !Array.from({ length: ITEMS_IN_A_ROW }, (_, at) => textAt(first + at)).every((text) => ITEM_OR_PART.test(text))
  )
    return;
  let last = first;
  for (let at = first + 1; at <= last + 4 && !FIRST_ITEM.test(textAt(at)); at++)
    if (/^item \d/i.test(textAt(at))) last = at;
  for (const part of flow.slice(ITEM_OR_PART.test(textAt(first - 1)) ? first - 1 : first, last + 1)) {
    if (part.kind === 'paragraph') part.listing = true;
  }
}

const NOTES_ENTRY = /^(?:notes to\b|note \d|\(?\d{1,2}[.)] )/i;
/** No statement is without a table, so this many titles in a row are an index. */
const TITLES_IN_A_ROW = 3;

/** Marks an index to the statements and notes that is set as paragraphs. */
export function markIndexOfStatements(flow: Flow): void {
  let entries: Passage[] = [];
  const statements = new Set<Statement>();
  for (const part of flow) {
    const text = part.kind === 'paragraph' && !part.sentence && part.text.length <= LONGEST_ENTRY ? part.text : '';
    const statement = statementTitled(text);
    // The statements themselves may follow at once, and then a title comes round again.
    const repeats = statement !== undefined && statements.has(statement);
    if (repeats || !(statement ?? NOTES_ENTRY.test(text))) {
      if (statements.size >= TITLES_IN_A_ROW) for (const entry of entries) entry.listing = true;
      entries = [];
      statements.clear();
    }
    if (statement) statements.add(statement);
    if (part.kind === 'paragraph' && statements.size > 0) entries.push(part);
  }
}
