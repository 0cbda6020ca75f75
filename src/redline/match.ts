import { isTelling, pairUp, unpairedBy, type Candidate, type Pair } from './pairing';
import { pairReworded } from './reworded';

/** How many letters two runs of paragraphs must start with in common to be tried against each other. */
const OPENING = 4;

/** Pairs those with equal keys, first with first. One with no key is left for later. */
function pairEqual({ before, after }: Pair, keyOf: (candidate: Candidate) => string | false): void {
  const waiting = unpairedBy(after.toReversed(), (candidate) => [keyOf(candidate) || []].flat());
  for (const old of before) {
    const key = !old.pair && keyOf(old);
    const counterpart = key && waiting.get(key)?.pop();
    if (counterpart) pairUp({ before: [old], after: [counterpart] });
  }
}

/** The runs that start at two paragraphs and say the same, if there are any. */
function equalRuns(old: Candidate, current: Candidate): Pair | undefined {
  let behind = { run: [old], rest: old.wording };
  let ahead = { run: [current], rest: current.wording };
  const pair = { before: behind.run, after: ahead.run };
  while (behind.rest !== ahead.rest) {
    if (behind.rest.length > ahead.rest.length) [behind, ahead] = [ahead, behind];
    const { next } = behind.run.at(-1)!;
    if (!next || next.pair || !ahead.rest.startsWith(behind.rest)) return undefined;
    ahead.rest = ahead.rest.slice(behind.rest.length);
    behind.rest = next.wording;
    behind.run.push(next);
  }
  return pair;
}

/** The same words broken into paragraphs at other places, as a PDF's pages and columns break them. */
function pairRebroken({ before, after }: Pair): void {
  const openingOf = ({ wording, next }: Candidate): string =>
    (wording.slice(0, OPENING) + (next?.wording.slice(0, OPENING) ?? '')).slice(0, OPENING);
  const waiting = unpairedBy(after, (candidate) => [openingOf(candidate)]);
  for (const old of before) {
    for (const current of waiting.get(openingOf(old)) ?? []) {
      if (old.pair) break;
      const pair = !current.pair && equalRuns(old, current);
      if (pair && pair.before.length + pair.after.length > 2) pairUp(pair);
    }
  }
}

/** A chapter whose title is gone becomes the one that most of its paragraphs went to. */
function followRenamedChapters({ before, after }: Pair): void {
  const kept = new Set(after.map(({ chapter }) => chapter));
  const votes = new Map<string, Map<string, number>>();
  for (const { chapter, pair } of before) {
    if (!pair || kept.has(chapter)) continue;
    const counts = votes.get(chapter) ?? new Map<string, number>();
    const target = pair.after[0]!.chapter;
    votes.set(chapter, counts.set(target, (counts.get(target) ?? 0) + 1));
  }
  const renamed = new Map([...votes].map(([title, counts]) => [title, [...counts].sort((a, b) => b[1] - a[1])[0]![0]]));
  for (const candidate of before) candidate.chapter = renamed.get(candidate.chapter) ?? candidate.chapter;
}

/** Gives each paragraph its counterpart, if it has one. The surest kinds of match go first. */
export function matchParagraphs(filings: Pair): void {
  const heading = ({ chapter, paragraph }: Candidate): string =>
    `${chapter} ${paragraph.section.at(-1)?.toLowerCase()}`;
  const lasting = ({ words }: Candidate): string => words.join('');

  pairEqual(filings, (each) => `${heading(each)} ${each.wording}`);
  pairEqual(filings, (each) => isTelling(each) && `${each.chapter} ${each.wording}`);
  pairRebroken(filings);
  pairEqual(filings, (each) => isTelling(each) && each.wording);
  followRenamedChapters(filings);
  pairEqual(filings, (each) => `${each.chapter} ${each.wording}`);
  pairEqual(filings, (each) => `${heading(each)} ${lasting(each)}`);
  pairEqual(filings, (each) => `${each.chapter} ${lasting(each)}`);
  pairEqual(filings, (each) => isTelling(each) && lasting(each));
  pairEqual(filings, (each) => each.wording);
  pairReworded(filings);
}
