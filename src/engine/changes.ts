import type { Filing } from '../filing/filing';
import { latestFiling } from '../library/company';
import { describeListing, listingOf, type Listing } from '../library/listing';
import type { Subject } from '../library/subject';
import { earlierFilings } from '../redline/previous';
import { readChangeQuestion, type ChangeQuestion } from '../redline/question';
import { changesIn, compareFilings, isInSection, type Entry } from '../redline/redline';
import { CHANGE_NAMES, countsOf, summaryOf } from '../redline/summary';
import { MOST_PASSAGES } from '../retrieval/passages/passages';
import { stemsOf } from '../text/words';
import { changedPassage } from './changedPassage';
import type { Passage, PassageResult } from './result';

const ORDINALS = ['first', 'second', 'third'];

function resultOf(question: string, notes: string[], found?: { display: string; passages: Passage[] }): PassageResult {
  const outcome = found
    ? { status: 'answered' as const, confidence: 1 }
    : { status: 'not-found' as const, confidence: 0 };
  const { display = 'Not found', passages = [] } = found ?? {};
  return { kind: 'passage', question, ...outcome, display, passages, facts: [], definitions: [], notes };
}

/** The two filings that a question means, or a sentence on what is missing. */
function filingsFor(asked: ChangeQuestion, { filing, history }: Subject): [Listing, Listing] | string {
  const own = history?.company.filings.find(({ id }) => id === filing.id) ?? listingOf(filing, '');
  if (!history) {
    return `There is only the ${describeListing(own)}. Add the one before it, and put the question to both.`;
  }
  const { company } = history;
  const kind = asked.quarterly ? 'quarterly' : own.kind;
  const latest = latestFiling(company, kind);
  const sameKind = latest.kind === kind ? [latest, ...earlierFilings(company, latest)] : [];
  const ofYear = (listings: Listing[], year?: number): Listing | undefined =>
    listings.find(({ period }) => year === undefined || period?.fiscalYear === year);
  const isOwn =
    own.kind === kind &&
    asked.earlier === undefined &&
    (asked.later ?? own.period?.fiscalYear) === own.period?.fiscalYear;
  const later = isOwn ? own : ofYear(sameKind, asked.later);
  const earlier = later && ofYear(earlierFilings(company, later), asked.earlier);
  if (later && earlier) return [earlier, later];
  const year = later ? asked.earlier : asked.later;
  const which = year ? ` for fiscal ${year}` : later ? ` before the ${describeListing(later)}` : '';
  return `There is no ${kind === 'release' ? 'earnings release' : `${kind} report`}${which} among the company's filings.`;
}

/** What a paragraph gained, or lost, as a count of characters. */
function amountOf({ change, edits, before, after }: Entry, only: 'added' | 'removed'): number {
  if (change === only) return (before ?? after)!.text.length;
  const lengths = edits.map((edit) => edit.after.end - edit.after.start - (edit.before.end - edit.before.start));
  return lengths.reduce((sum, length) => sum + (only === 'added' ? length : -length), 0);
}

/** Whole paragraphs come first where it asks only for what is new, or gone. */
function wanted(changes: Entry[], { only }: ChangeQuestion): Entry[] {
  const worded = changes.filter(({ folded }) => !folded);
  if (!only) return worded;
  return worded
    .filter((entry) => amountOf(entry, only) > 0)
    .sort((a, b) => Number(b.change === only) - Number(a.change === only) || amountOf(b, only) - amountOf(a, only));
}

function isAbout({ before, after }: Entry, topic: string[]): boolean {
  const stems = topic.length > 0 ? stemsOf(`${before?.text ?? ''} ${after?.text ?? ''}`) : undefined;
  return topic.every((stem) => stems?.has(stem));
}

/** Says what became of each passage's paragraph. */
function noteOn(kinds: string[]): string {
  if (new Set(kinds).size === 1) return `What is quoted was ${kinds[0]}.`;
  return `Of the passages, ${kinds.map((kind, index) => `the ${ORDINALS[index]} was ${kind}`).join(', ')}.`;
}

/** Answers "what changed in the risk factors?" with the largest changes. Undefined for any other question. */
export function answerChanges(question: string, subject: Subject): PassageResult | undefined {
  const asked = readChangeQuestion(question, subject.filing);
  if (!asked) return undefined;
  const listings = filingsFor(asked, subject);
  if (typeof listings === 'string') return resultOf(question, [listings]);
  const [earlier, later] = listings.map((listing) => subject.history!.read(listing)) as [Filing, Filing];
  // "Item 3" is not the same section in a 10-Q as in the 10-K that the question may have been read against.
  const { section, topic } = readChangeQuestion(question, later) ?? asked;
  const inside = compareFilings(earlier, later).entries.filter((entry) => !section || isInSection(entry, section));
  if (inside.length === 0) return resultOf(question, [`Neither filing has a section with "${section}" in its title.`]);

  const changes = changesIn(inside).filter((entry) => isAbout(entry, topic));
  const shown = wanted(changes, asked).slice(0, MOST_PASSAGES);
  const passages = shown.map((entry): Passage => {
    const side = !entry.after || (entry.before && asked.only === 'removed') ? 'before' : 'after';
    return changedPassage(entry, side, side === 'before' ? earlier : later);
  });
  const [from, to] = listings.map(describeListing);
  const kinds = shown.map(({ change }, index) => {
    const source = passages[index]!.filing === later.id ? '' : ` (quoted from the ${from})`;
    return `${CHANGE_NAMES[change]}${source}`;
  });
  const notes = [
    `The ${to} against the ${from}${topic.length > 0 ? ', on that subject' : ''}. ${summaryOf(changes)}`,
    ...(shown.length > 0 ? [noteOn(kinds)] : []),
  ];
  return resultOf(question, notes, shown.length > 0 ? { display: countsOf(changes), passages } : undefined);
}
