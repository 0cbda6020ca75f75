import labelWords from '../../financials/lines/labelWords.json';
import type { Glossary } from '../../glossary/glossary';
import { LIGHT_WEIGHT, stemsOf, type Word } from '../../text/words';

/** One term may define both a gain and a loss, or an amount and that amount per share. Those are no other names. */
const POLAR = [...stemsOf(labelWords.polar)];
const INITIALS = /^[A-Z&]{2,}$/;

/**
 * Gives each word of a glossary name in a text that term's other names, so that "constant currency" finds "FX-neutral" and
 * "IBNR" its long form. A line item is found by all its names already. One word alone has too many senses to stand for a term.
 */
export function namerFor(text: string, glossary: Glossary): (word: Word) => Word {
  const byStem = new Map<string, string[][]>();
  for (const { term, span } of glossary.findInQuestion(text)) {
    const written = text.slice(span.start, span.end);
    const said = stemsOf(written);
    if (term.lineItem ?? term.formula ?? term.dictionary ?? (said.size < 2 && !INITIALS.test(written))) continue;
    const names = [term.term, ...(term.aliases ?? [])]
      .filter((name) => stemsOf(name).size > 1 || INITIALS.test(name))
      .map(stemsOf)
      .filter((name) => POLAR.every((stem) => name.has(stem) === said.has(stem)))
      .map((name) => [...name])
      // A name that is only a part of what was said may be a part of much else.
      .filter((name) => name.some((stem) => !said.has(stem)));
    for (const stem of said) byStem.set(stem, names);
  }
  return (word) => {
    const otherNames = byStem.get(word.stem);
    // "Late" is only a turn of phrase, until it is part of "late fees".
    const weight = word.weight > LIGHT_WEIGHT && word.weight < 0.5 ? 1 : word.weight;
    return otherNames ? { ...word, otherNames, weight } : word;
  };
}

/** The other name of a word's term that some stems spell out, if there is one. */
export function otherNameIn({ otherNames }: Word, stems: ReadonlySet<string>): string[] | undefined {
  return otherNames?.find((name) => name.every((stem) => stems.has(stem)));
}
