import { extentOf, joinLines, textOf, type Word } from './line';
import type { Phrase, PhrasedLine } from './phrases';
import { kindOf } from './wordKinds';

function phraseOf(words: Word[]): Phrase {
  const { text } = textOf(words.filter(({ raised }) => !raised));
  return { words, ...extentOf(words), kind: kindOf(text), apart: true };
}

/** Cuts a phrase where it passes from one cell into the next. */
function byCell(phrase: Phrase): Phrase[] {
  const cells: Word[][] = [];
  for (const word of phrase.words) {
    const last = cells.at(-1);
    if (last && (word.raised || word.stack === last[0]?.stack)) last.push(word);
    else cells.push([word]);
  }
  return cells.length > 1 ? cells.map(phraseOf) : [phrase];
}

/** A header's lines, with each cell that is known to have several gathered into one phrase, on the last of them. */
export function unstacked(lines: PhrasedLine[]): PhrasedLine[] {
  const cut = lines.map(({ phrases }) => phrases.flatMap(byCell));
  const stackOf = ({ words }: Phrase): number | undefined => words[0]?.stack;
  return lines.flatMap((line, index) => {
    const phrases = (cut[index] ?? []).flatMap((phrase) => {
      const stack = stackOf(phrase);
      if (stack === undefined) return phrase;
      const parts = cut.flat().filter((other) => stackOf(other) === stack);
      return parts.at(-1) === phrase ? phraseOf(joinLines(parts.map(({ words }) => words))) : [];
    });
    const words = phrases.flatMap((phrase) => phrase.words);
    return phrases.length > 0 ? { ...line, ...extentOf(words), words, phrases, text: textOf(words).text } : [];
  });
}
