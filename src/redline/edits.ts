import { diffArrays } from 'diff';
import type { Span } from '../text/span';
import { joinKeys, keyedWords, type Keyed } from './wording';

/** Words that gave way to others. An empty span marks the place where that side has none. */
export interface Edit {
  before: Span;
  after: Span;
}

export interface Piece {
  text: string;
  change?: 'added' | 'removed';
}

/** The search takes the square of this in time. Past it, a paragraph counts as rewritten whole. */
const MOST_EDITED_WORDS = 1500;
/** So few words in the midst of a rewritten passage, such as "of the", stayed by chance. */
const STRAY_WORDS = 2;
const SPACE_OR_MARK = /[^\p{L}\d()]/u;

const lengthOf = ({ start, end }: Span): number => end - start;
const sizeOf = ({ before, after }: Edit): number => lengthOf(before) + lengthOf(after);

/** The runs of words that differ, as positions in the two lists. */
function differingRuns(old: Keyed[], current: Keyed[]): Edit[] {
  const keys = (words: Keyed[]): string[] => words.map(({ key }) => key);
  const parts = diffArrays(keys(old), keys(current), { maxEditLength: MOST_EDITED_WORDS }) ?? [];
  const past = ({ end }: Span, count: number): Span => ({ start: end + count, end: end + count });
  let run: Edit = { before: { start: 0, end: 0 }, after: { start: 0, end: 0 } };
  const runs = [run];
  for (const { added, removed, count } of parts) {
    if (added || removed) run[added ? 'after' : 'before'].end += count;
    else runs.push((run = { before: past(run.before, count), after: past(run.after, count) }));
  }
  [run.before.end, run.after.end] = [old.length, current.length];
  const wording = (words: Keyed[], { start, end }: Span): string => joinKeys(words.slice(start, end));
  return runs.filter(({ before, after }) => wording(old, before) !== wording(current, after));
}

function withoutStrayWords(runs: Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const between = last ? run.after.start - last.after.end : Infinity;
    if (last && between <= STRAY_WORDS && Math.min(sizeOf(last), sizeOf(run)) > 2 * between) {
      last.before.end = run.before.end;
      last.after.end = run.after.end;
    } else joined.push(run);
  }
  return joined;
}

/** Takes off both ends the spaces and marks that the two sides have alike. */
function trimmed(before: string, after: string, { before: old, after: current }: Edit): Edit {
  const isKept = (from: number, to: number): boolean =>
    lengthOf(old) > 0 && lengthOf(current) > 0 && before[from] === after[to] && SPACE_OR_MARK.test(after[to]!);
  for (; isKept(old.start, current.start); current.start++) old.start++;
  for (; isKept(old.end - 1, current.end - 1); current.end--) old.end--;
  return { before: old, after: current };
}

/** The edits that turn one text into the other, typography apart, and how many words they touch. */
export function editsBetween(before: string, after: string): { edits: Edit[]; size: number } {
  const [old, current] = [keyedWords(before), keyedWords(after)];
  const runs = differingRuns(old, current);
  const size = runs.reduce((sum, run) => sum + sizeOf(run), 0);
  const inText = (text: string, words: Keyed[], { start, end }: Span): Span => ({
    start: words[start - 1]?.end ?? 0,
    end: words[end]?.start ?? text.length,
  });
  const edits = withoutStrayWords(runs).map((run) =>
    trimmed(before, after, { before: inText(before, old, run.before), after: inText(after, current, run.after) }),
  );
  return { edits, size };
}

/** The later text, with the words that it lost put back where they stood. */
export function piecesOf(before: string, after: string, edits: Edit[]): Piece[] {
  const pieces: Piece[] = [];
  let offset = 0;
  for (const edit of edits) {
    pieces.push(
      { text: after.slice(offset, edit.after.start) },
      { text: before.slice(edit.before.start, edit.before.end), change: 'removed' },
      { text: after.slice(edit.after.start, edit.after.end), change: 'added' },
    );
    offset = edit.after.end;
  }
  return [...pieces, { text: after.slice(offset) }].filter(({ text }) => text !== '');
}
