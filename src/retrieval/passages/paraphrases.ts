import type { Filing } from '../../filing/filing';
import type { Glossary } from '../../glossary/glossary';
import type { Span } from '../../text/span';
import { contentWords } from '../../text/words';
import { stemPhrase } from './runs';
import thesaurus from './thesaurus.json';

/** Other ways of saying a stretch of a question, as stem phrases. */
export interface Paraphrase extends Span {
  phrases: string[];
  /** They are names for the very same thing, and not just words that come with it. */
  same: boolean;
}

/** What analysts say, before a colon, and what filings say for it. */
const THESAURUS = thesaurus.map((entry) => {
  const [asked = '', written = ''] = entry.split(/(?<!\?): /);
  const pattern = new RegExp(String.raw`\b(?:${asked.replaceAll(', ', '|')})(?:s|es|d|ed|ing)?(?!\w)`, 'gi');
  return { pattern, written };
});
const DEFINED = /\((?:the )?["“]?(\p{Lu}[\p{L}&]{0,4}\p{Lu})s?["”]?\)/gu;
const LONGEST_NAME = 90;
const JOINER = '(?:,? (?:and|of|&|the|for|to))?[ -]';

const spelledOut = (short: string): string =>
  String.raw`\b${(short.match(/\p{Lu}/gu) ?? []).map((letter) => String.raw`${letter}[\w’']+`).join(JOINER)}`;

const definedByFiling = new WeakMap<Filing, [short: string, long: string][]>();

/** The short names that a filing gives to things, as in "Reality Labs (RL)". */
function definedIn(filing: Filing): [string, string][] {
  let defined = definedByFiling.get(filing);
  if (!defined) {
    const firsts = new Map([...filing.text.matchAll(DEFINED)].reverse().map(({ 1: short, index }) => [short!, index]));
    defined = [...firsts].flatMap(([short, index]): [string, string][] => {
      const before = filing.text.slice(Math.max(0, index - LONGEST_NAME), index);
      const long = new RegExp(`${spelledOut(short)} $`, 'i').exec(before);
      return long ? [[short, stemPhrase(long[0])]] : [];
    });
    definedByFiling.set(filing, defined);
  }
  return defined;
}

/** Initials stand for the name that has them, and a name for the initials that the filing gives it. */
function initialsIn(question: string, filing: Filing): Paraphrase[] {
  const words = contentWords(question);
  const defined = definedIn(filing).flatMap(([short, long]) => {
    const stems = long.trim().split(' ');
    return words.flatMap(({ text, start, end }, at) => {
      if (text === short) return { start, end, phrases: [long], same: true };
      const isNamed = stems.every((stem, offset) => words[at + offset]?.stem === stem);
      return isNamed ? { start, end: words[at + stems.length - 1]!.end, phrases: [stemPhrase(short)], same: true } : [];
    });
  });
  const undefinedOnes = words.flatMap(({ text, start, end }) => {
    if (!/^[A-Z][A-Z&]{1,2}[A-Z]$/.test(text) || filing.text.includes(text)) return [];
    const names: string[] = filing.text.match(new RegExp(spelledOut(text), 'g')) ?? [];
    const repeated = new Set(names.filter((name, at) => names.indexOf(name) < at));
    return repeated.size > 0 ? { start, end, phrases: [...repeated].map(stemPhrase), same: true } : [];
  });
  return [...defined, ...undefinedOnes];
}

export function paraphrasesIn(question: string, filing: Filing, glossary: Glossary): Paraphrase[] {
  const terms = glossary.findInQuestion(question).map(({ term, span }) => {
    const labels = term.lineItem?.labels.filter((label) => !label.includes('*')) ?? [];
    return { ...span, phrases: [term.term, ...(term.aliases ?? []), ...labels].map(stemPhrase), same: true };
  });
  const talk = THESAURUS.flatMap(({ pattern, written }) =>
    Array.from(question.matchAll(pattern), ({ 0: said, index }) => ({
      start: index,
      end: index + said.length,
      phrases: written.split(', ').map(stemPhrase),
      same: false,
    })),
  );
  return [...terms, ...talk, ...initialsIn(question, filing)];
}
