import type { Filing } from '../../filing/filing';
import { allMatches } from '../../text/matches';
import { contentWords, type Word } from '../../text/words';

const INTRODUCED = /\((?:the |or )?["“]?([A-Z][a-z]?[A-Z&]{1,5})s?["”]?\)/g;
const LOOK_BACK = 90;

/** The words just before an abbreviation that spell it, allowing one letter more: "Commercial Airplanes (BCA)". */
function longForm(short: string, before: Word[]): Word[] | undefined {
  const letters = short.replace(/[&a-z]/g, '').toLowerCase();
  for (const wanted of letters.length > 2 ? [letters, letters.slice(1)] : [letters]) {
    for (let count = 2; count <= wanted.length + 1; count++) {
      const words = before.slice(-count);
      const initials = words.map(({ stem }) => (stem === 'us' ? stem : stem[0])).join('');
      if (initials === wanted || (count > 2 && initials.slice(0, -1) === wanted)) return words;
    }
  }
  return undefined;
}

/** The abbreviations that a filing introduces for itself, as in "Commercial Services (CS)". */
export class Abbreviations {
  private readonly longForms = new Map<string, string[]>();
  private readonly byFirstWord = new Map<string, string[]>();

  constructor({ facts }: Filing) {
    for (const { text } of facts) {
      for (const { 1: short = '', index } of allMatches(text, INTRODUCED)) {
        const stem = contentWords(short)[0]?.stem;
        if (!stem || stem === 'us' || this.longForms.has(stem)) continue;
        const words = longForm(short, contentWords(text.slice(Math.max(0, index - LOOK_BACK), index)));
        if (!words?.[0]) continue;
        this.longForms.set(
          stem,
          words.map((word) => word.stem),
        );
        this.byFirstWord.set(words[0].stem, [...(this.byFirstWord.get(words[0].stem) ?? []), stem]);
      }
    }
  }

  /** The stems of some words, with the long form of each abbreviation among them and the reverse. */
  expand(words: readonly Word[]): Set<string> {
    const stems = new Set(words.map((word) => word.stem));
    words.forEach(({ stem, text }, at) => {
      if (text !== text.toLowerCase()) this.longForms.get(stem)?.forEach((part) => stems.add(part));
      for (const short of this.byFirstWord.get(stem) ?? []) {
        if (this.longForms.get(short)?.every((part, offset) => words[at + offset]?.stem === part)) stems.add(short);
      }
    });
    return stems;
  }
}
