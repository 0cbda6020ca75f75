import { splitSentences } from '../filing/prose/sentences';
import { piecesOf } from './edits';
import type { Entry } from './redline';
import { describeFolded } from './summary';

/** Two texts for a diff viewer, which differ only where the wording does. */
export interface Sides {
  before: string;
  after: string;
  /** For each entry, its line of `after`, from 0. */
  lines: number[];
}

/** A viewer tints each line that differs, and one word would be lost in a tinted paragraph. */
function sentenceALine(text: string): string {
  return splitSentences(text)
    .map(({ start, end }) => text.slice(start, end))
    .join('\n');
}

/** Both sides have the later filing's order and typography, so that a viewer marks neither a move nor a curly quote. */
function textsOf({ change, before, after, edits }: Entry): [string | undefined, string | undefined] {
  if (change === 'same') return [after!.text, after!.text];
  if (!before || !after) return [before?.text, after?.text];
  const kept = piecesOf(before.text, after.text, edits).filter((piece) => piece.change !== 'added');
  return [sentenceALine(kept.map(({ text }) => text).join('')), sentenceALine(after.text)];
}

/** While `folding`, each run of changes to dates and amounts gives way to one line that counts them. */
export function sidesOf(entries: Entry[], folding: boolean): Sides {
  const sides: [string[], string[]] = [[], []];
  const isRow = (entry?: Entry): boolean => (entry?.after ?? entry?.before)?.kind === 'row';
  const write = (texts: (string | undefined)[], spaced: boolean): void =>
    texts.forEach(
      (text, side) => text !== undefined && sides[side]!.push(...text.split('\n'), ...(spaced ? [''] : [])),
    );
  let folded = 0;
  const lines = entries.map((entry, index) => {
    const line = sides[1].length;
    const next = entries[index + 1];
    const spaced = !isRow(entry) || !isRow(next);
    if (!folding || !entry.folded) write(textsOf(entry), spaced);
    else if (next?.folded) folded++;
    else {
      const mark = `[${describeFolded(folded + 1)}]`;
      write([mark, mark], spaced);
      folded = 0;
    }
    return line;
  });
  return { before: sides[0].join('\n'), after: sides[1].join('\n'), lines };
}
