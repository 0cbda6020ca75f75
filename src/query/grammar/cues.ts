import { allMatches } from '../../text/matches';
import type { Span } from '../../text/span';
import cues from './cues.json';

/** What a few words of a question ask to be done. */
export type Cue = keyof typeof cues | '(' | ')';

export const CHANGES: Cue[] = ['compound', 'percentChange', 'growth', 'rise', 'fall', 'change', 'difference'];

const PATTERNS = Object.entries(cues).map(([cue, patterns]) => ({
  cue: cue as Cue,
  // A pattern must not start or end inside a word.
  pattern: new RegExp(String.raw`(?:(?<!\w)|(?!\w))(?:${patterns.join('|')})(?:(?!\w)|(?<!\w))`, 'gi'),
}));

/** The whole words among the cues, and not the start of one whose ending varies. */
export const CUE_WORDS: string[] = Object.values(cues).flatMap(
  (patterns) => patterns.join(' ').match(/[a-z]{5,}(?![a-z]|[([][^)\]]*[)\]](?!\?))/g) ?? [],
);

/** Where a text has some cues, or any. They may overlap. */
export function cuesIn(text: string, wanted?: Cue[]): (Span & { cue: Cue })[] {
  return PATTERNS.filter(({ cue }) => wanted?.includes(cue) ?? true).flatMap(({ cue, pattern }) =>
    allMatches(text, pattern).map(({ 0: written, index }) => ({ cue, start: index, end: index + written.length })),
  );
}
