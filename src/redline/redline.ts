import type { Filing } from '../filing/filing';
import { Refusal } from '../refusal';
import { editsBetween, type Edit } from './edits';
import { matchParagraphs } from './match';
import { candidatesOf, type Candidate } from './pairing';
import { paragraphsOf, type Paragraph } from './paragraphs';
import { keyedWords, lastingWords, withoutNumbering, wordingOf } from './wording';

/** A paragraph of either filing, with its counterpart. Plain data. */
export interface Entry {
  change: 'same' | 'added' | 'removed' | 'changed';
  before?: Paragraph;
  after?: Paragraph;
  /** The note or Item that it is in, as the later filing titles it. */
  chapter: string;
  /** Offsets into the two texts. Only a changed paragraph has any. */
  edits: Edit[];
  /** How many words were added and removed. In a rewording, dates and amounts are not counted. */
  size: number;
  /** Nothing differs but dates and amounts. */
  folded: boolean;
}

export interface Redline {
  /** In the later filing's order, with what was removed where it stood. */
  entries: Entry[];
  /** What was left out of the comparison. */
  notes: string[];
}

function joined(run: Candidate[]): Paragraph | undefined {
  const [first, last] = [run[0]?.paragraph, run.at(-1)?.paragraph];
  if (!first || !last) return undefined;
  const text = run.map(({ paragraph }) => paragraph.text).join('\n\n');
  const kind = first.kind === 'heading' ? last.kind : first.kind;
  return { ...first, kind, text, span: { start: first.span.start, end: last.span.end } };
}

function entryOf(before: Paragraph | undefined, after: Paragraph | undefined, chapter: string): Entry {
  const entry = { before, after, chapter, edits: [], size: 0, folded: false };
  if (!before || !after) {
    const { text } = (before ?? after)!;
    const folded = lastingWords(text).length === 0;
    return { ...entry, change: after ? 'added' : 'removed', size: keyedWords(text).length, folded };
  }
  const agree = (read: (text: string) => string): boolean => read(before.text) === read(after.text);
  const isSame = before.text === after.text || agree(wordingOf) || agree((text) => wordingOf(withoutNumbering(text)));
  if (isSame) return { ...entry, change: 'same' };
  const folded = agree((text) => lastingWords(text).join(''));
  const { edits, size } = editsBetween(before.text, after.text);
  // Dates and amounts change every year, and would make a slight rewording look large.
  const [old, current] = [before, after].map(({ text }) => lastingWords(text).join(' ')) as [string, string];
  return { ...entry, change: 'changed', edits, size: folded ? size : editsBetween(old, current).size, folded };
}

function entriesOf(before: Candidate[], after: Candidate[]): Entry[] {
  const titles = new Map(after.map(({ chapter, paragraph }) => [chapter, paragraph.chapter]));
  const removedAfter = new Map<Candidate | undefined, Entry[]>();
  let place: Candidate | undefined;
  for (const { pair, paragraph, chapter } of before) {
    if (pair?.after[0]!.chapter === chapter) place = pair.after[0];
    if (pair) continue;
    if (!removedAfter.has(place)) removedAfter.set(place, []);
    removedAfter.get(place)!.push(entryOf(paragraph, undefined, titles.get(chapter) ?? paragraph.chapter));
  }
  const kept = after.flatMap((candidate) => {
    const { before: old, after: run } = candidate.pair ?? { before: [], after: [candidate] };
    if (run[0] !== candidate) return [];
    return [entryOf(joined(old), joined(run), candidate.paragraph.chapter), ...(removedAfter.get(candidate) ?? [])];
  });
  return [...(removedAfter.get(undefined) ?? []), ...kept];
}

/** Every paragraph of two filings, matched wherever it has moved to. */
export function compareFilings(earlier: Filing, later: Filing): Redline {
  const [before, after] = [candidatesOf(paragraphsOf(earlier)), candidatesOf(paragraphsOf(later))];
  matchParagraphs({ before, after });
  const entries = entriesOf(before, after);
  // A PDF or a full submission has the exhibits attached, and EDGAR's main document does not.
  const [had, has] = [before, after].map((side) => side.some(({ paragraph }) => paragraph.inExhibit));
  if (had === has) return { entries, notes: [] };
  return {
    entries: entries.filter((entry) => (entry.before && entry.after) ?? !(entry.before ?? entry.after)!.inExhibit),
    notes: [`Only the ${has ? 'later' : 'earlier'} file has its exhibits attached, so they are left out.`],
  };
}

/** Whether a paragraph stands under a title that has these words, whatever their case and typography. */
export function isUnder(paragraph: Paragraph | undefined, words: string): boolean {
  const wanted = wordingOf(words);
  return paragraph?.section.some((title) => wordingOf(title).includes(wanted)) ?? false;
}

/** What was removed from a note that has since been renumbered is in that note under its new number too. */
export function isInSection({ before, after, chapter }: Entry, words: string): boolean {
  return isUnder(after, words) || isUnder(before, words) || wordingOf(chapter).includes(wordingOf(words));
}

/** The part of a redline that stands, in either filing, under a title that has these words. */
export function narrowed({ entries }: Redline, words: string): Redline {
  const inside = entries.filter((entry) => isInSection(entry, words));
  if (inside.length === 0) throw new Refusal(`Neither filing has a section with "${words}" in its title.`);
  return { entries: inside, notes: [] };
}

/** The entries that differ, largest first, with those of only dates and amounts last. */
export function changesIn(entries: Entry[]): Entry[] {
  return entries
    .filter(({ change }) => change !== 'same')
    .sort((a, b) => Number(a.folded) - Number(b.folded) || b.size - a.size);
}
